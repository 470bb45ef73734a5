import { otherSide, type Side } from '../../core/engine/board.js';
import { LEVELS, type Level } from '../../core/engine/levels.js';
import { levelOf, type Players } from '../../core/engine/players.js';
import { endingOf, type GameRecord } from '../../core/engine/record.js';
import { headStartOf } from '../../core/engine/start.js';
import { duelPoints } from '../../core/scores/duel.js';
import { TOP_LEVEL } from '../../core/training/ladder-history.js';
import type { Progress } from '../../core/training/progress.js';
import type { LadderGame } from '../../core/training/progress-events.js';

/** What a finished game between a person and the computer means for the ladder. */
export function ladderGame(record: GameRecord): LadderGame | undefined {
  const { computer, id, helped } = record;
  const ending = endingOf(record);
  if (!ending || !id || !computer || computer.side === 'both') return undefined;
  const person = otherSide(computer.side);
  const result = ending.winner === person ? 'won' : ending.winner ? 'lost' : 'drawn';
  const points = duelPoints(record);
  return {
    id,
    level: computer.level,
    result,
    unaided: !helped && headStartOf(record, person) === 0,
    moves: record.moves.map(({ to }) => to).join(' '),
    lead: points[person] - points[computer.side],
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

export function levelToTry({ ladder }: Progress): Level {
  return ladder.suggestedLevel ?? LEVELS[0];
}

/** A result against the top level that deserves more than the usual card. */
export interface Milestone {
  readonly text: string;
  /** A few words for each line of a banner. */
  readonly banner: readonly string[];
}

export function milestoneOf(progress: Progress, record: GameRecord): Milestone | undefined {
  const { ladder } = progress;
  const game = isLogged(progress, record) && ladder.get(record.id);
  if (!game || game.level !== TOP_LEVEL) return undefined;
  const duel = ladder.duelEndedBy(game);
  if (duel && duel.result !== 'lost') {
    const done = `You have ${duel.result} a duel with level ${TOP_LEVEL}.`;
    return duel.unaided
      ? { text: `${done} That is the top of the ladder!`, banner: ['top of', 'the', 'ladder'] }
      : { text: `${done} Now do it with no hint, undo or head start.`, banner: ['duel', duel.result] };
  }
  const wins = ladder.games.filter(({ level, result }) => level === TOP_LEVEL && result === 'won');
  const kind = wins[0] === game ? 'win' : wins.find(({ unaided }) => unaided) === game && 'unaided win';
  return kind
    ? { text: `Your first ${kind} over level ${TOP_LEVEL}!`, banner: [`level ${TOP_LEVEL}`, 'beaten'] }
    : undefined;
}

/** The person of an earlier game, as Blue against this level. */
export function againstLevel(level: Level, { blue, red, computer }: Players): Players {
  return { blue: computer?.side === 'blue' ? red : blue, red: undefined, computer: { level, side: 'red' } };
}
