// Sorts a found puzzle by what its solution does, so that the collection can be mixed.
import { capturesOf } from '../../src/core/computer/reasons/aims.js';
import { otherSide, type Side } from '../../src/core/engine/board.js';
import { burns, gainOf, previews, starsOf } from '../../src/core/engine/game.js';
import type { Move, Position } from '../../src/core/engine/rules.js';
import type { PuzzleTheme } from '../../src/core/training/puzzles/puzzle.js';

/** The rarest theme that fits. A move with none makes a dull puzzle. */
export function themeOf(position: Position, move: Move, isRichest: boolean): PuzzleTheme | undefined {
  const taken = starsOf(move);
  const richest = richestMove(position, move.side);
  const aim = richestMove(position, otherSide(move.side));
  const next = richestMove(move.position, move.side);
  const fits: Record<PuzzleTheme, boolean> = {
    takes: taken.length > 0,
    pays: move.events.length > taken.length,
    spoils: !!aim && starsOf(aim).some((star) => taken.includes(star)),
    blocks: pointsBlocked(position, move) > (aim ? gainOf(aim) : 0),
    // Sliding along a line that it already had is not lining up.
    'lines-up': !!next && !safeMoves(position, move.side).some(({ to }) => to === next.to),
    leaves: !!richest && gainOf(richest) > gainOf(move) && !move.path.includes(richest.to),
  };
  const quiet: PuzzleTheme[] = ['blocks', 'lines-up', 'leaves'];
  const taking: PuzzleTheme[] = isRichest ? ['pays', 'takes'] : ['pays', 'spoils', 'leaves', 'lines-up'];
  return (fits.takes ? taking : quiet).find((theme) => fits[theme]);
}

/** As if it were the side's turn. */
function safeMoves(position: Position, side: Side): Move[] {
  return previews({ ...position, turn: side }).filter((move) => !burns(move));
}

/** The move that gains the most and stops on its last star, if any gains. */
function richestMove(position: Position, side: Side): Move | undefined {
  return capturesOf(position, side)
    .filter((move) => gainOf(move) > 0 && move.events.at(-1)?.square === move.to)
    .sort((a, b) => gainOf(b) - gainOf(a))[0];
}

/** What the other side could line up from the move's square, if no other square in its reach is as good. */
function pointsBlocked(position: Position, { side, to }: Move): number {
  const options = safeMoves(position, otherSide(side));
  const there = options.find((move) => move.to === to);
  if (!there) return 0;
  const linedUp = (move: Move): number => {
    const next = richestMove(move.position, move.side);
    return next ? gainOf(next) : 0;
  };
  const points = linedUp(there);
  return options.every((move) => move === there || linedUp(move) < points) ? points : 0;
}
