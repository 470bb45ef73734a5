import { hintedLine } from '../../scripts/puzzles/proof.js';

/** The player's squares, in order, that solve the puzzle. */
export function winningMoves(puzzle) {
  const line = hintedLine(puzzle);
  return line.filter(({ side }) => side === line[0].side).map(({ to }) => to);
}
