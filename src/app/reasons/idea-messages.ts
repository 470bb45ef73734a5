import type { Idea } from '../../core/computer/reasons/idea.js';

export const IDEAS_HEADING = 'The ideas that hints, puzzles and reviews speak of:';

const MEANINGS: Record<Idea, string> = {
  stop: 'End your slide where it and your next one take the most together.',
  sacrifice: 'Pay for a mine when the stars behind it are worth more.',
  sweep: 'Go the way that lines up several stars for your next slide.',
  spoil: 'Take the stars that the other player would take, before they do.',
  block: 'Stand on the square that the other player needs.',
};

export function nameIdea(idea: Idea): string {
  return idea[0].toUpperCase() + idea.slice(1);
}

export function explainIdea(idea: Idea): string {
  return MEANINGS[idea];
}
