// Proves every shipped puzzle and its columns again. With `--judge`, it times the judge on every move open to a player
// who has followed the hints.

import { report } from '../../bench/report.js';
import { previews } from '../../src/core/engine/game.js';
import { positionAfter } from '../../src/core/engine/record.js';
import { DAILY_COUNT } from '../../src/core/training/puzzles/collection.js';
import { PUZZLE_COUNT } from '../../src/core/training/puzzles/grades.js';
import { judgePuzzle } from '../../src/core/training/puzzles/judge.js';
import type { Puzzle } from '../../src/core/training/puzzles/puzzle.js';
import { reasonOfPuzzle } from '../../src/core/training/puzzles/puzzle.js';
import { LeadProver, TooHard } from './lead-prover.js';
import { lineFaults } from './line-proof.js';
import { faultsOf, hintedLine, WARM_UPS } from './proof.js';
import { shippedDailies, shippedNumbered } from './shipped.js';

const PROVER_NODES = 20_000_000;

const judged = { moves: 0, unproved: 0, slowest: 0, where: '' };
const seen = new Set<string>();
let faulty = 0;

function check(name: string, puzzle: Puzzle, isWarmUp: boolean): void {
  const position = positionAfter(puzzle.record);
  const picture = JSON.stringify([position.grid, position.pieces]);
  const faults = [
    ...faultsOf(puzzle, isWarmUp),
    ...columnFaults(puzzle),
    ...(seen.has(picture) ? ['it repeats another'] : []),
  ];
  seen.add(picture);
  for (const fault of faults) console.log(`${name}: ${fault}`);
  if (faults.length > 0) faulty++;
  if (process.argv.includes('--judge')) timeJudge(name, puzzle);
}

function columnFaults(puzzle: Puzzle): string[] {
  const reason = reasonOfPuzzle(puzzle);
  if (reason?.lines.better[0] !== puzzle.solution)
    return ['it has no columns: run `npm run puzzles:explain`'];
  try {
    return lineFaults(reason, new LeadProver(PROVER_NODES));
  } catch (error) {
    if (error instanceof TooHard) return ['a reason is too hard for the prover'];
    throw error;
  }
}

function timeJudge(name: string, puzzle: Puzzle): void {
  const line = hintedLine(puzzle);
  for (const [count, { side }] of line.entries()) {
    if (side !== line[0].side) continue;
    for (const move of previews(line[count - 1]?.position ?? positionAfter(puzzle.record))) {
      const began = performance.now();
      const { kind, fault } = judgePuzzle(puzzle, { played: [...line.slice(0, count), move] });
      const took = performance.now() - began;
      judged.moves++;
      if (kind === 'wrong' && (fault ?? 'unproved') === 'unproved') judged.unproved++;
      if (took > judged.slowest) Object.assign(judged, { slowest: took, where: name });
    }
  }
}

const began = performance.now();
for (const [index, { name, puzzle }] of shippedNumbered().entries()) check(name, puzzle, index < WARM_UPS);
for (const { name, puzzle } of shippedDailies()) check(name, puzzle, false);
const seconds = Math.round((performance.now() - began) / 1000);
console.log(`${PUZZLE_COUNT} puzzles and ${DAILY_COUNT} dailies checked in ${seconds} s`);
if (judged.moves > 0) {
  const { moves, unproved, slowest, where } = judged;
  console.log(
    `${moves} moves judged, ${unproved} undecided; the slowest took ${Math.round(slowest)} ms (${where})`,
  );
}
report('puzzles with a fault', faulty, '', { most: 0 });
