import { otherSide } from '../../core/engine/board.js';
import { DEFAULT_LEVEL } from '../../core/engine/levels.js';
import type { GameRecord } from '../../core/engine/record.js';
import { positionAfter } from '../../core/engine/record.js';
import { startOf } from '../../core/engine/start.js';

/** A game from where another stands, with nothing of its identity. The person takes the side to move. */
export function trialFrom(game: GameRecord): GameRecord {
  const { title, seed, blue, red, moves } = game;
  const computer = {
    level: game.computer?.level ?? DEFAULT_LEVEL,
    side: otherSide(positionAfter(game).turn ?? 'blue'),
  };
  return { ...startOf(game), title, seed, blue, red, moves, computer };
}

/** A trial as it stands, with a friend in the computer's place or the other way round. */
export function withOtherOpponent(trial: GameRecord, start: GameRecord): GameRecord {
  return { ...trial, computer: trial.computer ? undefined : start.computer };
}
