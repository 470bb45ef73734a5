import { turningMove, type Verdict } from '../computer/review.js';
import type { Game } from '../engine/game.js';
import { labelOf } from '../match/seats.js';
import type { GameRecord } from '../notation/record.js';
import { describeOutlook } from './sentences.js';

export const GRADE_MARKS: Record<Verdict['grade'], string> = { best: '', good: '', slip: '?', blunder: '??' };

export function describeVerdict({ grade, best, bestOutlook, playedOutlook, burnt }: Verdict): string {
  const played = burnt ? 'it burns' : describeOutlook(playedOutlook);
  if (grade === 'best') return `The best there was: ${played}.`;
  const ideal = describeOutlook(bestOutlook);
  if (ideal === played) return `As good as ${best}: ${played}.`;
  const verdict = { good: burnt ? 'Already lost' : 'Good', slip: 'A slip', blunder: 'A blunder' }[grade];
  return `${verdict}: ${played}; ${best} gave ${ideal}.`;
}

export function describeTurningMove(record: GameRecord, verdicts: readonly Verdict[]): string {
  const index = turningMove(record, verdicts);
  if (index === null) return 'The review found no mistake that turned the game.';
  const { side, to } = record.moves[index];
  const { best, bestOutlook, playedOutlook } = verdicts[index];
  const basis = bestOutlook.proved && playedOutlook.proved ? 'proved' : 'estimated';
  return `The game turned on move ${index + 1}: ${labelOf(record, side)} played ${to}, not ${best} (${basis}).`;
}

/** Blue's lead in points after each move. */
export function leadsOf({ moves }: Game): number[] {
  return moves.map(({ position: { scores } }) => scores.blue - scores.red);
}
