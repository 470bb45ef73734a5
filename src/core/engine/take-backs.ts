// What two friends must know of each other's take-backs, to agree on which line of their game is current.
import type { Side } from './board.js';
import { sharedSteps, stepsOf } from './line-of-play.js';
import { endingOf, type GameRecord, type TakeBack, withMoves } from './record.js';

export function timesTakenBack({ takeBacks = [] }: Pick<GameRecord, 'takeBacks'>, what: TakeBack): number {
  return takeBacks.filter((each) => each === what).length;
}

/** Each take-back as often as the list that has more of it. Joining a list in twice changes nothing. */
export function joinTakeBacks(a: readonly TakeBack[] = [], b: readonly TakeBack[] = []): TakeBack[] {
  const onlyInB = [...b];
  for (const each of a) if (onlyInB.includes(each)) onlyInB.splice(onlyInB.indexOf(each), 1);
  return [...a, ...onlyInB];
}

/** The side that made the last move, or resigned. */
export function lastToAct(record: GameRecord): Side | undefined {
  return stepsOf(record).at(-1)?.side;
}

/** Follows a game from change to change. A move counts as taken back only once another is played in its place. */
export class TakeBackFinder {
  /** The line being played, with the moves that were undone and not yet replaced. */
  private line: GameRecord;

  constructor(private last: GameRecord) {
    this.line = withMoves(last, [...last.moves, ...(last.undone ?? [])]);
  }

  /** What has been taken back since the last call. */
  next(record: GameRecord): TakeBack[] {
    const played = withMoves(record, record.moves);
    const shared = sharedSteps(played, this.line);
    const isNewLine = shared < played.moves.length;
    const replaced = isNewLine && shared < this.line.moves.length ? [shared + 1] : [];
    const endedBy = endingOf(this.last) && !endingOf(record) ? lastToAct(this.last) : undefined;
    if (isNewLine) this.line = played;
    this.last = record;
    return endedBy ? [...replaced, endedBy] : replaced;
  }
}
