// Puts a reason into one sentence, which says only what can be read off its columns.
import {
  type Columns,
  columnsOf,
  differenceOf,
  ownMoves,
  twoSlides,
} from '../../core/computer/reasons/columns.js';
import { starsLost } from '../../core/computer/reasons/find-idea.js';
import type { Idea } from '../../core/computer/reasons/idea.js';
import type { Reason } from '../../core/computer/reasons/reason.js';
import { pointsBetween } from '../../core/computer/review/move-review.js';
import { otherSide } from '../../core/engine/board.js';
import { burns, gainOf, pointsMet } from '../../core/engine/game.js';
import { labelOf, type Players } from '../../core/engine/players.js';
import { plural } from '../../core/text/numbers.js';
import { type Audience, lineThrough, nameSide, nameStars } from './phrases.js';

/** The line above the columns, of 20 words at most. What follows a column's first move only "could" happen. */
export function describeReason(reason: Reason, audience: Audience): string {
  const columns = columnsOf(reason);
  const [[better], [worse]] = [ownMoves(columns.better), ownMoves(columns.worse)];
  if (burns(worse) && !burns(better)) return `${worse.to} burns on a mine, and ${better.to} does not.`;
  const cost = reason.margins ? pointsBetween(reason.margins.better, reason.margins.worse) : 0;
  if (cost <= 0 || cost === Infinity) return describeDifference(reason);
  if (!reason.showsCost)
    return `${better.to} ends ${plural(cost, 'point')} better than ${worse.to}, but mostly in the long run.`;
  const opponent = nameSide(audience, otherSide(better.side));
  const { idea, position, squares } = reason;
  if (!idea) return describeTotals(reason, columns, opponent);
  const stars = nameStars(position.grid, squares);
  const inTwo = `two slides gain ${twoSlides(columns.better)}, not ${twoSlides(columns.worse)}`;
  const linesUp = `${better.to} lines up ${lineThrough(squares) ?? stars}, so ${inTwo}`;
  switch (idea) {
    case 'stop':
      return `${audience.isPlayed ? 'Right way, wrong stop' : 'Same way, better stop'}: ${linesUp}.`;
    case 'sacrifice':
      return `Sacrifice: ${better.to} pays ${-pointsMet(better).mines} for a mine, yet ${inTwo}.`;
    case 'sweep':
      return `Set up a sweep: ${linesUp}.`;
    case 'spoil':
      return `Spoil: ${afterWorse(columns)} ${opponent} could take ${stars}; ${better.to} gets there first.`;
    case 'block':
      return `Block: stand on ${better.to}, or ${opponent} could go there and then take ${stars}.`;
  }
}

/** With no idea to name: whose points make most of the difference. */
function describeTotals({ position, squares }: Reason, columns: Columns, opponent: string): string {
  const [[better], [worse]] = [ownMoves(columns.better), ownMoves(columns.worse)];
  const { gained, saved } = differenceOf(columns);
  const atOnce = gainOf(better) - gainOf(worse);
  if (2 * atOnce >= gained + saved) {
    const price = pointsMet(better).mines - pointsMet(worse).mines;
    return 2 * price >= atOnce
      ? `${worse.to} pays ${price} for mines that ${better.to} keeps off.`
      : `${better.to} takes ${atOnce} more than ${worse.to}, at once.`;
  }
  const stars = squares.length > 0 ? `, by reaching ${nameStars(position.grid, squares)}` : '';
  if (saved > gained && !stars) return `After ${better.to}, ${opponent} could lose ${saved} more to mines.`;
  if (saved > gained) return `${afterWorse(columns, 'After')} ${opponent} could gain ${saved} more${stars}.`;
  const slides = plural(ownMoves(columns.better).length, 'slide');
  const start =
    atOnce < 0 && gainOf(worse) > 0
      ? `${worse.to} takes more now, but ${better.to} gains ${gained} more`
      : `${better.to} gains ${gained} more than ${worse.to}`;
  return `${start} in ${slides}${stars}.`;
}

/** Leads up to what the worse move allows, and says so if that move is the greedier. */
function afterWorse(columns: Columns, after = 'after'): string {
  const [[better], [worse]] = [ownMoves(columns.better), ownMoves(columns.worse)];
  const isGreedier = gainOf(worse) > Math.max(0, gainOf(better));
  return isGreedier ? `${worse.to} takes more now, but` : `${after} ${worse.to},`;
}

/** By how much one move is better, if that is proved. */
export function describeDifference({ lines, margins }: Reason): string {
  const [better, worse] = [lines.better[0], lines.worse[0]];
  if (!margins) return `${better} looks stronger than ${worse}.`;
  if (margins.better === margins.worse) return `With best play, ${better} and ${worse} end alike.`;
  if (margins.worse === -Infinity) return `With best play, ${worse} ends in a burn, and ${better} does not.`;
  if (margins.better === Infinity) return `With best play, ${better} forces a burn, and ${worse} does not.`;
  return `With best play, ${better} ends ${plural(margins.better - margins.worse, 'point')} better than ${worse}.`;
}

/** A first hint, for a reason that has squares. It never names the better move's. */
export function describeClue(players: Players, reason: Reason): string {
  const { position, idea, squares } = reason;
  const [better] = ownMoves(columnsOf(reason).better);
  const opponent = labelOf(players, otherSide(better.side));
  const stars = nameStars(position.grid, squares, better);
  const clues: Record<Idea, string> = {
    stop: `Stop where your next slide can take ${stars}.`,
    sacrifice: `Sacrifice some points to a mine, for the sake of ${stars}.`,
    sweep: `Set up a sweep of ${stars}.`,
    spoil: `Spoil ${opponent}'s plan to take ${stars}.`,
    block: `Block ${opponent}'s way to ${stars}.`,
  };
  return idea ? clues[idea] : `Think about who gets ${stars}.`;
}

/** A clause for what the worse move allows: "Red could take the 5 on e7". It never names the better move's square. */
export function describeDrawback(players: Players, reason: Reason): string {
  const columns = columnsOf(reason);
  const [better] = ownMoves(columns.better);
  const lost = reason.showsCost ? starsLost(columns) : [];
  const opponent = labelOf(players, otherSide(better.side));
  return lost.length > 0 ? `${opponent} could take ${nameStars(reason.position.grid, lost, better)}` : '';
}
