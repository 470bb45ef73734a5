import { AVOIDED, BLOCKING, type Cell, distancesFrom, type Side, squaresHolding } from '../engine/board.js';
import { UNREACHABLE } from '../engine/distance.js';
import { burns, gainOf, previews } from '../engine/game.js';
import { uncatchable } from '../engine/lead.js';
import { type Move, type Position, turnsUntilStall } from '../engine/rules.js';
import type { Square } from '../engine/square.js';

/** With the stall further off than this, a star behind a mine is worth paying for, just to end the game. */
const LONGEST_WAIT = 100;

/**
 * The rest of a game whose leader cannot be caught: both sides gather what is left, and nobody burns.
 * Empty if it cannot be ended so.
 */
export function playOut(start: Position): Move[] {
  const leader = uncatchable(start);
  const moves: Move[] = [];
  for (let position = start; leader && position.turn; position = moves[moves.length - 1].position) {
    const move = inOrderOfAppeal(position, position.turn).find((each) => isSafe(each, leader));
    if (!move) return [];
    moves.push(move);
  }
  return moves;
}

function isSafe(move: Move, leader: Side): boolean {
  const { position } = move;
  if (burns(move) || uncatchable(position) !== leader) return false;
  const keepsLead = (reply: Move): boolean => !burns(reply) && uncatchable(reply.position) === leader;
  return !position.turn || previews(position).some(keepsLead);
}

function inOrderOfAppeal(position: Position, side: Side): Move[] {
  const isPatient = turnsUntilStall(position) <= LONGEST_WAIT;
  const clear = towardsStar(position, side, AVOIDED);
  const movesTo = clear ?? (isPatient ? undefined : towardsStar(position, side, BLOCKING));
  const gain = (move: Move): number => (clear || isPatient ? gainOf(move) : Math.max(0, gainOf(move)));
  return previews(position).sort(
    (a, b) => gain(b) - gain(a) || (movesTo ? movesTo(a.to) - movesTo(b.to) : 0),
  );
}

/** For each square, the moves from it to the side's nearest star; undefined if no star can be reached. */
function towardsStar(
  { grid, pieces }: Position,
  side: Side,
  obstacles: readonly Cell['kind'][],
): ((square: Square) => number) | undefined {
  const movesTo = distancesFrom(grid, pieces[side], obstacles);
  const [nearest] = squaresHolding(grid, 'star').sort((a, b) => movesTo(a) - movesTo(b));
  return movesTo(nearest) === UNREACHABLE ? undefined : distancesFrom(grid, nearest, obstacles);
}
