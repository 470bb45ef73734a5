// What a winning move is for, read from the line that follows it.
import { otherSide, type Side } from '../../engine/board.js';
import { burns, gainOf, previews } from '../../engine/game.js';
import type { Move, Position } from '../../engine/rules.js';
import { rowOf, type Square } from '../../engine/square.js';

export interface Plan {
  /** The stars that the first move takes, and their worth. */
  readonly taken: readonly Square[];
  readonly points: number;
  /** What the mines that it crosses cost. */
  readonly paid: number;
  /** Whether another move would gain more at once. */
  readonly takesLess: boolean;
  /** Those of its stars that the other side was about to take. */
  readonly contested: readonly Square[];
  /** Whether it stands on the square that the other side wants next. */
  readonly blocks: boolean;
  /** The player's next capture in the line. Without one, the first move's points are enough. */
  readonly next?: NextCapture;
  /** The stars that the player takes after that one. */
  readonly later: readonly Square[];
}

export interface NextCapture {
  readonly stars: readonly Square[];
  /** The player's moves between the first move and this capture. */
  readonly via: readonly Square[];
  /** Whether it comes next, along the row or column of the first move: then nothing new was lined up. */
  readonly sameLine: boolean;
  /** What the mines that it crosses cost. */
  readonly paid: number;
  /** Whether the other side could take one of these stars at once, though in the line it does not. */
  readonly exposed: boolean;
}

/** `refutation` is a line that begins with a wrong move. It shows what the other side was really after. */
export function planOf(position: Position, line: readonly Move[], refutation?: readonly Move[]): Plan {
  const [first, ...rest] = line.filter(({ side }) => side === line[0].side);
  const capture = rest.findIndex((move) => starsTaken([move]).length > 0);
  return {
    taken: starsTaken([first]),
    points: gainOf(first) + minesPaid(first),
    paid: minesPaid(first),
    takesLess: previews(position).some((move) => !burns(move) && gainOf(move) > Math.max(0, gainOf(first))),
    ...denied(position, first, refutation),
    next:
      capture < 0
        ? undefined
        : {
            stars: starsTaken([rest[capture]]),
            via: rest.slice(0, capture).map(({ to }) => to),
            sameLine: capture === 0 && isAlongRow(rest[0]) === isAlongRow(first),
            paid: minesPaid(rest[capture]),
            exposed: starsTaken([rest[capture]]).some((star) =>
              starsInReach(first.position, otherSide(first.side)).includes(star),
            ),
          },
    later: starsTaken(rest.slice(capture + 1)),
  };
}

export function starsTaken(moves: readonly Move[]): Square[] {
  return moves.flatMap(({ events }) => events.flatMap(({ kind, square }) => (kind === 'star' ? square : [])));
}

function minesPaid({ events }: Move): number {
  return events.reduce((sum, { points }) => sum + Math.max(0, -points), 0);
}

function isAlongRow({ from, to }: Move): boolean {
  return rowOf(from) === rowOf(to);
}

/** As if it were the side's turn. */
function safeMoves(position: Position, side: Side): Move[] {
  return previews({ ...position, turn: side }).filter((move) => !burns(move));
}

/** The stars that the side could take with a gain, in one move. */
function starsInReach(position: Position, side: Side): Square[] {
  return starsTaken(safeMoves(position, side).filter((move) => gainOf(move) > 0));
}

function denied(
  position: Position,
  first: Move,
  refutation?: readonly Move[],
): Pick<Plan, 'contested' | 'blocks'> {
  const other = otherSide(first.side);
  const answers = refutation?.filter(({ side }) => side === other);
  const threatened = starsInReach(position, other);
  const wanted = answers ? starsTaken(answers).filter((star) => threatened.includes(star)) : threatened;
  const contested = starsTaken([first]).filter((star) => wanted.includes(star));
  const isWantedSquare =
    answers?.[0]?.to === first.to && safeMoves(position, other).some(({ to }) => to === first.to);
  return { contested, blocks: isWantedSquare && contested.length === 0 };
}
