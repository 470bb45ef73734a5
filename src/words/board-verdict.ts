import type { BoardVerdict, Trials } from '../computer/board-verdict.js';
import { SIDE_NAMES } from '../match/seats.js';
import { plural } from '../text/numbers.js';

export const WORKING = 'Working it out...';

export function describeBoardVerdict({ trials, outcome }: BoardVerdict): string[] {
  const perfect = outcome && (outcome === 'draw' ? 'a draw' : `${SIDE_NAMES[outcome]} wins`);
  return [
    `Perfect play: ${perfect ?? (outcome === null ? 'too deep to tell' : 'working it out..')}.`,
    ...describeTrials(trials),
  ];
}

export function describeTrials(trials: Trials): string[] {
  const { games, wins } = trials;
  const results = `Blue won ${wins.blue} and Red ${wins.red} of ${plural(games, 'game')}`;
  const draws = games - wins.blue - wins.red;
  return [
    `Ordinary players: ${results}${draws > 0 ? `, with ${draws} drawn` : ''}.`,
    describeEvenness(trials),
  ];
}

function describeEvenness({ isEven, canBeEvened, evenedBy }: Trials): string {
  if (isEven) return 'That is about even.';
  if (!canBeEvened) return 'No head start would make it more even.';
  if (!evenedBy) return 'It would be about even with no head start.';
  return `A head start of ${evenedBy.points} for ${SIDE_NAMES[evenedBy.side]} would about even it.`;
}
