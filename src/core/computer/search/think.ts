import { InputError } from '../../engine/error.js';
import { MAX_PLY, PackedPosition } from '../../engine/packed.js';
import { legalMoves, type Position } from '../../engine/rules.js';
import { indexOf, type Square, squareOfIndex } from '../../engine/square.js';
import { Budget, type SolveLimits } from '../solver/budget.js';
import { NO_MOVE, Search } from './alpha-beta.js';
import { Evaluator, POINT } from './evaluate.js';
import { countsTurns, isDecided, turnsIn } from './values.js';

/** What the side to move can expect. */
export type Outlook =
  | { readonly proved: true; readonly result: 'win' | 'draw' | 'loss' }
  | { readonly proved: false; readonly lead: number };

export interface Advice {
  readonly move: Square;
  readonly outlook: Outlook;
  /** The turns looked ahead. */
  readonly depth: number;
  readonly nodes: number;
}

/** The search ends at the first limit it meets, but always looks one turn ahead. */
export interface Limits extends SolveLimits {
  readonly depth?: number;
  /** Follow every line to the full depth, even the unpromising. */
  readonly everyLine?: boolean;
}

/** Once the result is proved, the search for the best way to it gets this many more positions. */
const FINISHING_NODES = 150_000;
/** Further than this from losing, putting it off leaves the most room for the other side to slip. */
const HOPELESS_TURNS = 3;

/** The best move, by iterative deepening. Given `only`, the outlook after that move, which must not burn. */
export function think(position: Position, limits: Limits, only?: Square): Advice {
  const budget = new Budget(limits);
  const { packed, evaluator } = prepare(position);
  const onlyMove = only ? indexOf(only, packed.size) : NO_MOVE;
  const maxDepth = Math.min(limits.depth ?? Infinity, MAX_PLY - 1);

  const search = new Search(packed, evaluator, { selective: !limits.everyLine, goal: 'safe-lead' });
  const shouldStop = (): boolean => budget.isSpent(search.nodes);
  let move = NO_MOVE;
  let value = 0;
  let depth = 0;
  let proved = false;
  while (depth < maxDepth && !proved && !(depth > 0 && shouldStop())) {
    const found = search.run(depth + 1, shouldStop, onlyMove);
    if (search.bestMove !== NO_MOVE) move = search.bestMove;
    if (search.stopped) break;
    depth++;
    value = found;
    proved = isDecided(value) || search.solved;
  }

  let { nodes } = search;
  if (!only && isDecided(value) && (value > 0 || turnsIn(value) <= HOPELESS_TURNS)) {
    const finish = new Search(packed, evaluator, { selective: false, goal: 'end' });
    const rest = new Budget({ ...budget.restAfter(0), nodes: FINISHING_NODES });
    move = bestFinish(finish, value, maxDepth, () => rest.isSpent(finish.nodes)) ?? move;
    nodes += finish.nodes;
  }
  return {
    // The search has no move only when every move burns.
    move: move === NO_MOVE ? legalMoves(position)[0] : squareOfIndex(move, packed.size),
    outlook: proved ? { proved, result: resultOf(value) } : { proved, lead: value / POINT },
    depth,
    nodes,
  };
}

/** The move that looks like ending with the widest margin. Unlike `think`, it still counts points in a decided game. */
export function widestMove(position: Position, limits: Limits): Square {
  const budget = new Budget(limits);
  const { packed, evaluator } = prepare(position);
  const search = new Search(packed, evaluator, { selective: true, goal: 'margin' });
  const shouldStop = (): boolean => budget.isSpent(search.nodes);
  let move = NO_MOVE;
  for (let depth = 1; depth < MAX_PLY; depth++) {
    search.run(depth, shouldStop);
    if (search.bestMove !== NO_MOVE) move = search.bestMove;
    if (search.solved || shouldStop()) break;
  }
  return move === NO_MOVE ? legalMoves(position)[0] : squareOfIndex(move, packed.size);
}

let prepared: { position: Position; packed: PackedPosition; evaluator: Evaluator } | undefined;

/** Kept for the next call: `easy` and the review ask several times about one position. */
function prepare(position: Position): { packed: PackedPosition; evaluator: Evaluator } {
  if (!position.turn) throw new InputError('the game is over');
  if (prepared?.position !== position) {
    const packed = new PackedPosition(position, position.turn);
    prepared = { position, packed, evaluator: new Evaluator(packed, position.grid) };
  }
  return prepared;
}

/** The quickest end of a decided game or, while no end is in sight, the most points. */
function bestFinish(
  search: Search,
  decided: number,
  maxDepth: number,
  shouldStop: () => boolean,
): number | null {
  let move: number | null = null;
  for (let depth = 1; depth <= maxDepth; depth++) {
    const value = search.run(depth, shouldStop);
    if (search.stopped) break;
    if (decided < 0 || (value > 0 && isDecided(value))) move = search.bestMove;
    if (countsTurns(value)) break;
  }
  return move;
}

function resultOf(value: number): 'win' | 'draw' | 'loss' {
  if (value === 0) return 'draw';
  return value > 0 ? 'win' : 'loss';
}
