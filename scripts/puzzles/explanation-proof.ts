// Checks all that is said in a puzzle: its reason, every first hint on the way, a wrong move, and two solves.
import { describeReason } from '../../src/app/reasons/messages.js';
import { describeHint, describeSolved, explainWrong } from '../../src/app/training/messages.js';
import { Solver } from '../../src/core/computer/solver/solver.js';
import { otherSide, pointsLeft } from '../../src/core/engine/board.js';
import { burns, gainOf, playedOn, previews } from '../../src/core/engine/game.js';
import { positionAfter } from '../../src/core/engine/record.js';
import type { Move } from '../../src/core/engine/rules.js';
import type { Square } from '../../src/core/engine/square.js';
import { type Attempt, begin, gameOf, hinted, judged, tried } from '../../src/core/training/attempt.js';
import { judge } from '../../src/core/training/exercise.js';
import type { Puzzle } from '../../src/core/training/puzzles/puzzle.js';
import { clueFaults, drawbackFaults, isDeep, reasonFaults } from './claims.js';
import { faultsOfReason, keepsOutcome } from './reason-proof.js';

const NODES = 5_000_000;

export interface Checked {
  /** Empty if all is true. */
  readonly faults: readonly string[];
  readonly isShort: boolean;
  readonly firstHint: string;
  /** On later moves: the hints that give an idea, and those that go straight to the move. */
  readonly laterIdeas: number;
  readonly laterMoves: number;
}

export function checkExplanation(puzzle: Puzzle): Checked {
  const start = begin({ kind: 'puzzle', ...puzzle });
  const solver = new Solver(16);
  const byHints = solving(start, ({ solution }) => solution);
  const byRichest = solving(start, (attempt) => richestWinningMove(attempt, solver));
  const later = byHints.slice(1, -1);
  const text = start.reason ? describeReason({}, start.reason) : '';
  return {
    faults: [
      ...lineFaults(puzzle, solver),
      ...(start.reason ? faultsOfReason(start.reason) : ['it has no reason']),
      // Against the whole lines too, where a star that only seemed to change hands would show.
      ...(puzzle.lines
        ? reasonFaults(text, { position: positionAfter(puzzle.record), lines: puzzle.lines })
        : []),
      ...[...byHints.slice(0, -1), ...byRichest.slice(1, -1)].flatMap(hintFaults),
      ...[byHints, byRichest].flatMap((attempts) => solveFaults(attempts[attempts.length - 1])),
      ...(puzzle.lines ? wrongMoveFaults(after(start, puzzle.lines.worse[0])) : []),
    ],
    isShort: !isDeep(text),
    firstHint: describeHint(hinted(start)),
    laterIdeas: later.filter(({ reason }) => reason).length,
    laterMoves: later.filter(({ reason }) => !reason).length,
  };
}

export function lineFaults({ record, solution, lines }: Puzzle, solver: Solver): string[] {
  if (!lines) return ['it has no lines: run `npm run puzzles:explain`'];
  const position = positionAfter(record);
  const others = previews(position).filter((move) => move.to !== solution && !burns(move));
  const tempting = others.find(({ to }) => to === lines.worse[0]);
  if (!tempting || lines.better[0] !== solution) return ['a line begins with the wrong move'];
  const outcome = lines.fault === 'draws' ? 'draw' : otherSide(tempting.side);
  return [
    others.some((move) => gainOf(move) > gainOf(tempting)) &&
      'another wrong move gains more than the tempting one',
    !keepsOutcome(position, lines.better, tempting.side, solver) && 'the better line does not keep the win',
    !keepsOutcome(position, lines.worse, outcome, solver) &&
      `the worse line does not keep the outcome "${outcome}"`,
  ].filter((fault) => typeof fault === 'string');
}

export function after(attempt: Attempt, to: Square): Attempt {
  const asked = tried(attempt, playedOn(positionAfter(gameOf(attempt)), [to])[0]);
  return judged(asked, judge(asked));
}

/** The attempt before each of the player's moves, and at the end. */
function solving(start: Attempt, choose: (attempt: Attempt) => Square): Attempt[] {
  return start.phase === 'choosing' ? [start, ...solving(after(start, choose(start)), choose)] : [start];
}

function richestWinningMove(attempt: Attempt, solver: Solver): Square {
  const wins = ({ position, side }: Move): boolean =>
    solver.prove(position, { nodes: NODES }).outcome === side;
  const moves = previews(positionAfter(gameOf(attempt))).sort((a, b) => gainOf(b) - gainOf(a));
  return moves.find((move) => gainOf(move) > 0 && wins(move))?.to ?? attempt.solution;
}

function hintFaults(attempt: Attempt): string[] {
  const { reason, solution } = attempt;
  if (!reason) return [];
  if (reason.lines.better[0] !== solution) return [`the hint is not about ${solution}`];
  return clueFaults(describeHint(hinted(attempt)).replace('Hint: ', ''), reason);
}

export function wrongMoveFaults(attempt: Attempt): string[] {
  const { played, accepted, refutation, solution } = attempt;
  if (!refutation) return [`${played[accepted].to} is not refuted`];
  const clause = /: (.*?\.)/.exec(explainWrong(attempt))?.[1];
  const drawback = clause ? `After ${played[accepted].to}, ${clause}` : '';
  // The claims are tested on the moves that the player sees.
  const worse = played.slice(accepted).map(({ to }) => to);
  return [
    ...(refutation.lines.better[0] === solution ? [] : [`the refutation is not against ${solution}`]),
    ...(burns(played[accepted])
      ? []
      : drawbackFaults(drawback, { ...refutation, lines: { ...refutation.lines, worse } })),
  ];
}

function solveFaults(attempt: Attempt): string[] {
  const { phase, played, reason } = attempt;
  if (phase !== 'solved' || !reason) return [`${played.map(({ to }) => to)} is not an explained solve`];
  const text = describeSolved(attempt);
  const { side } = played[0];
  const { scores, grid, result } = played[played.length - 1].position;
  const score = `${scores[side]} to ${scores[otherSide(side)]}`;
  const [, ending, isBestPlay, why] = /^Solved! (.*?\.) (With best play: )?(.*)$/.exec(text) ?? [];
  const isTrue = result
    ? ending === `You win ${score}.`
    : ending.startsWith(`You lead ${score}, with ${pointsLeft(grid)} point`) ||
      ending.includes('can force a win');
  const better = isBestPlay ? reason.lines.better : played.map(({ to }) => to);
  return [
    ...(isTrue ? [] : [`the ending is not the one played, in "${text}"`]),
    ...reasonFaults(why, { ...reason, lines: { ...reason.lines, better } }),
  ];
}
