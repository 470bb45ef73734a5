/** Each player's name and score. No function here changes the board it is given. */
export type ScoreBoard = ReadonlyMap<string, number>;

export const MONDAY_BONUS = 100;

/** A board with one entry: The Best Ever, on 1,000,000. */
export function createScoreBoard(): ScoreBoard {
  return new Map([['The Best Ever', 1_000_000]]);
}

/** The board with that name set to that score. */
export function addPlayer(board: ScoreBoard, name: string, score: number): ScoreBoard {
  return new Map(board).set(name, score);
}

/** The board without that name. */
export function removePlayer(board: ScoreBoard, name: string): ScoreBoard {
  const rest = new Map(board);
  rest.delete(name);
  return rest;
}

/** The board with the points added; unchanged if the name is not there. */
export function updateScore(board: ScoreBoard, name: string, points: number): ScoreBoard {
  const score = board.get(name);
  return score === undefined ? board : addPlayer(board, name, score + points);
}

/** The board with 100 added to everyone on it. */
export function applyMondayBonus(board: ScoreBoard): ScoreBoard {
  return new Map([...board].map(([name, score]) => [name, score + MONDAY_BONUS]));
}
