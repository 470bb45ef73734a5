import { randomFrom } from '../boards/random.js';
import { DEFAULT_SIZE, type Side, squaresHolding } from '../engine/board.js';
import { isDecidedByScores } from '../engine/record.js';
import { firstPosition, play } from '../engine/rules.js';
import { type HeadStart, headStartOf, MAX_HEAD_START, type Start } from '../engine/start.js';
import { clamp } from '../text/numbers.js';
import { type CasualLevel, casualMove } from './levels.js';
import type { SolveLimits } from './solver/budget.js';
import type { Outcome } from './solver/outcome.js';
import { isWorthSolving, Solver } from './solver/solver.js';

/** How a board goes between ordinary players. */
export interface SelfPlayResults {
  readonly games: number;
  readonly wins: Readonly<Record<Side, number>>;
  readonly isEven: boolean;
  /**
   * For a board that is not even: the head start, in place of any that it has, with which it plays even.
   * `none` is no head start at all, and `hopeless` says that none was found. Undefined until it is known.
   */
  readonly evenedBy?: HeadStart | 'none' | 'hopeless';
}

export interface BoardVerdict {
  readonly selfPlay: SelfPlayResults;
  /** With perfect play. Null if it is too deep to prove, and undefined until that is known. */
  readonly outcome?: Outcome | null;
}

const ORDINARY: CasualLevel = 5;
/** On the default size. Games on a larger board cost more by the cube of its side. */
const GAMES = 100;
const LEAST_GAMES = 4;
/** A score this far from a half is still even. */
const LEEWAY = 0.12;
const MOST_TRIES = 7;
const BURN = 10_000;

/** Yields a first impression, then the verdict of all the games, and last the proof. */
export function* verdictsOn(start: Start, limits: SolveLimits): Generator<BoardVerdict> {
  let selfPlay: SelfPlayResults | undefined;
  for (selfPlay of selfPlayOn(start, limits.cancelled)) yield { selfPlay };
  const position = firstPosition(start);
  if (!selfPlay || limits.cancelled?.()) return;
  yield { selfPlay, outcome: isWorthSolving(position) ? new Solver().prove(position, limits).outcome : null };
}

/** Seeded, so a board always gets the same figures. Yields an early impression, the games, and then the remedy. */
export function* selfPlayOn(start: Start, cancelled?: () => boolean): Generator<SelfPlayResults> {
  const games = clamp(Math.round(GAMES * (DEFAULT_SIZE / start.board.grid.length) ** 3), LEAST_GAMES, GAMES);
  const margins: number[] = [];
  while (margins.length < games) {
    margins.push(marginOfGame(start, margins.length, cancelled));
    if (cancelled?.()) return;
    if (margins.length === games || margins.length === Math.ceil(games / 5)) yield resultsOf(margins);
  }
  if (isEven(margins)) return;
  const evenedBy = seekEven(start, margins, cancelled);
  if (!cancelled?.()) yield { ...resultsOf(margins), evenedBy };
}

/**
 * Plays new games with each head start, since its points also pay for mines and so change the play. A head start
 * is counted for Red, and is negative for Blue.
 */
function seekEven(
  start: Start,
  firstMargins: readonly number[],
  cancelled?: () => boolean,
): SelfPlayResults['evenedBy'] {
  const games = Math.max(LEAST_GAMES, Math.ceil(firstMargins.length / 3));
  let [least, most] = [-MAX_HEAD_START, MAX_HEAD_START];
  let forRed = headStartOf(start, 'red') - headStartOf(start, 'blue');
  let margins = firstMargins;
  for (let tries = 0; tries < MOST_TRIES && !cancelled?.(); tries++) {
    if (blueEdge(margins) > 0) least = forRed + 1;
    else most = forRed - 1;
    if (least > most) break;
    const guess = forRed + margins.toSorted((a, b) => a - b)[margins.length >> 1];
    const isBurn = Math.abs(guess - forRed) === BURN;
    forRed = isBurn ? Math.round((least + most) / 2) : clamp(guess, least, most);
    const headStart =
      forRed === 0 ? undefined : ({ side: forRed > 0 ? 'red' : 'blue', points: Math.abs(forRed) } as const);
    margins = Array.from({ length: games }, (_, game) =>
      marginOfGame({ ...start, headStart }, game, cancelled),
    );
    if (isEven(margins)) return headStart ?? 'none';
  }
  return 'hopeless';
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
  if (!result || isDecidedByScores(result)) return scores.blue - scores.red;
  return result.winner === 'blue' ? BURN : -BURN;
}

/** How far Blue's score is above a half. */
function blueEdge(margins: readonly number[]): number {
  return margins.reduce((sum, margin) => sum + Math.sign(margin), 0) / (2 * margins.length);
}

function isEven(margins: readonly number[]): boolean {
  return Math.abs(blueEdge(margins)) <= LEEWAY;
}

function resultsOf(margins: readonly number[]): SelfPlayResults {
  const wins = {
    blue: margins.filter((margin) => margin > 0).length,
    red: margins.filter((margin) => margin < 0).length,
  };
  return { games: margins.length, wins, isEven: isEven(margins) };
}
