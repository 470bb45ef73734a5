import { randomFrom } from '../boards/random.js';
import { DEFAULT_SIZE, type Side, squaresHolding } from '../engine/board.js';
import { firstPosition, play } from '../engine/rules.js';
import { type HeadStart, headStartOf, MAX_HEAD_START, type Start } from '../engine/start.js';
import { clamp } from '../text/numbers.js';
import type { SolveLimits } from './budget.js';
import { type CasualLevel, casualMove } from './levels.js';
import type { Outcome } from './outcome.js';
import { isWorthSolving, Solver } from './solver.js';

/** How a board goes between ordinary players. */
export interface Trials {
  readonly games: number;
  readonly wins: Readonly<Record<Side, number>>;
  /** The head start, in place of any that it has, that evens these games best; null for none. */
  readonly evenedBy: HeadStart | null;
  readonly isEven: boolean;
  /** False if no head start helps, as when most games are drawn already, or one side is forced onto a mine. */
  readonly canBeEvened: boolean;
}

export interface BoardVerdict {
  readonly trials: Trials;
  /** With perfect play. Null if it is too deep to prove, and undefined until that is known. */
  readonly outcome?: Outcome | null;
}

const ORDINARY: CasualLevel = 5;
/** On the default size. Games on a larger board cost more by the cube of its side. */
const GAMES = 100;
const LEAST_GAMES = 4;
/** A score this far from a half is still even. */
const LEEWAY = 0.12;
const BURN = 10_000;

/** Yields a first impression, then the verdict of all the games, and last the proof. */
export function* weighBoard(start: Start, limits: SolveLimits): Generator<BoardVerdict> {
  let trials: Trials | undefined;
  for (trials of tryBoard(start, limits.cancelled)) yield { trials };
  const position = firstPosition(start);
  if (!trials || limits.cancelled?.()) return;
  yield { trials, outcome: isWorthSolving(position) ? new Solver().prove(position, limits).outcome : null };
}

/** Seeded, so a board always gets the same figures. Yields once early, and once at the end. */
export function* tryBoard(start: Start, cancelled?: () => boolean): Generator<Trials> {
  const games = clamp(Math.round(GAMES * (DEFAULT_SIZE / start.board.grid.length) ** 3), LEAST_GAMES, GAMES);
  const margins: number[] = [];
  while (margins.length < games && !cancelled?.()) {
    margins.push(marginOfGame(start, margins.length, cancelled));
    if (margins.length === games || margins.length === Math.ceil(games / 5)) yield trialsOf(start, margins);
  }
}

/** Blue's lead at the end of one game. */
function marginOfGame(start: Start, game: number, cancelled?: () => boolean): number {
  const random = randomFrom(`trial ${game}`);
  // With no stall rule, a game may otherwise go on for hours.
  const mostMoves = 100 + 10 * squaresHolding(start.board.grid, 'star').length;
  let position = firstPosition(start);
  while (position.turn && position.moveCount < mostMoves && !cancelled?.()) {
    const move = play(position, casualMove(position, ORDINARY, random));
    if (!move.legal) throw new Error(move.message);
    position = move.position;
  }
  const { result, scores } = position;
  return result?.reason === 'burnt' ? (result.winner === 'blue' ? BURN : -BURN) : scores.blue - scores.red;
}

function trialsOf(start: Start, margins: readonly number[]): Trials {
  const bias = Math.abs(margins.reduce((sum, margin) => sum + Math.sign(margin), 0)) / (2 * margins.length);
  const lent = headStartOf(start, 'red') - headStartOf(start, 'blue');
  const median = margins.toSorted((a, b) => a - b)[margins.length >> 1];
  const forRed = lent + median;
  return {
    games: margins.length,
    wins: {
      blue: margins.filter((margin) => margin > 0).length,
      red: margins.filter((margin) => margin < 0).length,
    },
    evenedBy: forRed === 0 ? null : { side: forRed > 0 ? 'red' : 'blue', points: Math.abs(forRed) },
    isEven: bias <= LEEWAY,
    canBeEvened: median !== 0 && Math.abs(forRed) <= MAX_HEAD_START,
  };
}
