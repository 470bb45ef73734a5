// Decides which saved game a code belongs to, and what the two come to together.

import { otherSide, type Side } from '../../core/engine/board.js';
import { leadsTo, sharedSteps, stepsOf } from '../../core/engine/line-of-play.js';
import type { Players } from '../../core/engine/players.js';
import { type GameRecord, withMoves } from '../../core/engine/record.js';
import { type Start, startOf } from '../../core/engine/start.js';
import { writeCode } from '../../core/notation/code.js';
import { isSamePlayer } from '../../core/scores/names.js';
import type { GameInFile } from '../../storage/saved-games.js';
import type { Setup } from './setup.js';

/** `saves` are those with the code's id, newest first. There are several only if the game has gone several ways. */
export function joinById(code: GameRecord, saves: readonly GameInFile[]): Setup | undefined {
  const ours = saves.filter(({ record }) => hasSameStart(record, code));
  if (ours.length === 0) return undefined;
  const longestFirst = ours.toSorted((a, b) => stepsOf(b.record).length - stepsOf(a.record).length);
  const save =
    ours.find(({ record }) => leadsTo(code, record)) ??
    longestFirst.find(({ record }) => leadsTo(record, code));
  if (save) return joined(code, save);
  const [{ record: saved, file }] = ours;
  return {
    record: continued(saved, code),
    origin: { kind: 'code' },
    source: { file, resumed: false, savedRecord: saved },
    news: { kind: 'another-way', atMove: sharedSteps(code, saved) + 1 },
  };
}

/**
 * For a code with no id. It may add one side's turn to an unfinished game. It may also be an earlier state of
 * one, but only of a game that is played by message: people at one keyboard may have begun alike by chance.
 */
export function joinByMoves(
  code: GameRecord,
  unfinished: Iterable<GameInFile>,
  isShared: (id: string | undefined) => boolean,
): Setup | undefined {
  for (const save of unfinished) {
    const { record } = save;
    if (record.computer || record.moves.length === 0 || !hasSameStart(record, code)) continue;
    const movers = new Set(
      stepsOf(code)
        .slice(record.moves.length)
        .map(({ side }) => side),
    );
    const isNextTurn = leadsTo(record, code) && movers.size === 1;
    if (isNextTurn || (leadsTo(code, record) && isShared(record.id))) return joined(code, save);
  }
  return undefined;
}

/** One's moves begin with all of the other's, so the longer is kept. */
function joined(code: GameRecord, { file, record: saved }: GameInFile): Setup {
  const lead = stepsOf(code).length - stepsOf(saved).length;
  return {
    record: lead > 0 ? continued(saved, code) : { ...saved, ...namesFrom(saved, code) },
    origin: { kind: 'code' },
    source: { file, resumed: true, savedRecord: saved },
    news: lead < 0 ? { kind: 'older' } : undefined,
  };
}

function continued(saved: GameRecord, code: GameRecord): GameRecord {
  return {
    ...withMoves(saved, code.moves),
    ...namesFrom(code, saved),
    resigned: code.resigned,
    // The code may hold moves made for the computer, so a win is no longer unaided.
    helped: saved.computer && true,
  };
}

/** The first's names, with gaps filled from the second where that puts nobody on both sides. */
function namesFrom(first: Players, second: Players): Pick<Players, 'blue' | 'red'> {
  const nameOn = (side: Side): string | undefined =>
    first[side] ?? (isSamePlayer(second[side], first[otherSide(side)]) ? undefined : second[side]);
  return { blue: nameOn('blue'), red: nameOn('red') };
}

/** Strictness is left out: either player can add it on their own machine. */
function hasSameStart(a: Start, b: Start): boolean {
  const [first, second] = [a, b].map((start) =>
    writeCode({ ...startOf(start), strict: undefined, moves: [] }),
  );
  return first === second;
}
