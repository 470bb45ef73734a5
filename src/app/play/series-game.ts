import { leadsTo } from '../../core/engine/line-of-play.js';
import { codeToSend } from '../../core/notation/code.js';
import type { OutputFile } from '../../storage/game-files.js';
import { Watched } from '../watched.js';
import type { GameSaver } from './game-saver.js';
import type { GameStore } from './game-store.js';
import { Match } from './match.js';
import { type CodeNews, type Setup, withChanges } from './setup.js';

/** One game of a series. Unlike a trial it is saved and counted, and can be sent to a friend. */
export class SeriesGame extends Watched {
  readonly match: Match;
  readonly saver: GameSaver | undefined;
  private shared: boolean;
  /** Whether the code has been asked for in this run. */
  private wasSent = false;

  /** `outputFile` is a file that keeps this game as well. */
  constructor(
    private readonly opened: Setup,
    private readonly games: GameStore,
    now: () => number,
    outputFile?: OutputFile,
  ) {
    super();
    const { record, origin } = opened;
    this.match = new Match(record, now);
    this.saver = games.saverFor(opened, outputFile);
    this.shared = origin.kind === 'code' || games.isShared(record.id);
    // A friend's moves are kept at once, whether or not they are answered.
    if (origin.kind === 'code' && record.id && !this.saver?.isUpToDate(record)) this.save();
    else if (record.moves.length > 0) this.saver?.writeOutputFile(record);
    this.match.watch(() => this.save());
  }

  /** As it stands now, with any names given since the start. */
  get setup(): Setup {
    return withChanges(this.opened, this.match.record);
  }

  /** Whether the result goes on the high-score board. */
  get counts(): boolean {
    return this.saver !== undefined && this.match.record.counts !== false;
  }

  /** Whether the game has ended again, after an ending that was counted. */
  get isRepeat(): boolean {
    return this.match.ending !== null && this.saver?.isRepeat(this.match.record) === true;
  }

  /** How the code that opened the game compared with its save, until the game goes on. */
  get news(): CodeNews | undefined {
    return this.hasGoneOn ? undefined : this.opened.news;
  }

  /** Whether the game has begun, between people, and has been sent or received. */
  get isByMessage(): boolean {
    const { id, computer } = this.match.record;
    return this.shared && id !== undefined && !computer;
  }

  /** In play by message: whether something has been played here that the friend has yet to see. */
  get isCodeDue(): boolean {
    return this.isByMessage && !leadsTo(this.match.record, this.opened.record);
  }

  get codeDue(): string | undefined {
    return this.isCodeDue ? codeToSend(this.match.record) : undefined;
  }

  /** Whether the friend may be waiting for a code. Not in a game that has only been looked at. */
  get hasCodeToSend(): boolean {
    return this.isByMessage && (this.isCodeDue || this.wasSent || this.news?.kind === 'older');
  }

  /** Returns the game's code. From now on, each move is followed by the next one. */
  send(): string {
    const { record } = this.match;
    this.shared = true;
    this.wasSent = true;
    if (record.id) this.games.markShared(record.id);
    this.changed();
    return codeToSend(record);
  }

  private get hasGoneOn(): boolean {
    const { moves, resigned } = this.match.record;
    return moves !== this.opened.record.moves || resigned !== this.opened.record.resigned;
  }

  private save(): void {
    const { record } = this.match;
    this.saver?.save(record);
    if (this.shared && record.id) this.games.markShared(record.id);
    this.changed();
  }
}
