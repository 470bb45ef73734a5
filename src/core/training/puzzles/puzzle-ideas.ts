// The ideas of the numbered puzzles. They are stored apart, so that progress needs none of the puzzles' data.
import { IDEAS, type Idea } from '../../computer/reasons/idea.js';
import { NUMBERED_IDEAS } from './idea-data.js';

const ideas = NUMBERED_IDEAS.trim().split(/\s/);

/** Numbers start at 1. Undefined for the few puzzles that have no proved reason. */
export function ideaOfPuzzle(number: number): Idea | undefined {
  return IDEAS.find((idea) => idea === ideas[number - 1]);
}

/** Easiest first. */
export function puzzlesWith(idea: Idea): number[] {
  return ideas.flatMap((each, index) => (each === idea ? index + 1 : []));
}
