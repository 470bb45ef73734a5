import type { BoardVerdict, SelfPlayResults } from '../../core/computer/board-verdict.js';
import { SIDE_NAMES } from '../../core/engine/players.js';
import { plural } from '../../core/text/numbers.js';

export const WORKING = 'Working it out...';

export function describeBoardVerdict({ selfPlay, outcome }: BoardVerdict): string[] {
  const perfect = outcome && (outcome === 'draw' ? 'a draw' : `${SIDE_NAMES[outcome]} wins`);
  return [
    `Perfect play: ${perfect ?? (outcome === null ? 'too deep to tell' : 'working it out..')}.`,
    ...describeSelfPlay(selfPlay),
  ];
}

export function describeSelfPlay(selfPlay: SelfPlayResults): string[] {
  const { games, wins } = selfPlay;
  const results = `Blue won ${wins.blue} and Red ${wins.red} of ${plural(games, 'game')}`;
  const draws = games - wins.blue - wins.red;
  return [
    `Ordinary players: ${results}${draws > 0 ? `, with ${draws} drawn` : ''}.`,
    describeEvenness(selfPlay),
  ];
}

function describeEvenness({ isEven, evenedBy }: SelfPlayResults): string {
  if (isEven) return 'That is about even.';
  if (!evenedBy) return 'Looking for a head start...';
  if (evenedBy === 'hopeless') return 'No head start that was tried evens it.';
  if (evenedBy === 'none') return 'It is about even with no head start.';
  return `It is about even if ${SIDE_NAMES[evenedBy.side]} has a head start of ${evenedBy.points}.`;
}
