import { expect, test } from '@jest/globals';
import { LeadProver } from '../../../scripts/puzzles/lead-prover.js';
import { lineFaults } from '../../../scripts/puzzles/line-proof.js';
import { columnsTable, tellColumns } from '../../../src/app/reasons/column-messages.js';
import { describeClue, describeReason } from '../../../src/app/reasons/messages.js';
import { explain, explainChoice } from '../../../src/core/computer/reasons/explain.js';
import { reasonFrom } from '../../../src/core/computer/reasons/from-evidence.js';
import { IDEAS } from '../../../src/core/computer/reasons/idea.js';
import { Margins } from '../../../src/core/computer/solver/margins.js';
import { Solver } from '../../../src/core/computer/solver/solver.js';
import { playedOn, previews } from '../../../src/core/engine/game.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { reasonReport } from '../../../src/plain/review-report.js';
import { playedAtRandom, positionOf, WRONG_STOP, wildGame } from '../../support/games.js';
import { textFaults } from '../../support/shown-columns.js';

const margins = (limits) => new Margins(new Solver(4), limits);
const reasonOn = (position, better, worse) => explain(position, better, worse, margins());
const faultsOf = (reason) => [...lineFaults(reason, new LeadProver(20_000_000)), ...textFaults(reason)];
const ANYONE = { players: {} };
const PLAYER = { players: {}, you: 'blue', isPlayed: true };

const STOP = explain(positionAfter(WRONG_STOP, 2), 'c7', 'c8', new Margins(new Solver(16)));
const ROW_FOUR = positionOf('B . . . . ./. . . . . ./. . . . # ./# . 4 5 3 ./. . # # # ./. . . . . R');

test('a mistake is shown as a line and two columns', () => {
  expect(reasonReport(STOP, PLAYER)).toEqual([
    'Right way, wrong stop: c7 lines up row 7, so two slides gain 20, not 11.',
    '        You played c8  Better: c7',
    'you     c8  +11        c7  +11',
    'Red     a7             h8',
    'you     c3             h7  +9',
    'Red     h7  +9         h3  +4',
    'so far  11 to 9        20 to 4',
    'ends    you lose by 5  you win by 1',
    'Best play after the first move.',
  ]);
  expect(STOP.squares).toEqual(['g7', 'h7']);
});

test('the ear gets two sentences, and the columns on request', () => {
  expect(reasonReport(STOP, PLAYER, 'spoken').slice(1)).toEqual([
    'With best play, c8 loses by 5 and c7 wins by 1.',
  ]);
  expect(tellColumns(STOP, PLAYER)[0]).toBe(
    'Best play from c8 would be: you c8 for 11, Red a7, you c3, Red h7 for 9. That is 11 to 9, and in the end you lose by 5.',
  );
});

test('a move that nobody played is not called played, and players go by their names', () => {
  const report = reasonReport(STOP, { players: { blue: 'Ann', red: 'Bo' } }).join('\n');
  expect(report).toMatch(/^Same way, better stop.*Worse: c8.*\nBo +a7.*Ann loses by 5 +Ann wins by 1/s);
  expect(report).not.toMatch(/played|wrong|you/i);
});

test('a reason is plain data, which a worker can send', () => {
  expect(reasonReport(structuredClone(STOP), PLAYER)).toEqual(reasonReport(STOP, PLAYER));
});

test.each([
  [
    'stop',
    'B . . . ./. . . . ./. . 3 5 ./. . . . #/. . # . R',
    '',
    'a3',
    'a2',
    /^Same way, better stop: a3 /,
  ],
  [
    'sweep',
    'B 1 # . ./. . . . ./. . 3 5 ./. . . . #/. . # . R',
    '',
    'a3',
    'b1',
    /^Set up a sweep: a3 .* 8, not 1\.$/,
  ],
  [
    'sacrifice',
    'B -5 5 5/1 . . 2/. . . 3/. . . R',
    'head-start: blue 8',
    'd1',
    'a2',
    /^Sacrifice: d1 pays 5 /,
  ],
  [
    'spoil',
    'B . . 4/3 # # ./# # # ./# # # R',
    '',
    'd1',
    'a2',
    /^Spoil: after a2, Red could take the 4 on d1/,
  ],
  ['block', 'B . . . R/. # . # ./. # 5 # ./. # # # ./. . . . .', '', 'c1', 'b1', /^Block: stand on c1, /],
  [
    undefined,
    'B 2 -5 ./. . # ./. . . ./1 # . R',
    'head-start: blue 4',
    'b1',
    'c1',
    /^c1 pays 5 for mines that b1 keeps off/,
  ],
  [undefined, 'B 3 -5 2/. . . ./. . . ./. R . .', '', 'b1', 'd1', /^d1 burns on a mine, and b1 does not/],
  [
    undefined,
    'B 3 . ./. . . ./1 . . ./. . . R',
    'head-start: red 1\nstall-limit: 1',
    'b1',
    'a2',
    /^b1 takes 3 more than a2, at once/,
  ],
])('the idea is %s on %s', (idea, grid, keys, better, worse, line) => {
  const reason = reasonOn(positionOf(grid, '', keys), better, worse);
  expect({ idea: reason.idea, faults: faultsOf(reason) }).toEqual({ idea, faults: [] });
  expect(describeReason(reason, ANYONE)).toMatch(line);
});

test('columns that show less than half the cost get the number, and no idea', () => {
  const reason = reasonFrom(STOP.position, {
    lines: { better: STOP.lines.better.slice(0, 6), worse: STOP.lines.worse.slice(0, 6) },
    margins: { better: 50, worse: -50 },
  });
  expect(reason).toMatchObject({ turns: 4, showsCost: false, squares: [] });
  expect(reason.idea).toBeUndefined();
  expect(describeReason(reason, ANYONE)).toBe(
    'c7 ends 100 points better than c8, but mostly in the long run.',
  );
});

test('a line that was proved only part of the way shortens both columns', () => {
  const reason = reasonFrom(STOP.position, { ...STOP, lines: { ...STOP.lines, worse: ['c8', 'a7'] } });
  expect(columnsTable(reason, PLAYER).map(([label]) => label)).toEqual(['', 'you', 'Red', 'so far', 'ends']);
});

test('a pass has its own row, so that each side keeps to its rows', () => {
  const reason = reasonOn(positionOf('B . . ./. # 2 ./. # # #/1 # # R', '', 'stall-limit: 4'), 'c1', 'b1');
  expect(columnsTable(reason, ANYONE).slice(1, 3)).toEqual([
    ['Blue', 'b1', 'c1'],
    ['Red', 'pass', 'pass'],
  ]);
  expect(faultsOf(reason)).toEqual([]);
});

test('where nothing is proved, no number, star or column is given', () => {
  const reason = explain(ROW_FOUR, 'd1', 'e1', margins({ nodes: 0 }));
  expect(reasonReport(reason, ANYONE)).toEqual(['d1 looks stronger than e1.']);
  expect(explainChoice(ROW_FOUR, 'd1', margins({ nodes: 0 }))).toBeUndefined();
});

test('whenever the budget runs out, what is shown is still true', () => {
  const shown = new Set();
  for (let nodes = 1; nodes < 100_000; nodes *= 2) {
    const reason = explain(ROW_FOUR, 'd1', 'e1', margins({ nodes }));
    expect({ nodes, faults: faultsOf(reason) }).toEqual({ nodes, faults: [] });
    shown.add(reason.showsCost);
  }
  expect(shown).toEqual(new Set([false, true]));
});

test('on crowded boards, with burns and stalls, every column is perfect and adds up', () => {
  const seen = new Set();
  for (let seed = 0; seed < 80; seed++) {
    const game = playedAtRandom(wildGame(seed, 4 + (seed % 2), 1 + ((seed * 7) % 8)), seed, 4);
    const position = positionAfter(game, game.moves.length - 1);
    const solved = margins();
    const best = solved.bestMove(position).to;
    for (const { to } of previews(position).filter((move) => move.to !== best)) {
      const reason = explain(position, best, to, solved);
      expect({ seed, to, faults: faultsOf(reason) }).toEqual({ seed, to, faults: [] });
      if (reason.squares.length > 0) expect(describeClue({}, reason)).not.toContain(best);
      const cells = columnsTable(reason, ANYONE).slice(1, -2).join(' ');
      for (const word of [reason.idea, ...(cells.match(/burn/g) ?? []), reason.turns]) seen.add(word);
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining([...IDEAS, 'burn', 4, 6]));
});

test('of equally perfect lines, those that show the cost sooner are taken', () => {
  let sooner = 0;
  for (let seed = 0; seed < 40; seed++) {
    const position = positionAfter(wildGame(seed, 5, 6));
    const solved = margins();
    const best = solved.bestMove(position)?.to;
    for (const { to } of previews(position).filter((move) => move.to !== best)) {
      const reason = explain(position, best, to, solved);
      const [better, worse] = [best, to].map((first) => [
        first,
        ...solved.line(playedOn(position, [first])[0].position, 30).map((move) => move.to),
      ]);
      const natural = reasonFrom(position, { lines: { better, worse }, margins: reason.margins });
      const cutOf = ({ showsCost, turns }) => (showsCost ? turns : Infinity);
      expect(cutOf(reason)).toBeLessThanOrEqual(cutOf(natural));
      sooner += Number(cutOf(reason) < cutOf(natural));
    }
  }
  expect(sooner).toBeGreaterThan(0);
});
