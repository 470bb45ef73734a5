import { otherSide, type Side } from '../../core/engine/board.js';
import { LEVELS, type Level } from '../../core/engine/levels.js';
import { levelOf, type Players } from '../../core/engine/players.js';
import { endingOf, type GameRecord } from '../../core/engine/record.js';
import { headStartOf } from '../../core/engine/start.js';
import { clamp } from '../../core/text/numbers.js';
import { HIGHEST_LEVEL_NAMED } from '../../core/training/points-lost.js';
import type { Progress } from '../../core/training/progress.js';
import type { LadderGame } from '../../core/training/progress-events.js';

/** What a finished game between a person and the computer means for the ladder. */
export function ladderGame(record: GameRecord): LadderGame | undefined {
  const { computer, id, helped } = record;
  const ending = endingOf(record);
  if (!ending || !id || !computer || computer.side === 'both') return undefined;
  const person = otherSide(computer.side);
  const result = ending.winner === person ? 'won' : ending.winner ? 'lost' : 'drawn';
  return {
    id,
    level: computer.level,
    result,
    unaided: !helped && headStartOf(record, person) === 0,
    moves: record.moves.map(({ to }) => to).join(' '),
  };
}

/** Whether the log has this game with the ending that the record gives it. */
export function isLogged({ ladder }: Progress, record: GameRecord): boolean {
  const game = ladderGame(record);
  const logged = game && ladder.get(game.id);
  if (!logged) return false;
  const { level, result, unaided, moves = game.moves } = logged;
  return level === game.level && result === game.result && unaided === game.unaided && moves === game.moves;
}

/** The level that a win has opened the way to. `winner` is that of the finished game, or of its duel. */
export function nextLevel(record: GameRecord, winner: Side | null | undefined): Level | undefined {
  const game = ladderGame(record);
  return game && winner && !levelOf(record, winner) ? LEVELS[LEVELS.indexOf(game.level) + 1] : undefined;
}

/** Undefined until the points given away tell it, and among the top levels, where they cannot. */
export function evenLevel({ pointsLost: { level } }: Progress): Level | undefined {
  return level === HIGHEST_LEVEL_NAMED ? undefined : level;
}

/** The level for an even game if that is known, and otherwise one above the highest that has been beaten. */
export function levelToTry(progress: Progress): Level {
  const beaten = LEVELS.findLastIndex((level) => progress.ladder.levelRecord(level).won > 0);
  const least = progress.pointsLost.level ?? 1;
  return evenLevel(progress) ?? LEVELS[clamp(beaten + 1, least - 1, LEVELS.length - 1)];
}

/** The person of an earlier game, as Blue against this level. */
export function againstLevel(level: Level, { blue, red, computer }: Players): Players {
  return { blue: computer?.side === 'blue' ? red : blue, red: undefined, computer: { level, side: 'red' } };
}
