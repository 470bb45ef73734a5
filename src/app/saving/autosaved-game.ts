import { otherSide, type Side } from '../../core/engine/board.js';
import { leadsTo, stepsOf } from '../../core/engine/line-of-play.js';
import { peopleIn } from '../../core/engine/players.js';
import { TakeBackFinder } from '../../core/engine/take-backs.js';
import { codeToSend } from '../../core/notation/code.js';
import type { OutputFile } from '../../storage/game-files.js';
import type { Sharing } from '../../storage/shared-games.js';
import { Watched } from '../base/watched.js';
import { asSent, sharingOnSending } from '../by-message/sharing.js';
import { LiveGame } from '../game/live-game.js';
import { type CodeNews, type Doubt, type GameSetup, withChanges } from '../setup/setup.js';
import type { GameSaver } from './game-saver.js';
import type { GameStore } from './game-store.js';

/** One game of a series. Unlike a trial it is saved and counted, and can be sent to a friend. */
export class AutosavedGame extends Watched {
  readonly match: LiveGame;
  readonly saver: GameSaver | undefined;
  /** Undefined until the game is sent or received. */
  private sharing: Sharing | undefined;
  private readonly takeBackFinder: TakeBackFinder;
  /** Whether the code has been asked for in this run. */
  private wasSent = false;
  private actsForFriend = false;
  private isBoardKept = false;

  /** `outputFile` is a file that keeps this game as well. */
  constructor(
    private readonly opened: GameSetup,
    private readonly games: GameStore,
    now: () => number,
    outputFile?: OutputFile,
  ) {
    super();
    const { record } = opened;
    this.match = new LiveGame(record, now);
    this.saver = games.saverFor(opened, outputFile);
    this.sharing = opened.sharing ?? games.sharingOf(record.id);
    this.takeBackFinder = new TakeBackFinder(record);
    this.match.watch(() => this.follow());
    if (opened.doubt) return;
    // A friend's moves are kept at once, whether or not they are answered.
    if (opened.sharing && record.id && !this.saver?.isUpToDate(record)) this.save();
    else if (record.moves.length > 0) this.saver?.writeOutputFile(record);
    if (opened.source) this.saveSharing();
  }

  /** As it stands now, with any names given since the start. */
  get setup(): GameSetup {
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

  /** The question that the code has raised. Nothing is saved while it is open; to play on is to answer no. */
  get doubt(): Doubt | undefined {
    return this.saver?.hasSaved || this.hasGoneOn ? undefined : this.opened.doubt;
  }

  /** Whether it came as the code of a finished game that was not played here, and so counts for nobody. */
  get isForReview(): boolean {
    return this.news?.kind === 'for-review';
  }

  /** Whether the game has begun, between people, and has been sent or received. */
  get isByMessage(): boolean {
    const { id, computer } = this.match.record;
    return this.sharing !== undefined && id !== undefined && !computer;
  }

  /** In play by message, the side that is yours. A game from an older release has none until its next move. */
  get side(): Side | undefined {
    return this.isByMessage ? this.sharing?.side : undefined;
  }

  get isYourTurn(): boolean {
    return this.match.turn === this.side;
  }

  /** The friend's side, while it is their turn. */
  get waitingFor(): Side | undefined {
    const { side } = this;
    return side && this.match.turn === otherSide(side) ? otherSide(side) : undefined;
  }

  /** False for a friend elsewhere, until the player has agreed to act for them. */
  mayActFor(side: Side): boolean {
    return this.actsForFriend || !this.side || side === this.side;
  }

  agreeToActForFriend(): void {
    this.actsForFriend = true;
  }

  /** The sides of the people at this keyboard. */
  get sidesHere(): Side[] {
    return this.side ? [this.side] : peopleIn(this.match.record);
  }

  get mayResign(): Side[] {
    return this.match.mayResign.filter((side) => this.sidesHere.includes(side));
  }

  /** The game's code as it stands. To look at it changes nothing. */
  get code(): string {
    return codeToSend(asSent(this.match.record, this.sharing));
  }

  /** In play by message: whether something has been done here that the friend has yet to see. */
  get isCodeDue(): boolean {
    const { record } = this.match;
    const friendBegins = record.moves.length === 0 && this.waitingFor !== undefined;
    return this.isByMessage && (friendBegins || !leadsTo(record, this.opened.record));
  }

  /** Whether the friend may be waiting for a code. Not in a game that has only been looked at. */
  get hasCodeToSend(): boolean {
    const isFriendBehind = ['older', 'after-end', 'overruled'].includes(this.news?.kind ?? '');
    return this.isByMessage && (this.isCodeDue || this.wasSent || isFriendBehind);
  }

  /** Returns the game's code. From now on, each move is followed by the next one. */
  send(): string {
    if (this.doubt || this.isForReview) return this.code;
    this.sharing ??= sharingOnSending(this.match.record);
    this.wasSent = true;
    this.saveSharing();
    this.changed();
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
    this.changed();
    return name;
  }

  private get hasGoneOn(): boolean {
    const { moves, resigned } = this.match.record;
    return moves !== this.opened.record.moves || resigned !== this.opened.record.resigned;
  }

  private follow(): void {
    const { record } = this.match;
    const takeBacks = this.takeBackFinder.next(record);
    if (this.sharing) {
      const hasMoved = !leadsTo(record, this.opened.record);
      this.sharing = {
        side: this.sharing.side ?? (hasMoved ? sharingOnSending(record).side : undefined),
        takeBacks: [...this.sharing.takeBacks, ...takeBacks],
      };
    }
    this.save();
  }

  private save(): void {
    this.saveSharing();
    this.saver?.save(this.match.record);
    this.changed();
  }

  private saveSharing(): void {
    const { id } = this.match.record;
    if (id && this.sharing) this.games.noteSharing(id, this.sharing);
  }
}
