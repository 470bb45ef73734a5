// Proves every shipped puzzle and its explanation again. With `--judge`, it also times the judge on every move
// open to a player who has followed the hints so far.
import { previews } from '../../src/core/engine/game.js';
import { positionAfter } from '../../src/core/engine/record.js';
import { DAILY_COUNT, PUZZLE_COUNT } from '../../src/core/training/puzzles/collection.js';
import { judgePuzzle } from '../../src/core/training/puzzles/judge.js';
import type { Puzzle } from '../../src/core/training/puzzles/puzzle.js';
import { explanationFaults } from './explanation-proof.js';
import { faultsOf, hintedLine, WARM_UPS } from './proof.js';
import { shippedDailies, shippedNumbered } from './shipped.js';

const judged = { moves: 0, unproved: 0, slowest: 0, where: '' };
const seen = new Set<string>();
let faulty = 0;

function check(name: string, puzzle: Puzzle, isWarmUp: boolean): void {
  const { grid, pieces } = positionAfter(puzzle.record);
  const picture = JSON.stringify([grid, pieces]);
  const faults = [
    ...faultsOf(puzzle, isWarmUp),
    ...explanationFaults(puzzle),
    ...(seen.has(picture) ? ['it repeats another'] : []),
  ];
  seen.add(picture);
  for (const fault of faults) console.log(`${name}: ${fault}`);
  if (faults.length > 0) faulty++;
  if (process.argv.includes('--judge')) timeJudge(name, puzzle);
}

function timeJudge(name: string, puzzle: Puzzle): void {
  const line = hintedLine(puzzle);
  for (const [count, { side }] of line.entries()) {
    if (side !== line[0].side) continue;
    for (const move of previews(line[count - 1]?.position ?? positionAfter(puzzle.record))) {
      const began = performance.now();
      const { kind, fault } = judgePuzzle(puzzle, [...line.slice(0, count), move]);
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
console.log(`${PUZZLE_COUNT} puzzles and ${DAILY_COUNT} dailies checked in ${seconds} s: ${faulty} faulty`);
if (judged.moves > 0) {
  const { moves, unproved, slowest, where } = judged;
  console.log(
    `${moves} moves judged, ${unproved} undecided; the slowest took ${Math.round(slowest)} ms (${where})`,
  );
}
process.exitCode = faulty > 0 ? 1 : 0;
