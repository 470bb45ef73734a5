export type { SolveLimits } from './computer/budget.js';
export type { Outcome } from './computer/outcome.js';
export type { FullSolution, MoveOutcome, Solution } from './computer/solver.js';
export type { Board, Cell, Side } from './engine/board.js';
export { InputError } from './engine/error.js';
export type { Game } from './engine/game.js';
export type { Move, PathEvent, Position, Refusal, Result } from './engine/rules.js';
export type { Square } from './engine/square.js';
export type { HeadStart } from './engine/start.js';
export { type ComputerOptions, computerMove, createSolver, type Solver } from './library/bots.js';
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
