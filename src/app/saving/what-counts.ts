import { SIDES, type Side } from '../../core/engine/board.js';
import { levelOf, peopleIn } from '../../core/engine/players.js';
import { endingOf, type GameRecord, positionAfter } from '../../core/engine/record.js';
import { headStartOf } from '../../core/engine/start.js';
import type { GameResult } from '../../core/scores/entries.js';
import type { GameSetup } from '../setup/setup.js';

/** Whether the game's ending, once it has one, counts: for the high scores, the ladder and the tally alike. */
export function counts({ record, playedHere }: Pick<GameSetup, 'record' | 'playedHere'>): boolean {
  return playedHere === true && record.counts !== false && peopleIn(record).length > 0;
}

/** What the score log is to say of the game. Undefined while it is on. */
export function resultToCount(record: GameRecord): GameResult | undefined {
  const ending = endingOf(record);
  const [blue, red] = SIDES.map((side) =>
    levelOf(record, side) ? undefined : { name: record[side], points: pointsWon(record, side) },
  );
  return ending ? { winner: ending.winner, blue, red } : undefined;
}

/** What a game adds to a player's total. A head start was lent, not won. A burnt piece is on 0 or less, and counts 0. */
export function pointsWon(record: GameRecord, side: Side): number {
  return Math.max(0, positionAfter(record).scores[side] - headStartOf(record, side));
}
