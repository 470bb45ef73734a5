import { LeadProver, TooHard } from '../scripts/puzzles/lead-prover.js';
import { claimFaults } from '../scripts/puzzles/reason-proof.js';
import { sentenceFaults } from '../scripts/puzzles/sentence-proof.js';
import { describeReason } from '../src/app/reasons/messages.js';
import { IDEAS } from '../src/core/computer/reasons/idea.js';
import type { Reason } from '../src/core/computer/reasons/reason.js';
import type { MoveReview } from '../src/core/computer/review/move-review.js';
import { wholeReview } from '../src/core/computer/review/review-game.js';
import { report } from './report.js';
import { gameOn } from './review.js';
import { benchSeeds, percent } from './self-play.js';

const GAMES = 100;
/** For one reason. The prover is too slow for some claims about a game's first moves. */
const PROVER_NODES = 3_000_000;

export function reasons(): void {
  reportReasons(benchSeeds(GAMES).flatMap((seed, number) => wholeReview(gameOn(seed, number))));
}

function reportReasons(moveReviews: readonly MoveReview[]): void {
  const taught = moveReviews.filter(({ mistake }) => mistake === 'clear').map(({ reason }) => reason);
  const count = `${taught.length} mistakes`;
  const share = (test: (reason?: Reason) => unknown): number =>
    percent(taught.map((each) => Boolean(test(each))));
  report(
    'mistakes worth teaching with a proved reason',
    share((reason) => reason?.idea),
    '%',
    { least: 90 },
    count,
  );
  report(
    '  with a claim about stars',
    share((reason) => reason?.claims.length),
    '%',
  );
  for (const idea of IDEAS)
    report(
      `  ${idea}`,
      share((reason) => reason?.idea === idea),
      '%',
    );

  const all = moveReviews.flatMap(({ reason }) => reason ?? []);
  const claiming = all.filter(({ claims }) => claims.length > 0);
  check('words', all, (reason) => sentenceFaults(describeReason({}, reason), reason));
  check('claims', claiming, claimFaults);
}

function check(
  what: string,
  all: readonly Reason[],
  faultsOf: (reason: Reason, prover: LeadProver) => string[],
): void {
  let [faulty, tooHard] = [0, 0];
  for (const reason of all) {
    try {
      const faults = faultsOf(reason, new LeadProver(PROVER_NODES));
      for (const fault of faults) console.log(`  ${fault}`);
      if (faults.length > 0) faulty++;
    } catch (error) {
      if (!(error instanceof TooHard)) throw error;
      tooHard++;
    }
  }
  report(`reasons whose ${what} are false`, faulty, '', { most: 0 }, `${all.length} reasons`);
  report('  too hard for the prover', tooHard, '', { most: 0 });
}
