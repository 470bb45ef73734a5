// Compares who gets which stars, and who pays for which mines, in two lines from one position.
import { otherSide, type Side } from '../../engine/board.js';
import type { Move } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';

/** A star taken or a mine set off, somewhere in a line. */
export interface Taking {
  readonly side: Side;
  /** Negative for a mine. */
  readonly points: number;
  /** The first move and its answer are round 1, the next two moves round 2, and so on. */
  readonly round: number;
}

/** A star or a mine that does not go the same way in both lines. */
export interface Difference {
  readonly square: Square;
  readonly points: number;
  /** What it adds to the mover's lead in the better line, against the worse. */
  readonly swing: number;
  readonly better?: Taking;
  readonly worse?: Taking;
  /** When the mover takes it, in either line; failing that, when the other side does. */
  readonly round: number;
}

export function takingsIn(line: readonly Move[]): Map<Square, Taking> {
  const takings = new Map<Square, Taking>();
  let round = 0;
  for (const { side, events } of line) {
    if (side === line[0].side) round++;
    for (const { square, points } of events) takings.set(square, { side, points, round });
  }
  return takings;
}

export function differencesBetween(betterLine: readonly Move[], worseLine: readonly Move[]): Difference[] {
  const mover = betterLine[0].side;
  const [inBetter, inWorse] = [betterLine, worseLine].map(takingsIn);
  const worth = (taking?: Taking): number => (taking ? taking.points * (taking.side === mover ? 1 : -1) : 0);
  return [...new Map([...inBetter, ...inWorse])].flatMap(([square, either]) => {
    const [better, worse] = [inBetter.get(square), inWorse.get(square)];
    const swing = worth(better) - worth(worse);
    const { round, points } = better?.side === mover ? better : either;
    return swing === 0 ? [] : { square, points, swing, better, worse, round };
  });
}

/** The line's first rounds. */
export function upTo(line: readonly Move[], rounds: number): Move[] {
  const next = line.filter(({ side }) => side === line[0].side).at(rounds);
  return line.slice(0, next && line.indexOf(next));
}

/** The lead, at the line's end, of the side that began it. */
export function leadAfter(line: readonly Move[]): number {
  const { side } = line[0];
  const { scores } = line[line.length - 1].position;
  return scores[side] - scores[otherSide(side)];
}
