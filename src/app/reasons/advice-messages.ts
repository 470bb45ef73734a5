import { priceOf } from '../../core/computer/reasons/comparison.js';
import type { Idea } from '../../core/computer/reasons/idea.js';
import { secondAim } from '../../core/computer/reasons/name-idea.js';
import { burns, gainOf, starsOf } from '../../core/engine/game.js';
import type { Square } from '../../core/engine/square.js';
import { plural } from '../../core/text/numbers.js';
import { theMines, type Wording } from './wording.js';

/** How a reason begins, after the name of its idea: what to take to the next game. */
export function adviceOn(wording: Wording, idea: Idea): string {
  const { comparison, reason, opponent } = wording;
  const [claim] = reason.claims;
  const [[better], [worse]] = [comparison.better, comparison.worse];
  const richest = (stars: readonly Square[] = []): Square =>
    stars.toSorted((a, b) => comparison.pointsOn([b]) - comparison.pointsOn([a]))[0];
  switch (idea) {
    case 'sweep':
      if (claim.after === 'worse') return `before you move, see which line ${opponent} can reach`;
      return claim.within > 1
        ? 'head for a line of several stars'
        : `${howToStop(wording)} in line with several stars`;
    case 'race':
      if (!claim) return adviceOnWastedMove(wording);
      if (claim.after === 'better' && claim.within === 1 && better.path[0] === worse.path[0])
        return `${howToStop(wording)} in line with the star that both can reach`;
      return gainOf(worse) > gainOf(better)
        ? 'a star that both sides can reach comes before easy points'
        : 'head for the star that the other side is after';
    case 'dodge':
      if (claim) return `there is no need to pay ${priceOf(worse)} for ${theMines(worse)}`;
      return burns(worse) ? 'count your points before a mine' : 'look for a way that pays for no mine';
    case 'sacrifice':
      return 'a mine can be worth its price';
    case 'spoil':
      return claim.squares.length > 1
        ? 'break up a line before it is swept'
        : `take what ${opponent} can take next`;
    case 'fork':
      return `aim at ${richest(claim.squares)} and ${richest(secondAim(comparison, claim))} at once`;
    case 'block':
      return `stand where ${opponent} would go`;
    case 'wait':
      return 'take the stars in danger first';
  }
}

function adviceOnWastedMove({ comparison }: Wording): string {
  const [[better], [worse]] = [comparison.better, comparison.worse];
  const extra = comparison.pointsOn(starsOf(worse).filter((star) => !better.path.includes(star)));
  return extra > 0
    ? `a detour for ${plural(extra, 'point')} can cost you a whole move`
    : 'do not spend two moves where one will do';
}

/** Two moves in one direction differ only in where they stop, which is then the thing to learn. */
function howToStop({ comparison }: Wording): string {
  const [[better], [worse]] = [comparison.better, comparison.worse];
  if (better.path.includes(worse.to)) return 'slide on until you are';
  return worse.path.includes(better.to) ? 'stop short, where you are' : 'end your move';
}
