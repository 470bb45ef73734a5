// The ideas of the numbered puzzles. They are stored, so that progress need not work them out.
import type { Idea } from '../../computer/reasons/idea.js';
import { NUMBERED_IDEAS } from './idea-data.js';

const ideas = NUMBERED_IDEAS.trim().split(/\s/);

/** Their numbers, easiest first. Some puzzles fit no idea. */
export function puzzlesWith(idea: Idea): number[] {
  return ideas.flatMap((each, index) => (each === idea ? index + 1 : []));
}
