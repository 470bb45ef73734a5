// Names the idea behind a proved difference. Several often fit, so the rarer and more telling are tried first.
import { burns, gainOf, starsOf } from '../../engine/game.js';
import type { Square } from '../../engine/square.js';
import { type Comparison, minesOf, priceOf, takesAny } from './comparison.js';
import { canForce } from './forcing.js';
import type { Idea } from './idea.js';
import type { Claim } from './reason.js';

/** A star is safe for now if the opponent cannot force it in this many moves. */
const SAFE_MOVES = 2;

export function ideaOf(comparison: Comparison, claim: Claim | undefined): Idea | undefined {
  const [[better], [worse]] = [comparison.better, comparison.worse];
  const stake = claim ? comparison.pointsOn(comparison.changingHands(claim)) : 0;
  if (wastesMine(comparison) && (gainOf(worse) <= 0 || 2 * priceOf(worse) >= stake)) return 'dodge';
  if (!claim) return wastesMove(comparison) ? 'race' : undefined;
  if (priceOf(better) > priceOf(worse)) return 'sacrifice';
  const idea = ideaOfClaim(comparison, claim);
  return (idea === 'sweep' || idea === 'race') && safeStars(comparison).length > 0 ? 'wait' : idea;
}

/** The ideas that lie in a claim, and not in the two moves alone. */
export type ClaimIdea = Exclude<Idea, 'dodge' | 'sacrifice' | 'wait'>;

export function ideaOfClaim(comparison: Comparison, claim: Claim): ClaimIdea {
  if (blocks(comparison, claim)) return 'block';
  if (secondAim(comparison, claim)) return 'fork';
  if (spoils(comparison, claim)) return 'spoil';
  return isSweep(comparison, claim) ? 'sweep' : 'race';
}

/** Whether the worse move burns, or pays for mines that the mover never pays for in the better line. */
function wastesMine(comparison: Comparison): boolean {
  const [[better], [worse]] = [comparison.better, comparison.worse];
  if (burns(worse)) return !burns(better);
  const mines = minesOf(worse);
  const isAvoided = mines.every(({ square }) => comparison.moveOver('better', square)?.side !== worse.side);
  return mines.length > 0 && isAvoided && priceOf(better) === 0;
}

/** Whether best play after the worse move goes next to where the better one goes at once. */
function wastesMove(comparison: Comparison): boolean {
  return comparison.laterMoves('worse', comparison.mover).at(0)?.to === comparison.better[0].to;
}

/** Whether one slide takes all the claim's stars, and there are several. */
export function isSweep(comparison: Comparison, claim: Claim): boolean {
  const { squares, price } = claim;
  const events = comparison.movesFor(claim).at(-1)?.events ?? [];
  const places = squares.map((star) => events.findIndex(({ square }) => square === star));
  if (squares.length < 2 || places.includes(-1)) return false;
  const skipped = events
    .slice(Math.min(...places), Math.max(...places))
    .filter(({ square }) => !squares.includes(square));
  return skipped.every(({ kind }) => kind === 'mine' && price > 0);
}

/** The better move stands where the opponent's way to the stars begins, and takes none of them. */
function blocks({ better: [better] }: Comparison, claim: Claim): boolean {
  return claim.by === better.to && !takesAny(better, claim.squares);
}

/** The mover takes stars that the opponent has in line, or a part of the sweep that it is about to line up. */
function spoils(comparison: Comparison, claim: Claim): boolean {
  if (claim.after !== 'worse') return false;
  const changing = comparison.changingHands(claim);
  const [now, next] = comparison.better.filter(({ side }) => side === comparison.mover);
  const isInTime = [now, ...(next && claim.within > 1 ? [next] : [])].some((move) =>
    takesAny(move, changing),
  );
  return (
    isInTime && (claim.within === 1 || (isSweep(comparison, claim) && changing.length < claim.squares.length))
  );
}

/** Where the better move aims besides the claim's stars, if it matters: the opponent answers it, or the mover gets it too. */
export function secondAim(comparison: Comparison, claim: Claim): Square[] | undefined {
  const { better, worse, mover } = comparison;
  if (claim.after !== 'better' || comparison.aimsAfter('worse').length > 1) return undefined;
  const aims = comparison.aimsAfter('better');
  const main = aims.find((aim) => claim.squares.every((star) => aim.path.includes(star)));
  const others = main ? aims.filter((aim) => aim !== main).map(starsOf) : [];
  const isTakenToo = (stars: Square[]): boolean =>
    comparison
      .laterMoves('better', mover)
      .slice(0, 2)
      .some((move) => takesAny(move, stars));
  // Leaving to the opponent a star that was there for the taking is no fork.
  const drawsReply = (stars: Square[]): boolean => takesAny(better[1], stars) && !takesAny(worse[0], stars);
  return others.find((stars) => isTakenToo(stars) || drawsReply(stars));
}

/** What the worse move hurries to take, if the opponent cannot force it soon and the mover gets it in the better line. */
function safeStars(comparison: Comparison): Square[] {
  const { better, worse, mover, opponent } = comparison;
  const stars = starsOf(worse[0]).filter((star) => !better[0].path.includes(star));
  const isSafe = (star: Square): boolean =>
    comparison.moveOver('better', star)?.side === mover &&
    canForce(better[0].position, { side: opponent, stars: [star], within: SAFE_MOVES }) === false;
  return gainOf(worse[0]) > gainOf(better[0]) && stars.every(isSafe) ? stars : [];
}
