import { SIDES } from '../../core/engine/board.js';
import type { GameResult } from '../../core/scores/entries.js';
import type { Ledger } from '../../core/scores/ledger.js';
import { isSamePlayer } from '../../core/scores/names.js';
import { ScoreLog } from '../../storage/score-log.js';
import type { Warnings } from '../base/warnings.js';

/** Reads the score log, and adds results to it. What cannot be written is kept, and tried again. */
export class ScoreStore {
  private readonly log: ScoreLog;
  /** By the game's id: the result that the log is to have, or undefined for none. */
  private readonly unwritten = new Map<string, GameResult | undefined>();
  private lastRead: { readonly state: string; readonly ledger: Ledger } | undefined;

  constructor(
    home: string,
    private readonly warnings: Warnings,
    private readonly now: () => number,
  ) {
    this.log = new ScoreLog(home);
  }

  get hasScores(): boolean {
    return this.log.state !== '';
  }

  /** Calls `onChange` when any program changes the scores. Returns the function that stops it. */
  watch(onChange: () => void): () => void {
    return this.log.watch(onChange);
  }

  /** Makes this the game's result, or with none withdraws the one that it has. If the log agrees, nothing is written. */
  setResult(id: string, result: GameResult | undefined): void {
    this.unwritten.delete(id);
    if (!result && !this.read()?.resultOf(id)) return;
    this.unwritten.set(id, result);
    this.flush();
  }

  isUnwritten(id: string | undefined): boolean {
    return id !== undefined && this.unwritten.has(id);
  }

  flush(): void {
    this.warnings.attempt('The result was not counted', () => {
      for (const [id, wanted] of this.unwritten) {
        const counted = this.ledger().resultOf(id);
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

export function haveSameEnding(a: GameResult, b: GameResult): boolean {
  return a.winner === b.winner && SIDES.every((side) => a[side]?.points === b[side]?.points);
}

function haveSameNames(a: GameResult, b: GameResult): boolean {
  return SIDES.every((side) => isSamePlayer(a[side]?.name ?? '', b[side]?.name ?? ''));
}
