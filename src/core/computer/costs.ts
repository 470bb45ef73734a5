// Finds the moves of a game that gave up points which a person could have seen.
import { SIDES } from '../engine/board.js';
import { burns, type Game } from '../engine/game.js';
import { positionAfter } from '../engine/record.js';
import type { Move, Position } from '../engine/rules.js';
import type { Square } from '../engine/square.js';
import { bestForPoints } from './points-search.js';
import type { Lines } from './reasons/reason.js';
import { type Outlook, think } from './search/think.js';

export interface Cost {
  /** How much further ahead the mover is after the better line than after the worse. */
  readonly points: number;
  /** Two moves each, from the better move and from the one played. */
  readonly lines: Lines;
}

interface CostLimits {
  readonly nodes: number;
  readonly cancelled?: () => boolean;
}

/** Two moves each: as far as a person can be expected to look. */
export const SEEN_TURNS = 4;
/** Smaller differences often vanish when one looks further. */
const LEAST_COST = 3;
const MOST_PER_SIDE = 3;
/** How far the second look goes, which drops a better move that soon turns out worse. */
const CHECKED_TURNS = 6;
/** Of a side's moves, no more than these get the second look. */
const MOST_CHECKED = 10;

/** Each side's costliest of the moves at these indexes, by index. */
export function costliestMoves(
  game: Game,
  indexes: readonly number[],
  { nodes, cancelled }: CostLimits,
): Map<number, Cost> {
  // Half is for the first look, of two searches a move, and half for the second, of four.
  const firstNodes = nodes / 2 / (2 * indexes.length);
  const secondNodes = nodes / 2 / (4 * MOST_CHECKED * SIDES.length);
  const found = indexes.flatMap((index) => {
    const [position, move] = [positionAfter(game, index), game.moves[index]];
    const cost = cancelled?.() ? undefined : costOf(position, move, firstNodes);
    return cost ? { index, position, move, cost } : [];
  });
  found.sort((a, b) => b.cost.points - a.cost.points);

  const costs = new Map<number, Cost>();
  for (const side of SIDES) {
    const suspects = found.filter(({ move }) => move.side === side).slice(0, MOST_CHECKED);
    const most = costs.size + MOST_PER_SIDE;
    for (const { index, position, move, cost } of suspects) {
      if (costs.size === most || cancelled?.()) break;
      if (holdsUp(position, cost.lines.better[0], move.to, secondNodes)) costs.set(index, cost);
    }
  }
  return costs;
}

function costOf(position: Position, move: Move, nodes: number): Cost | undefined {
  // Neither burning nor winning on the spot is a matter of points.
  if (burns(move) || move.position.result?.winner === move.side) return undefined;
  const best = bestForPoints(position, SEEN_TURNS, nodes);
  if (!best || best.line[0] === move.to) return undefined;
  const played = bestForPoints(position, SEEN_TURNS, nodes, move.to);
  if (!played || best.lead - played.lead < LEAST_COST) return undefined;
  return { points: best.lead - played.lead, lines: { better: best.line, worse: played.line } };
}

/** Whether the better move looks no worse further on, both to the computer's own search and on points. */
function holdsUp(position: Position, better: Square, played: Square, nodes: number): boolean {
  const ideal = think(position, { depth: CHECKED_TURNS, nodes }, better);
  // Estimates compare only at one depth.
  const depth = ideal.outlook.proved ? CHECKED_TURNS : ideal.depth;
  if (worthOf(ideal.outlook) < worthOf(think(position, { depth, nodes }, played).outlook)) return false;
  const [ours, theirs] = [better, played].map((to) => bestForPoints(position, CHECKED_TURNS, nodes, to));
  // On a large board this search may not finish, and then the first has to do.
  return !ours || !theirs || ours.lead >= theirs.lead;
}

/** An outlook as a number to compare: the lead, with a proved win or loss beyond any lead. */
export function worthOf(outlook: Outlook): number {
  return outlook.proved ? { win: Infinity, draw: 0, loss: -Infinity }[outlook.result] : outlook.lead;
}
