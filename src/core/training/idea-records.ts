import { IDEAS, type Idea } from '../computer/reasons/idea.js';
import type { Progress } from './progress.js';
import { puzzlesWith } from './puzzles/puzzle-ideas.js';

/** How someone does at one idea. */
export interface IdeaRecord {
  readonly idea: Idea;
  /** The numbered puzzles that have it. */
  readonly total: number;
  readonly solved: number;
  /** In puzzles and in games together. */
  readonly missed: number;
  /** Those puzzles in which a wrong move was tried. */
  readonly missedInPuzzles: number;
  /** The mistakes that were kept from games. */
  readonly missedInGames: number;
  /** Those of the mistakes that are still to be solved cleanly. */
  readonly waiting: number;
}

export function ideaRecords({ puzzles, mistakes }: Progress): IdeaRecord[] {
  const [all, waiting] = [mistakes.all.map(({ idea }) => idea), mistakes.waiting.map(({ idea }) => idea)];
  return IDEAS.map((idea) => {
    const numbers = puzzlesWith(idea);
    const missedInPuzzles = numbers.filter((number) => puzzles.wasMissed(number)).length;
    const missedInGames = all.filter((each) => each === idea).length;
    return {
      idea,
      total: numbers.length,
      solved: numbers.filter((number) => puzzles.isSolved(number)).length,
      missed: missedInPuzzles + missedInGames,
      missedInPuzzles,
      missedInGames,
      waiting: waiting.filter((each) => each === idea).length,
    };
  });
}

/** The one with most mistakes waiting, then the most missed, then the first. */
export function ideaToPractise(progress: Progress): Idea {
  return ideaRecords(progress).sort((a, b) => b.waiting - a.waiting || b.missed - a.missed)[0].idea;
}
