import type { GameRecord } from '../../core/engine/record.js';
import type { GameResult } from '../../core/scores/entries.js';
import { mondayAt } from '../../core/scores/monday.js';
import { isLogged, ladderGame } from '../progress/ladder.js';
import type { ProgressStore } from '../progress/progress-store.js';
import { haveSameEnding, type ScoreStore } from '../scores/score-store.js';
import { Tally } from '../scores/tally.js';
import type { GameSetup } from '../setup/setup.js';
import { counts, resultToCount } from './what-counts.js';

/** The only writer of results: to the score log, to the ladder in the progress log, and to the tally of this run. */
export class Recorder {
  readonly tally = new Tally();

  /** In `practice` the score log is left alone, and the progress store writes nothing. */
  constructor(
    private readonly scores: ScoreStore,
    private readonly progress: ProgressStore,
    private readonly practice: boolean,
    private readonly now: () => number,
  ) {}

  /** Makes both logs and the tally agree with the game: its result is added, replaced or withdrawn. */
  record(game: GameSetup): void {
    const { record, isResultFinal } = game;
    if (!record.id || !counts(game)) return;
    if (!this.practice) this.scores.setResult(record.id, this.resultToLog(record.id, game));
    if (isResultFinal) return;
    if (record.computer) this.recordLadder(record.id, record);
    this.tally.count(record.id, record, game.firstGame);
  }

  private resultToLog(id: string, { record, sharing, isResultFinal }: GameSetup): GameResult | undefined {
    const result = resultToCount(record);
    const ledger = result && this.scores.read();
    const counted = ledger?.resultOf(id);
    // A final result is only corrected. If it is no longer in the log, it is not put back.
    if (!result || isResultFinal) return counted && { ...counted, ...result };
    // An ending that the game has had before keeps its day, and with it any Monday bonus.
    const earlier = ledger?.resultsEverOf(id).find((each) => haveSameEnding(each, result));
    return { ...result, monday: earlier ? earlier.monday : mondayAt(this.now()), byMessage: sharing && true };
  }

  private recordLadder(id: string, record: GameRecord): void {
    const { progress } = this;
    if (isLogged(progress.read(), record)) return;
    const game = ladderGame(record);
    if (game) progress.add({ type: 'ladder', ...game });
    else if (progress.read().ladder.get(id)) progress.add({ type: 'withdrawn', game: id });
  }
}
