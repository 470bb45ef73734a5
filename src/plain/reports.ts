import {
  announcements,
  boardNames,
  describeMove,
  describePlayers,
  describeState,
  nameAndSide,
} from '../app/game/messages.js';
import { SIDES } from '../core/engine/board.js';
import { type GameRecord, positionAfter } from '../core/engine/record.js';
import type { Position } from '../core/engine/rules.js';
import { columnLetter } from '../core/engine/square.js';
import { alignCells, writeCells } from '../core/notation/cells.js';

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

export function* replayReport(record: GameRecord): Generator<string> {
  const start = positionAfter(record, 0);
  yield* [heading(record), ...drawPosition(start), ...announcements(record, start)];
  for (const move of record.moves) {
    yield* ['', `${move.position.moveCount}. ${describeMove(record, move)}`];
    yield* [...announcements(record, move.position), ...drawPosition(move.position)];
  }
  yield describeState(record, positionAfter(record));
}

export function showBoard(record: GameRecord): string[] {
  const position = positionAfter(record);
  const pieces = SIDES.map((side) => `${nameAndSide(record, side)} is on ${position.pieces[side]}.`);
  return [...drawPosition(position), pieces.join(' ')];
}
