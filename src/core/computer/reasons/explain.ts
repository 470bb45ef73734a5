// Says why one move is better than another: both are played out perfectly, and the reason is the most telling claim
// that can be proved about stars that change hands between the two lines.
import { burns, playedOn, starsOf } from '../../engine/game.js';
import type { Move, Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import type { Margins } from '../solver/margins.js';
import { isProved, suggestedClaims } from './claims.js';
import { Comparison, minesOf } from './comparison.js';
import type { Idea } from './idea.js';
import { bestLine, bestLines, likelyLine, temptingMoves } from './lines.js';
import { type ClaimIdea, ideaOf, ideaOfClaim, isSweep, secondAim } from './name-idea.js';
import type { ByMove, Claim, Evidence, Reason } from './reason.js';

/** A choice is tried against this many of the most tempting other moves. */
const MOST_TEMPTING = 3;
/** Best play has choices. This many ways to punish the worse move are searched for a reason. */
const MOST_LINES = 4;
/** For each pair of lines. */
const MOST_CLAIMS = 200;
/** What a claim's points count for, by the moves that it looks ahead. */
const BY_DISTANCE = [1, 0.7, 0.35];
/** Stars that lie in different places count for this share. */
const SCATTERED = 0.7;
/** And so do stars that the line takes later than the claim says it could. */
const NOT_SHOWN = 0.3;
/** An idea that can be seen on the board counts for more than one that fits nearly anything. */
const BY_IDEA: Record<ClaimIdea, number> = { block: 2.5, spoil: 2.2, fork: 2, sweep: 1.2, race: 1 };

/** If a claim about any of the `preferred` stars can be proved, the reason is about them. */
export function explain(
  position: Position,
  better: Square,
  worse: Square,
  margins: Margins,
  preferred: readonly Square[] = [],
): Reason {
  const [[ours], [theirs]] = [better, worse].map((to) => playedOn(position, [to]));
  const leads = marginsAfter(ours, theirs, margins);
  if (!leads)
    return reasonFrom(position, {
      lines: { better: likelyLine(ours), worse: likelyLine(theirs) },
      claims: [],
    });
  const betterLine = bestLine([ours], margins);
  const reasons: Reason[] = [];
  for (const worseLine of bestLines(theirs, margins)) {
    const lines = { better: betterLine, worse: worseLine };
    const claims = bestClaims(new Comparison(position, lines), leads, margins, preferred);
    const reason = reasonFrom(position, { lines, margins: leads, claims });
    if (claims.length > 0 || burns(theirs)) return reason;
    if (reasons.push(reason) === MOST_LINES || leads.better <= leads.worse) break;
  }
  return reasons.find(({ idea }) => idea) ?? reasons[0];
}

/** Explains a move against the most tempting one that is proved worse, or failing an idea there, the next. */
export function explainChoice(
  position: Position,
  choice: Square,
  margins: Margins,
  mostTried: number = MOST_TEMPTING,
): Reason | undefined {
  const [chosen] = playedOn(position, [choice]);
  const margin = margins.of(chosen.position, chosen.side);
  if (margin === null) return undefined;
  const reasons: Reason[] = [];
  for (const tempting of temptingMoves(position, choice)) {
    if (margins.reaches(tempting.position, chosen.side, margin) !== false) continue;
    const reason = explain(position, choice, tempting.to, margins);
    if (reason.idea) return reason;
    if (reasons.push(reason) === mostTried) break;
  }
  return reasons.find((reason) => reason.margins);
}

/** The rest of a reason, with no search. */
export function reasonFrom(position: Position, { lines, margins, claims }: Evidence): Reason {
  const comparison = new Comparison(position, lines);
  const idea = margins && margins.better > margins.worse ? ideaOf(comparison, claims[0]) : undefined;
  const stake = claims[0] ? comparison.changingHands(claims[0]) : [];
  return { position, lines, margins, claims, idea, stake, squares: squaresOf(comparison, idea, claims[0]) };
}

function marginsAfter(better: Move, worse: Move, margins: Margins): ByMove<number> | undefined {
  const ours = margins.of(better.position, better.side);
  const theirs = ours === null ? null : margins.of(worse.position, worse.side);
  return ours === null || theirs === null ? undefined : { better: ours, worse: theirs };
}

function bestClaims(
  comparison: Comparison,
  leads: ByMove<number>,
  margins: Margins,
  preferred: readonly Square[],
): Claim[] {
  if (leads.better <= leads.worse) return [];
  const isPreferred = (claim: Claim): number =>
    Number(comparison.changingHands(claim).some((star) => preferred.includes(star)));
  const ranked = suggestedClaims(comparison)
    .map((claim) => ({ claim, merit: meritOf(comparison, claim) }))
    .sort((a, b) => isPreferred(b.claim) - isPreferred(a.claim) || b.merit - a.merit)
    .map(({ claim }) => claim);
  const holds = (claim: Claim): boolean => isProved(claim, comparison, leads, margins);
  const best = ranked.slice(0, MOST_CLAIMS).find(holds);
  if (!best) return [];
  // A sweep that the mover's own stars spoil is what the player overlooked, so it is told first if it is as rich.
  const spoilt = ranked.find(
    (claim) => isSpoiltBy(comparison, claim, best) && isPreferred(claim) >= isPreferred(best) && holds(claim),
  );
  const main = spoilt ?? best;
  const answer = ranked.find((claim) => answers(comparison, claim, main) && holds(claim));
  return answer ? [main, answer] : [main];
}

function isSpoiltBy(comparison: Comparison, sweep: Claim, gain: Claim): boolean {
  return (
    gain.after === 'better' &&
    comparison.pointsOn(sweep.squares) >= comparison.pointsOn(gain.squares) &&
    ideaOfClaim(comparison, gain) !== 'fork' &&
    ideaOfClaim(comparison, sweep) === 'spoil' &&
    isSweep(comparison, sweep) &&
    comparison.changingHands(sweep).some((star) => gain.squares.includes(star))
  );
}

/** The other side's claim to stars that change hands. The mover's may be a whole sweep with some of them in it. */
function answers(comparison: Comparison, claim: Claim, main: Claim): boolean {
  if (claim.side === main.side) return false;
  const changing = comparison.changingHands(main);
  const shared = claim.squares.filter((star) => changing.includes(star));
  const isMoversSweep = claim.after === 'better' && isSweep(comparison, claim);
  return shared.length === claim.squares.length || (shared.length > 0 && isMoversSweep);
}

/** The points that change hands count most. The rest of a sweep counts a little, so that the whole of it is told unless it lies behind a mine. */
function meritOf(comparison: Comparison, claim: Claim): number {
  const { squares, within } = claim;
  const isWhole = squares.length === 1 || isSweep(comparison, claim);
  const rest = comparison.pointsOn(squares) - 2 * claim.price;
  const points = comparison.pointsOn(comparison.changingHands(claim)) + rest / 10;
  const clarity =
    BY_DISTANCE[within - 1] * (isWhole ? 1 : SCATTERED) * (comparison.shows(claim) ? 1 : NOT_SHOWN);
  return points * clarity * BY_IDEA[ideaOfClaim(comparison, claim)];
}

function squaresOf(comparison: Comparison, idea: Idea | undefined, claim: Claim | undefined): Square[] {
  const mines = (move: Move): Square[] => minesOf(move).map(({ square }) => square);
  if (idea === 'dodge') return [...mines(comparison.worse[0]), ...(claim?.squares ?? [])];
  if (!claim) return idea ? comparison.aimsAfter('better').slice(0, 1).flatMap(starsOf) : [];
  if (idea === 'sacrifice') return [...mines(comparison.better[0]), ...claim.squares];
  return [...claim.squares, ...((idea === 'fork' && secondAim(comparison, claim)) || [])];
}
