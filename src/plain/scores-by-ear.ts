// Kept apart from by-ear.ts, so that `show` need not load string-width, which is slow to start.

import { scoreTable } from '../app/scores/messages.js';
import type { Standing } from '../core/scores/standings.js';
import { grouped, ordinal } from '../core/text/numbers.js';

export function scoreSentences(standings: readonly Standing[]): string[] {
  if (standings.length === 0) return scoreTable(standings);
  return standings.map(({ rank, name, score, won }) => {
    const total = `${name}, ${grouped(score)} ${Math.abs(score) === 1 ? 'point' : 'points'}`;
    return rank === null ? `The legend: ${total}.` : `${ordinal(rank)}: ${total}, ${won} won.`;
  });
}

/** Leaves room for a heading and the last line in an answer of 20. */
const MOST_STANDINGS = 15;

/** For a command that prints and ends, where nobody can type `more`. */
export function topScoreSentences(standings: readonly Standing[]): string[] {
  const others = standings.length - MOST_STANDINGS;
  return [
    ...scoreSentences(standings.slice(0, MOST_STANDINGS)),
    ...(others > 0 ? [`And ${others} more, which --plain lists.`] : []),
  ];
}
