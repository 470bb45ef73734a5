import type { Game } from './engine/game.js';
import { readRecord } from './notation/read.js';
import { writeRecord } from './notation/write.js';

export { generateBoard } from './boards/generate.js';
export type { Board, Cell, Side } from './engine/board.js';
export { InputError } from './engine/error.js';
export { type Game, positionAfter } from './engine/game.js';
export {
  legalMoves,
  type Move,
  type PathEvent,
  type Position,
  play,
  type Refusal,
  type Result,
  startPosition,
} from './engine/rules.js';
export type { Square } from './engine/square.js';
export type { HeadStart } from './engine/start.js';
export {
  addPlayer,
  applyMondayBonus,
  createScoreBoard,
  removePlayer,
  type ScoreBoard,
  updateScore,
} from './scores/score-board.js';

/** Reads the text of a board or game file. Throws an `InputError` that names the line and the cause. */
export function readGame(text: string): Game {
  // Moves to redo would not follow from whatever the caller makes of `moves`.
  const { undone: _, ...game } = readRecord(text);
  return game;
}

/** The text of a file for the game. One that `readGame` gave keeps its title, names and other keys. */
export const writeGame: (game: Game) => string = writeRecord;
