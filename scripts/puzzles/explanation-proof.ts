// Checks a puzzle's two lines with the rules and the solver, and its sentences against those lines.
import {
  describeIdea,
  describeTemptingLine,
  describeWinningLine,
} from '../../src/app/training/explanation-messages.js';
import { Solver } from '../../src/core/computer/solver/solver.js';
import { otherSide } from '../../src/core/engine/board.js';
import { burns, gainOf, playedOn, previews } from '../../src/core/engine/game.js';
import { positionAfter } from '../../src/core/engine/record.js';
import type { Puzzle } from '../../src/core/training/puzzles/puzzle.js';
import { falseClaims, type Texts } from './claims.js';
import { hintedLine } from './proof.js';

const NODES = 50_000_000;

export function textsOf(puzzle: Puzzle): Texts {
  return {
    hint: describeIdea(puzzle),
    winning: describeWinningLine(puzzle),
    tempting: describeTemptingLine(puzzle),
  };
}

/** What is wrong with the puzzle's explanation: nothing, if it is true. */
export function explanationFaults(puzzle: Puzzle, texts?: Texts): string[] {
  const { lines } = puzzle;
  if (!lines) return ['it has no lines: run `node scripts/puzzles/run.js explain`'];
  const position = positionAfter(puzzle.record);
  const winning = playedOn(position, lines.winning);
  const tempting = playedOn(position, lines.tempting);
  if (winning.length < lines.winning.length || tempting.length < lines.tempting.length) {
    return ['a line has an illegal move'];
  }
  const solver = new Solver(16);
  const outcome = lines.fault === 'draws' ? 'draw' : otherSide(winning[0].side);
  const others = previews(position).filter((move) => move.to !== puzzle.solution && !burns(move));
  const faults = [
    `${lines.winning}` !== `${hintedLine(puzzle).map(({ to }) => to)}` &&
      'the winning line is not the one that the hints lead along',
    others.some((move) => gainOf(move) > gainOf(tempting[0])) &&
      'another wrong move gains more than the tempting one',
    tempting.some((move) => solver.prove(move.position, { nodes: NODES }).outcome !== outcome) &&
      `the tempting line does not keep the outcome "${outcome}" at every move`,
  ].filter((fault) => typeof fault === 'string');
  return [
    ...faults,
    ...falseClaims(texts ?? textsOf(puzzle), { position, winning, tempting, fault: lines.fault }),
  ];
}
