import { otherSide, type Side } from '../../core/engine/board.js';
import { leadsTo, stepsOf } from '../../core/engine/line-of-play.js';
import { peopleIn } from '../../core/engine/players.js';
import { TakeBackFinder } from '../../core/engine/take-backs.js';
import { codeToSend } from '../../core/notation/code.js';
import type { OutputFile } from '../../storage/game-files.js';
import type { Sharing } from '../../storage/shared-games.js';
import { asSent, sharingOnSending } from '../by-message/sharing.js';
import type { GameStatus } from '../by-message/status.js';
import { LiveGame } from '../game/live-game.js';
import { type CodeNews, type Doubt, type GameSetup, withChanges } from '../setup/setup.js';
import type { GameSaver } from './game-saver.js';
import type { GameStore } from './game-store.js';

/** One game of a series. Unlike a trial it is saved and counted, and can be sent to a friend. */
export class AutosavedGame extends LiveGame {
  readonly saver: GameSaver | undefined;
  /** Undefined until the game is sent or received. */
  private sharing: Sharing | undefined;
  private readonly takeBackFinder: TakeBackFinder;
  /** Whether the code has been asked for in this run. */
  private wasSent = false;
  private isBoardKept = false;

  /** `outputFile` is a file that keeps this game as well. */
  constructor(
    private readonly opened: GameSetup,
    private readonly games: GameStore,
    now: () => number,
    outputFile?: OutputFile,
  ) {
    super(opened.record, now);
    const { record } = opened;
    this.saver = games.saverFor(opened, outputFile);
    this.sharing = opened.sharing ?? games.sharingOf(record.id);
    this.takeBackFinder = new TakeBackFinder(record);
    if (opened.doubt) return;
    // A friend's moves are kept at once, whether or not they are answered.
    if (opened.sharing && record.id && !this.saver?.isUpToDate(record)) this.save();
    else if (record.moves.length > 0) this.saver?.writeOutputFile(record);
    if (opened.source) this.saveSharing();
  }

  /** As it stands now, with any names given since the start. */
  get setup(): GameSetup {
    return withChanges(this.opened, this.record);
  }

  override get counts(): boolean {
    return this.saver !== undefined && this.record.counts !== false;
  }

  /** Whether the game has ended again, after an ending that was counted. */
  get isRepeat(): boolean {
    return this.ending !== null && this.saver?.isRepeat(this.record) === true;
  }

  /** How the code that opened the game compared with its save, until the game goes on. */
  get news(): CodeNews | undefined {
    return this.hasGoneOn ? undefined : this.opened.news;
  }

  /** The question that the code has raised. Nothing is saved while it is open; to play on is to answer no. */
  get doubt(): Doubt | undefined {
    return this.saver?.hasSaved || this.hasGoneOn ? undefined : this.opened.doubt;
  }

  /** Whether the game has begun, between people, and has been sent or received. */
  get isByMessage(): boolean {
    const { id, computer } = this.record;
    return this.sharing !== undefined && id !== undefined && !computer;
  }

  /** In play by message, the side that is yours. A game from an older release has none until its next move. */
  get side(): Side | undefined {
    return this.isByMessage ? this.sharing?.side : undefined;
  }

  override get friend(): Side | undefined {
    return this.side && otherSide(this.side);
  }

  /** The sides of the people at this keyboard. */
  get sidesHere(): Side[] {
    return this.side ? [this.side] : peopleIn(this.record);
  }

  /** The game's code as it stands. To look at it changes nothing. */
  get code(): string {
    return codeToSend(asSent(this.record, this.sharing));
  }

  get status(): GameStatus {
    const { doubt, news, record, turn } = this;
    if (doubt) return { kind: 'in-doubt', doubt };
    if (news?.kind === 'for-review') return { kind: 'for-review' };
    if (!this.isByMessage) return { kind: 'nothing-to-send' };
    const waitingFor = turn === this.friend ? turn : undefined;
    const hasActed = !leadsTo(record, this.opened.record);
    if (turn === this.side && !hasActed) return { kind: 'your-move' };
    const isFriendBehind = ['older', 'after-end', 'overruled'].includes(news?.kind ?? '');
    const isInvitation = record.moves.length === 0;
    if (hasActed || isFriendBehind || isInvitation || this.wasSent)
      return { kind: 'code-to-send', code: this.code, waitingFor };
    return waitingFor ? { kind: 'waiting', code: this.code, waitingFor } : { kind: 'nothing-to-send' };
  }

  /** Returns the game's code. From now on, each move is followed by the next one. */
  send(): string {
    if (this.doubt || this.news?.kind === 'for-review') return this.code;
    this.sharing ??= sharingOnSending(this.record);
    this.wasSent = true;
    this.saveSharing();
    super.changed();
    return this.code;
  }

  /** Whether the board came by itself in a code, and has yet to be kept. */
  get mayKeepBoard(): boolean {
    const { origin, record, sharing } = this.opened;
    const isBoard = origin.kind === 'code' && !sharing && stepsOf(record).length === 0;
    return isBoard && this.saver !== undefined && !this.isBoardKept;
  }

  /** Keeps the board among one's own, and returns its name. Undefined, with a warning, if that fails. */
  keepBoard(): string | undefined {
    const name = this.saver && this.games.keepBoard(this.opened.record);
    this.isBoardKept = name !== undefined;
    super.changed();
    return name;
  }

  private get hasGoneOn(): boolean {
    const { moves, resigned } = this.record;
    return moves !== this.opened.record.moves || resigned !== this.opened.record.resigned;
  }

  protected override changed(): void {
    const { record } = this;
    const takeBacks = this.takeBackFinder.next(record);
    if (this.sharing) {
      const hasMoved = !leadsTo(record, this.opened.record);
      this.sharing = {
        side: this.sharing.side ?? (hasMoved ? sharingOnSending(record).side : undefined),
        takeBacks: [...this.sharing.takeBacks, ...takeBacks],
      };
    }
    this.save();
    super.changed();
  }

  private save(): void {
    this.saveSharing();
    this.saver?.save(this.record);
  }

  private saveSharing(): void {
    const { id } = this.record;
    if (id && this.sharing) this.games.noteSharing(id, this.sharing);
  }
}
