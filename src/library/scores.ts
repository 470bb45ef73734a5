// The score functions as the package exports them: with their arguments checked.
import type { ScoreBoard } from '../core/scores/score-board.js';
import * as scores from '../core/scores/score-board.js';
import { checkNumber, checkScoreBoard, checkString, demand } from './arguments.js';

/** The board with that name set to that score. */
export function addPlayer(board: ScoreBoard, name: string, score: number): ScoreBoard {
  checkScoreBoard('board', board);
  checkString('name', name);
  checkNumber('score', score);
  return scores.addPlayer(board, name, score);
}

/** The board without that name. */
export function removePlayer(board: ScoreBoard, name: string): ScoreBoard {
  checkScoreBoard('board', board);
  checkString('name', name);
  return scores.removePlayer(board, name);
}

/** The board with the points added; unchanged if the name is not there. */
export function updateScore(board: ScoreBoard, name: string, points: number): ScoreBoard {
  checkScoreBoard('board', board);
  demand(typeof board.get === 'function', 'board', 'a Map of names to scores', board);
  checkString('name', name);
  checkNumber('points', points);
  return scores.updateScore(board, name, points);
}

/** The board with 100 added to everyone on it. */
export function applyMondayBonus(board: ScoreBoard): ScoreBoard {
  checkScoreBoard('board', board);
  return scores.applyMondayBonus(board);
}
