import type { BoardVerdict, SelfPlayResults } from '../../core/computer/board-verdict.js';
import { SIDE_NAMES } from '../../core/engine/players.js';
import { plural } from '../../core/text/numbers.js';

export const WORKING = 'Working it out...';

/** First the one thing that a designer needs to know, then the evidence. */
export function describeBoardVerdict({ selfPlay, outcome }: BoardVerdict): string[] {
  const perfect = outcome && (outcome === 'draw' ? 'a draw' : `${SIDE_NAMES[outcome]} wins`);
  return [
    ...describeSelfPlay(selfPlay),
    `Perfect play: ${perfect ?? (outcome === null ? 'too deep to tell' : 'working it out..')}.`,
  ];
}

export function describeSelfPlay(selfPlay: SelfPlayResults): string[] {
  const { games, wins, isEven } = selfPlay;
  const results = `Blue won ${wins.blue} and Red ${wins.red} of ${plural(games, 'game')}`;
  const draws = games - wins.blue - wins.red;
  const favoured = SIDE_NAMES[wins.blue > wins.red ? 'blue' : 'red'];
  return [
    isEven ? 'This board is about even.' : `This board favours ${favoured}.${describeRemedy(selfPlay)}`,
    `Ordinary players: ${results}${draws > 0 ? `, with ${draws} drawn` : ''}.`,
  ];
}

function describeRemedy({ evenedBy }: SelfPlayResults): string {
  if (!evenedBy) return '';
  if (evenedBy === 'hopeless') return ' No head start that was tried evens it.';
  if (evenedBy === 'none') return ' It is about even with no head start.';
  return ` It is about even if ${SIDE_NAMES[evenedBy.side]} has a head start of ${evenedBy.points}.`;
}
