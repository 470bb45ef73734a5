import { cellAt, pointsOf, SIDES, squaresHolding } from '../engine/board.js';
import { burns, gainOf, positionAfter, previews } from '../engine/game.js';
import type { Position } from '../engine/rules.js';
import { columnLetter } from '../engine/square.js';
import { labelOf, type Seats, SIDE_NAMES } from '../match/seats.js';
import { alignCells, writeCells } from '../notation/cells.js';
import type { GameRecord } from '../notation/record.js';
import { signed } from '../text/numbers.js';
import {
  announcements,
  boardNames,
  describeEvents,
  describeMove,
  describePlayers,
  describeState,
} from '../words/sentences.js';

export function heading(record: GameRecord): string {
  return `${boardNames(record).join(', ')}: ${describePlayers(record)}`;
}

/** The position in the file's own cells, with letters and numbers. */
export function drawPosition({ grid, pieces }: Position): string[] {
  const letters = alignCells(['', ...grid.map((_, column) => columnLetter(column))]);
  const rows = writeCells(grid, pieces).map((cells, row) =>
    alignCells([String(row + 1).padStart(2), ...cells]),
  );
  return [letters, ...rows];
}

export function listPieces(seats: Seats, { pieces }: Position): string {
  return SIDES.map((side) => {
    const label = labelOf(seats, side);
    return `${label === SIDE_NAMES[side] ? label : `${label} (${SIDE_NAMES[side]})`} is on ${pieces[side]}.`;
  }).join(' ');
}

export function listMoves(position: Position): string[] {
  const moves = previews(position);
  if (moves.length === 0) return ['There are no moves: the game is over.'];
  const quiet = moves.filter((move) => move.events.length === 0).map((move) => move.to);
  return [
    ...moves
      .filter((move) => move.events.length > 0)
      .map((move) => `${move.to}: ${burns(move) ? 'burns' : signed(gainOf(move))} (${describeEvents(move)})`),
    ...(quiet.length > 0 ? [`Gaining nothing: ${quiet.join(', ')}.`] : []),
  ];
}

export function listSquares({ grid }: Position, kind: 'star' | 'mine' | 'wall'): string {
  const found = squaresHolding(grid, kind).map((square) =>
    kind === 'wall' ? square : `${square} ${signed(pointsOf(cellAt(grid, square)))}`,
  );
  return found.length > 0
    ? `${kind[0].toUpperCase()}${kind.slice(1)}s: ${found.join(', ')}.`
    : `There are no ${kind}s.`;
}

export function* replayReport(record: GameRecord): Generator<string> {
  const start = positionAfter(record, 0);
  yield* [heading(record), ...drawPosition(start), ...announcements(record, start)];
  for (const move of record.moves) {
    yield* ['', `${move.position.moveCount}. ${describeMove(record, move)}`];
    yield* [...announcements(record, move.position), ...drawPosition(move.position)];
  }
  yield describeState(record, positionAfter(record));
}
