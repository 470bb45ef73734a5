import { playedOn } from '../../src/core/engine/game.js';
import { positionAfter } from '../../src/core/engine/record.js';
import { gameOf, judged, tried } from '../../src/core/training/attempt.js';
import { judge } from '../../src/core/training/exercise.js';

/** The attempt once this move has been played and judged. */
export function after(attempt, to) {
  const asked = tried(attempt, playedOn(positionAfter(gameOf(attempt)), [to])[0]);
  return judged(asked, judge(asked));
}
