export type { Board, Cell, Side } from './engine/board.js';
export { InputError } from './engine/error.js';
export type { Game } from './engine/game.js';
export type { Move, PathEvent, Position, Refusal, Result } from './engine/rules.js';
export type { Square } from './engine/square.js';
export type { HeadStart } from './engine/start.js';
export {
  generateBoard,
  legalMoves,
  play,
  positionAfter,
  readGame,
  startPosition,
  writeGame,
} from './library/games.js';
export { addPlayer, applyMondayBonus, removePlayer, updateScore } from './library/scores.js';
export { createScoreBoard, type ScoreBoard } from './scores/score-board.js';
