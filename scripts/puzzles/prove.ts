// Proves every shipped puzzle and its explanation again. With `--judge`, it also times the judge on every move
// open to a player who has followed the hints so far.

import { report } from '../../bench/report.js';
import { percent } from '../../bench/self-play.js';
import { previews } from '../../src/core/engine/game.js';
import { positionAfter } from '../../src/core/engine/record.js';
import { DAILY_COUNT } from '../../src/core/training/puzzles/collection.js';
import { PUZZLE_COUNT } from '../../src/core/training/puzzles/grades.js';
import { judgePuzzle } from '../../src/core/training/puzzles/judge.js';
import type { Puzzle } from '../../src/core/training/puzzles/puzzle.js';
import { type Checked, checkExplanation } from './explanation-proof.js';
import { faultsOf, hintedLine, WARM_UPS } from './proof.js';
import { shippedDailies, shippedNumbered } from './shipped.js';

const judged = { moves: 0, unproved: 0, slowest: 0, where: '' };
const seen = new Set<string>();
const explained: Checked[] = [];
let faulty = 0;

function check(name: string, puzzle: Puzzle, isWarmUp: boolean): void {
  const { grid, pieces } = positionAfter(puzzle.record);
  const picture = JSON.stringify([grid, pieces]);
  const checked = checkExplanation(puzzle);
  explained.push(checked);
  const faults = [
    ...faultsOf(puzzle, isWarmUp),
    ...checked.faults,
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
console.log(`${PUZZLE_COUNT} puzzles and ${DAILY_COUNT} dailies checked in ${seconds} s`);
if (judged.moves > 0) {
  const { moves, unproved, slowest, where } = judged;
  console.log(
    `${moves} moves judged, ${unproved} undecided; the slowest took ${Math.round(slowest)} ms (${where})`,
  );
}
const hints = explained.slice(0, PUZZLE_COUNT).map(({ firstHint }) => firstHint);
const mostShared = Math.max(...hints.map((hint) => hints.filter((each) => each === hint).length));
const [ideas, moves] = (['laterIdeas', 'laterMoves'] as const).map((key) =>
  explained.reduce((sum, checked) => sum + checked[key], 0),
);
report('puzzles with a fault', faulty, '', { most: 0 });
report('puzzles with a short reason', percent(explained.map(({ isShort }) => isShort)), '%', { least: 95 });
report('numbered puzzles that share one first hint', mostShared, '', { most: 15 });
report(
  'later hints that give an idea first',
  (100 * ideas) / (ideas + moves),
  '%',
  {},
  `${ideas + moves} hints`,
);
