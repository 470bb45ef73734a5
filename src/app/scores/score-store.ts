import { SIDES, type Side } from '../../core/engine/board.js';
import { levelOf } from '../../core/engine/players.js';
import { endingOf, type GameRecord, positionAfter } from '../../core/engine/record.js';
import { headStartOf } from '../../core/engine/start.js';
import type { GameResult } from '../../core/scores/entries.js';
import { type Ledger, withNames } from '../../core/scores/ledger.js';
import { mondayAt } from '../../core/scores/monday.js';
import { isSamePlayer, type Names } from '../../core/scores/names.js';
import { fileExists } from '../../storage/game-files.js';
import { ScoreLog } from '../../storage/score-log.js';
import type { Warnings } from '../base/warnings.js';

/** Keeps the score log in step with the games. What cannot be written is kept, and tried again. */
export class ScoreStore {
  private readonly log: ScoreLog;
  /** By the game's id: how to get its result from the one that the log holds. */
  private readonly unwritten = new Map<string, (counted: GameResult | undefined) => GameResult | undefined>();
  private lastRead: { readonly state: string; readonly ledger: Ledger } | undefined;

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

  /** Counts the game with the ending and the names that it has now. */
  count(id: string, record: GameRecord, byMessage: boolean): void {
    const result = { ...resultOf(record), monday: mondayAt(this.now()), byMessage: byMessage || undefined };
    // A game whose names are corrected stays on the day that it ended.
    if (result.blue || result.red)
      this.change(id, (counted) =>
        counted && haveSameEnding(counted, result) ? withNames(counted, record) : result,
      );
  }

  /** Moves a counted game's points to these people, and changes nothing else. */
  correctNames(id: string, names: Names): void {
    this.change(id, (counted) => counted && withNames(counted, names));
  }

  /** Gives a counted game the ending and the names of the record. It stays on the day that it ended. */
  correctResult(id: string, record: GameRecord): void {
    this.change(id, (counted) => counted && { ...counted, ...resultOf(record) });
  }

  withdraw(id: string): void {
    this.unwritten.delete(id);
    if (this.read()?.resultOf(id)) this.change(id, () => undefined);
  }

  isUnwritten(id: string | undefined): boolean {
    return id !== undefined && this.unwritten.has(id);
  }

  flush(): void {
    this.warnings.attempt('The result was not counted', () => {
      for (const [id, resultFrom] of this.unwritten) {
        const counted = this.ledger().resultOf(id);
        const wanted = resultFrom(counted);
        const at = this.now();
        if (wanted && !(counted && haveSameEnding(counted, wanted) && haveSameNames(counted, wanted)))
          this.log.add({ type: 'result', at, id, ...wanted });
        else if (counted && !wanted) this.log.add({ type: 'withdrawal', at, id });
        this.unwritten.delete(id);
      }
    });
  }

  /** Undefined, with a warning, if the scores cannot be read. */
  read(): Ledger | undefined {
    return this.warnings.attempt('The scores cannot be read', () => this.ledger());
  }

  private change(id: string, resultFrom: (counted: GameResult | undefined) => GameResult | undefined): void {
    this.unwritten.set(id, resultFrom);
    this.flush();
  }

  /** Read afresh whenever the file has changed. */
  private ledger(): Ledger {
    const { state } = this.log;
    if (state === this.lastRead?.state) return this.lastRead.ledger;
    const { ledger, warning } = this.log.read();
    this.warnings.set('damaged scores', warning);
    this.lastRead = { state, ledger };
    return ledger;
  }
}

function resultOf(record: GameRecord): GameResult {
  const [blue, red] = SIDES.map((side) =>
    levelOf(record, side) ? undefined : { name: record[side], points: pointsWon(record, side) },
  );
  return { winner: endingOf(record)?.winner ?? null, blue, red };
}

function haveSameEnding(a: GameResult, b: GameResult): boolean {
  return a.winner === b.winner && SIDES.every((side) => a[side]?.points === b[side]?.points);
}

function haveSameNames(a: GameResult, b: GameResult): boolean {
  return SIDES.every((side) => isSamePlayer(a[side]?.name ?? '', b[side]?.name ?? ''));
}

/** What a game adds to a player's total. A head start was lent, not won. A burnt piece is on 0 or less, and counts 0. */
export function pointsWon(record: GameRecord, side: Side): number {
  return Math.max(0, positionAfter(record).scores[side] - headStartOf(record, side));
}
