import { otherSide } from '../../core/engine/board.js';
import { LEVELS, type Level } from '../../core/engine/levels.js';
import type { Players } from '../../core/engine/players.js';
import { endingOf, type GameRecord } from '../../core/engine/record.js';
import { headStartOf } from '../../core/engine/start.js';
import type { Progress } from '../../core/training/progress.js';
import type { ProgressEvent } from '../../core/training/progress-events.js';

type LadderEvent = Extract<ProgressEvent, { type: 'ladder' }>;

/** What a finished game between a person and the computer means for the ladder. */
export function ladderEvent(record: GameRecord): LadderEvent | undefined {
  const { computer, id, counts, helped } = record;
  const ending = endingOf(record);
  if (!ending || !id || !computer || computer.side === 'both' || counts === false) return undefined;
  const person = otherSide(computer.side);
  const result = ending.winner === person ? 'won' : ending.winner ? 'lost' : 'drawn';
  return {
    type: 'ladder',
    id,
    level: computer.level,
    result,
    unaided: !helped && headStartOf(record, person) === 0,
  };
}

/** The level that a win has opened the way to. */
export function nextLevel(record: GameRecord): Level | undefined {
  const event = ladderEvent(record);
  return event?.result === 'won' ? LEVELS[LEVELS.indexOf(event.level) + 1] : undefined;
}

/** One above the highest that has been beaten. */
export function levelToTry(progress: Progress): Level {
  const beaten = LEVELS.findLastIndex((level) => progress.levelRecord(level).won > 0);
  return LEVELS[Math.min(beaten + 1, LEVELS.length - 1)];
}

/** The person of an earlier game, as Blue against this level. */
export function againstLevel(level: Level, { blue, red, computer }: Players): Players {
  return { blue: computer?.side === 'blue' ? red : blue, red: undefined, computer: { level, side: 'red' } };
}
