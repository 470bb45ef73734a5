import { SIDES, type Side } from '../../core/engine/board.js';
import { levelOf } from '../../core/engine/players.js';
import { endingOf, type GameRecord, positionAfter } from '../../core/engine/record.js';
import { headStartOf } from '../../core/engine/start.js';
import type { Finish, GameEntry } from '../../core/scores/entries.js';
import type { Ledger } from '../../core/scores/ledger.js';
import { mondayAt } from '../../core/scores/monday.js';
import { stateOf } from '../../storage/files.js';
import { fileExists } from '../../storage/game-files.js';
import { ScoreLog, type Scores } from '../../storage/score-log.js';
import type { Warnings } from '../base/warnings.js';

/** Counts finished games. A result that cannot be written is kept, and tried again. */
export class ScoreStore {
  private readonly log: ScoreLog;
  private readonly unwritten: GameEntry[] = [];
  /** The last entry that was the first for its game. */
  private first: GameEntry | undefined;
  private lastRead: { readonly state: string; readonly ledger: Ledger } | undefined;
  private repeated: string | undefined;

  constructor(
    home: string,
    private readonly warnings: Warnings,
    private readonly now: () => number,
  ) {
    this.log = new ScoreLog(home);
  }

  get hasScores(): boolean {
    return fileExists(this.log.file);
  }

  /** Calls `onChange` when any program changes the scores. Returns the function that stops it. */
  watch(onChange: () => void): () => void {
    return this.log.watch(onChange);
  }

  /** Counting a game again is harmless: the ledger keeps its first result. */
  count(record: GameRecord, id: string): void {
    const at = this.now();
    const result = endingOf(record);
    const finishOf = (side: Side): Finish | undefined =>
      levelOf(record, side) ? undefined : { name: record[side], points: pointsWon(record, side) };
    const [blue, red] = SIDES.map(finishOf);
    this.repeated = undefined;
    if (result && record.counts !== false && (blue || red)) {
      this.unwritten.push({ type: 'game', at, id, winner: result.winner, blue, red, monday: mondayAt(at) });
    }
    this.flush();
  }

  /** Whether this game, when it was last counted, had been counted before with another ending or in another run. */
  wasRepeat(id: string | undefined): boolean {
    return id !== undefined && this.repeated === id;
  }

  /** Whether a named player's points from this game have yet to reach the disk. */
  hasUnwrittenResult(id: string | undefined): boolean {
    return this.unwritten.some((entry) => entry.id === id && (entry.blue?.name || entry.red?.name));
  }

  flush(): void {
    if (this.unwritten.length === 0) return;
    this.warnings.attempt('The result was not counted', () => {
      for (; this.unwritten.length > 0; this.unwritten.shift()) this.write(this.unwritten[0]);
    });
  }

  /** Read afresh whenever the file has changed. Undefined, with a warning, if it cannot be read. */
  read(): Ledger | undefined {
    const state = stateOf(this.log.file);
    if (state === this.lastRead?.state) return this.lastRead.ledger;
    const ledger = this.warnings.attempt('The scores cannot be read', () =>
      this.warnOfDamage(this.log.read()),
    );
    this.lastRead = ledger && { state, ledger };
    return ledger;
  }

  private write(entry: GameEntry): void {
    if (!this.warnOfDamage(this.log.count(entry)).hasCounted(entry.id)) this.first = entry;
    if (!this.first || summaryOf(this.first) !== summaryOf(entry)) this.repeated = entry.id;
  }

  private warnOfDamage({ ledger, warning }: Scores): Ledger {
    this.warnings.set('damaged scores', warning);
    return ledger;
  }
}

function summaryOf({ id, winner, blue, red }: GameEntry): string {
  return [id, winner, blue?.points, red?.points].join();
}

/** What a game adds to a player's total. A head start was lent, not won. A burnt piece is on 0 or less, and counts 0. */
export function pointsWon(record: GameRecord, side: Side): number {
  return Math.max(0, positionAfter(record).scores[side] - headStartOf(record, side));
}
