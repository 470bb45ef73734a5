import type { Idea } from '../../core/computer/reasons/idea.js';

export const IDEAS_HEADING = 'The ideas that hints, puzzles and reviews speak of:';

const MEANINGS: Record<Idea, string> = {
  sweep: 'Get in line with several stars, and take them all in one slide.',
  race: 'Go first for the stars that you both want, and waste no move.',
  dodge: 'Keep off a mine that costs more than it brings.',
  sacrifice: 'Pay for a mine when the stars behind it are worth more.',
  spoil: 'Take a star out of the line that the other player is going for.',
  fork: 'Aim two ways at once, so that only one can be spoilt.',
  block: 'Stand on the square that the other player needs.',
  wait: 'Leave a safe star for later, and do the urgent thing first.',
};

export function nameIdea(idea: Idea): string {
  return idea[0].toUpperCase() + idea.slice(1);
}

export function explainIdea(idea: Idea): string {
  return MEANINGS[idea];
}
