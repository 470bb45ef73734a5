import { lineFaults } from '../scripts/puzzles/line-proof.js';
import { shippedDailies, shippedNumbered } from '../scripts/puzzles/shipped.js';
import { describeReason } from '../src/app/reasons/messages.js';
import { IDEAS } from '../src/core/computer/reasons/idea.js';
import type { Reason } from '../src/core/computer/reasons/reason.js';
import { wholeReview } from '../src/core/computer/review/review-game.js';
import { Margins } from '../src/core/computer/solver/margins.js';
import { Solver } from '../src/core/computer/solver/solver.js';
import { reasonOfPuzzle } from '../src/core/training/puzzles/puzzle.js';
import { median, report } from './report.js';
import { gameOn } from './review.js';
import { benchSeeds, percent } from './self-play.js';

const GAMES = 100;
const MEGABYTES = 32;

export function reasons(): void {
  const moveReviews = benchSeeds(GAMES).flatMap((seed, number) => wholeReview(gameOn(seed, number)));
  const taught = moveReviews.flatMap(({ mistake, reason }) => (mistake === 'clear' && reason) || []);
  const puzzles = [...shippedNumbered(), ...shippedDailies()].flatMap(
    ({ puzzle }) => reasonOfPuzzle(puzzle) ?? [],
  );
  reportShares('mistakes worth teaching', taught, 90);
  reportShares('puzzles', puzzles);

  const all = [...moveReviews.flatMap(({ reason }) => (reason?.margins ? reason : [])), ...puzzles];
  // Each gets a new table, so that no proof of the review's is taken on trust.
  const faults = all.flatMap((reason) => lineFaults(reason, new Margins(new Solver(MEGABYTES))));
  for (const fault of faults) console.log(`  ${fault}`);
  report(
    'columns with an imperfect move or a wrong end',
    faults.length,
    '',
    { most: 0 },
    `${2 * all.length} columns`,
  );
  const words = all.map(
    (reason) => describeReason(reason, { players: {}, isPlayed: true }).split(' ').length,
  );
  report('words in the line, most', Math.max(...words), '', { most: 20 }, `median ${median(words)}`);
}

function reportShares(what: string, all: readonly Reason[], least?: number): void {
  const shown = percent(all.map(({ showsCost }) => showsCost));
  report(`${what} showing half the cost`, shown, '%', least ? { least } : {}, `of ${all.length}`);
  report('  in four turns', percent(all.map(({ showsCost, turns }) => showsCost && turns <= 4)), '%');
  for (const idea of IDEAS) report(`  ${idea}`, percent(all.map((reason) => reason.idea === idea)), '%');
}
