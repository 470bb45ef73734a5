export type { SolveLimits } from './core/computer/solver/budget.js';
export type { Outcome } from './core/computer/solver/outcome.js';
export type { FullSolution, MoveOutcome, Solution } from './core/computer/solver/solver.js';
export type { Board, Cell, Side } from './core/engine/board.js';
export { InputError } from './core/engine/error.js';
export { LEVELS, type Level } from './core/engine/levels.js';
export type { Move, PathEvent, Position, Refusal, Result } from './core/engine/rules.js';
export type { Square } from './core/engine/square.js';
export type { HeadStart } from './core/engine/start.js';
export { createScoreBoard, type ScoreBoard } from './core/scores/score-board.js';
export { type ComputerOptions, computerMove, createSolver, type Solver } from './library/bots.js';
export {
  type Game,
  generateBoard,
  legalMoves,
  play,
  positionAfter,
  readGame,
  startPosition,
  writeGame,
} from './library/games.js';
export { addPlayer, applyMondayBonus, removePlayer, updateScore } from './library/scores.js';
