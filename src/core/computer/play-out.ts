import { AVOIDED, BLOCKING, type Side, squaresHolding } from '../engine/board.js';
import { burns, gainOf, previews } from '../engine/game.js';
import { uncatchable } from '../engine/lead.js';
import { type Move, type Position, turnsUntilStall } from '../engine/rules.js';
import { towardsStar } from './habits.js';
import { Margins } from './solver/margins.js';
import { REVIEW_MEGABYTES, Solver } from './solver/solver.js';

/** With the stall further off than this, a star behind a mine is worth paying for, just to end the game. */
const LONGEST_WAIT = 100;
/** A proof is first tried with this many stars left, which is more than a default board has. */
const MOST_STARS_TO_PROVE = 20;
/** For each try. With no clock, a game is played out the same way on every machine. */
const PROOF_NODES = 1_500_000;

/**
 * The rest of a game whose leader cannot be caught: best play for points on both sides, from where that can be
 * proved. Until then each side gathers the nearest stars. The leader wins and nobody burns, or else it is empty.
 */
export function playOut(start: Position): Move[] {
  const leader = uncatchable(start);
  const moves: Move[] = [];
  let starsForProof = MOST_STARS_TO_PROVE;
  for (let position = start; leader && position.turn; position = moves[moves.length - 1].position) {
    const stars = squaresHolding(position.grid, 'star').length;
    if (stars <= starsForProof) {
      const line = new Margins(new Solver(REVIEW_MEGABYTES), { nodes: PROOF_NODES }).line(position);
      if (line.at(-1)?.position.result?.winner === leader && !line.some(burns)) return [...moves, ...line];
      // Few tries, since the player waits for them.
      starsForProof = Math.floor(stars / 3);
    }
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
