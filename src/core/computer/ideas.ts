import { otherSide, type Side } from '../engine/board.js';
import { burns, gainOf, previews } from '../engine/game.js';
import type { Move, Position } from '../engine/rules.js';
import { rowOf, type Square } from '../engine/square.js';

/** Something simple that a move does. It is a fact about the move, and says nothing of how good it is. */
export type Idea =
  | { readonly kind: 'pays'; readonly points: number }
  | { readonly kind: 'takes'; readonly points: number }
  /** Takes stars that the other side's richest move would have taken. */
  | { readonly kind: 'spoils' }
  /** Stands where the other side could have lined up the most. */
  | { readonly kind: 'blocks'; readonly points: number }
  /** The next move could gain these points, along this line through the move's square. */
  | { readonly kind: 'lines-up'; readonly points: number; readonly along: 'row' | 'column' }
  /** Passes up a richer move, which would have ended on this star. */
  | { readonly kind: 'leaves'; readonly star: Square }
  | { readonly kind: 'ends' };

/** What a move from this position does, in the order of `Idea`. A burn has no idea. */
export function ideasOf(position: Position, move: Move): Idea[] {
  if (burns(move)) return [];
  const ideas: Idea[] = [];
  const taken = starsOf(move);
  const points = taken.reduce((sum, star) => sum + star.points, 0);
  if (points > gainOf(move)) ideas.push({ kind: 'pays', points: points - gainOf(move) });
  if (points > 0) ideas.push({ kind: 'takes', points });
  if (move.position.result) return [...ideas, { kind: 'ends' }];

  const other = otherSide(move.side);
  const aim = richestMove(position, other);
  if (aim && starsOf(aim).some(({ square }) => taken.some((star) => star.square === square))) {
    ideas.push({ kind: 'spoils' });
  }
  const blocked = points === 0 ? pointsBlocked(position, other, move.to) : 0;
  if (blocked > (aim ? gainOf(aim) : 0)) ideas.push({ kind: 'blocks', points: blocked });

  const next = richestMove(move.position, move.side);
  // Sliding along a line that it already had is not lining up.
  if (next && !safeMoves(position, move.side).some(({ to }) => to === next.to)) {
    ideas.push({
      kind: 'lines-up',
      points: gainOf(next),
      along: rowOf(next.to) === rowOf(move.to) ? 'row' : 'column',
    });
  }
  const richest = richestMove(position, move.side);
  if (richest && gainOf(richest) > gainOf(move) && !move.path.includes(richest.to)) {
    ideas.push({ kind: 'leaves', star: richest.to });
  }
  return ideas;
}

function starsOf({ events }: Move): Move['events'] {
  return events.filter(({ kind }) => kind === 'star');
}

/** As if it were the side's turn. */
function safeMoves(position: Position, side: Side): Move[] {
  return position.result ? [] : previews({ ...position, turn: side }).filter((move) => !burns(move));
}

/** The move that gains the most and stops on its last star, if any gains. */
function richestMove(position: Position, side: Side): Move | undefined {
  return safeMoves(position, side)
    .filter((move) => gainOf(move) > 0 && move.events.at(-1)?.square === move.to)
    .sort((a, b) => gainOf(b) - gainOf(a))[0];
}

/** What the side could line up from the square, if no other square in its reach is as good. */
function pointsBlocked(position: Position, side: Side, square: Square): number {
  const options = safeMoves(position, side);
  const there = options.find(({ to }) => to === square);
  if (!there) return 0;
  const linedUp = (move: Move): number => {
    const next = richestMove(move.position, side);
    return next ? gainOf(next) : 0;
  };
  const points = linedUp(there);
  return options.every((move) => move === there || linedUp(move) < points) ? points : 0;
}
