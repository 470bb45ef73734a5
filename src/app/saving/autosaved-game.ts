import { otherSide, SIDES, type Side } from '../../core/engine/board.js';
import { InputError } from '../../core/engine/error.js';
import { leadsTo, stepsOf } from '../../core/engine/line-of-play.js';
import { samePlayers } from '../../core/engine/players.js';
import { endingOf, type GameRecord } from '../../core/engine/record.js';
import { lastToAct, TakeBackFinder } from '../../core/engine/take-backs.js';
import { codeToSend } from '../../core/notation/code.js';
import { writeRecord } from '../../core/notation/write.js';
import type { NameEdit } from '../../core/scores/ledger.js';
import { type Names, namesAfter } from '../../core/scores/names.js';
import type { OutputFile } from '../../storage/game-files.js';
import { type LocalFacts, type Sharing, sharingFrom } from '../../storage/save-text.js';
import type { GameStatus } from '../by-message/status.js';
import { LiveGame } from '../game/live-game.js';
import { type Ambiguity, type CodeNews, type GameSetup, withChanges } from '../setup/setup.js';
import { asSent, sharingAfterNaming, sharingOnSending } from '../setup/sharing.js';
import type { GameSaver } from './game-saver.js';
import type { GameStore } from './game-store.js';

export const CHANGED_ELSEWHERE = 'this game has gone on in another window, and here it is as it stands';

/** One game of a series. Unlike a trial it is saved and counted, follows other windows, and can be sent to a friend. */
export class AutosavedGame extends LiveGame {
  readonly saver: GameSaver | undefined;
  /** Undefined until the game is sent or received. */
  sharing: Sharing | undefined;
  playedHere: boolean;
  /** Whether it was finished at one keyboard and left. It keeps its result, and playing on makes a game that does not count. */
  isResultFinal: boolean;
  /** How often it has taken over other moves or players from another window. */
  timesCaughtUp = 0;
  private takeBackFinder: TakeBackFinder;
  private nameEditsFollowed: number | undefined;
  /** Whether the code has been asked for in this run. */
  private wasSent = false;
  private isBoardKept = false;

  /** `outputFile` is a file that keeps this game as well. */
  constructor(
    private opened: GameSetup,
    private readonly games: GameStore,
    outputFile?: OutputFile,
  ) {
    super(opened.record, games.now);
    const { record, ambiguity } = opened;
    this.saver = games.saverFor(opened, outputFile);
    this.sharing = opened.sharing;
    this.playedHere = opened.playedHere === true;
    this.isResultFinal = isResultFinalWhenOpened(opened);
    this.takeBackFinder = new TakeBackFinder(record);
    this.followNameEdits();
    if (ambiguity) return;
    // A friend's moves are kept at once, whether or not they are answered.
    if (hasUnsavedChanges(opened) && !this.isResultFinal) this.save();
    if (record.moves.length > 0) this.saver?.writeOutputFile(record);
  }

  /** As it stands now, with any names given since the start. */
  get setup(): GameSetup {
    return withChanges(this.opened, this.record);
  }

  /** Whether its result will count, once someone has played here. */
  get mayCount(): boolean {
    return this.saver !== undefined && this.record.counts !== false;
  }

  override get counts(): boolean {
    return this.mayCount && this.playedHere;
  }

  /** How the code or file that opened the game compared with its save, until the game goes on. */
  get news(): CodeNews | undefined {
    return this.hasGoneOn ? undefined : this.opened.news;
  }

  /** The question that the code has raised. Nothing is saved while it is open; to play on is to answer no. */
  get ambiguity(): Ambiguity | undefined {
    return this.saver?.last || this.hasGoneOn ? undefined : this.opened.ambiguity;
  }

  /** Whether the game has begun, between people, and has been sent or received. */
  get isByMessage(): boolean {
    return this.sharing !== undefined && this.record.id !== undefined;
  }

  /** In play by message, the side that is yours. */
  get side(): Side | undefined {
    return this.isByMessage ? this.sharing?.side : undefined;
  }

  override get friend(): Side | undefined {
    return this.side && otherSide(this.side);
  }

  /** The name that a friend has given the player here, until they move or give their own. */
  get nameFromFriend(): string | undefined {
    const { side, sharing, record, playedHere, turn } = this;
    return side && turn && !playedHere && !sharing?.identities[side]?.nameChanges ? record[side] : undefined;
  }

  /** The game's code as it stands. To look at it changes nothing. */
  get code(): string {
    return codeToSend(asSent(this.record, this.sharing));
  }

  get status(): GameStatus {
    const { ambiguity, news, record, turn } = this;
    if (ambiguity) return { kind: 'ambiguous', ambiguity };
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
    this.catchUp();
    if (this.ambiguity) return this.code;
    const sharing = this.sharing ?? (this.isResultFinal ? undefined : sharingOnSending(this.record));
    if (sharing !== this.sharing) {
      this.sharing = sharing;
      this.save();
    }
    this.wasSent = true;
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

  /** Takes over what has been saved elsewhere, and any rename. True if the moves or the players were not the same. */
  catchUp(): boolean {
    const save = this.saver?.saveMadeElsewhere();
    const isRenamed = this.followNameEdits();
    // Saved now, so that the next code tells the friend of the new name.
    if (!save && isRenamed && this.sharing) this.save();
    if (!save) return false;
    const before = this.record;
    const setup = this.games.setupOf(save);
    const { record } = setup;
    const hasSameSteps = leadsTo(record, before) && leadsTo(before, record);
    this.sharing = setup.sharing;
    this.playedHere = save.playedHere;
    this.isResultFinal = isResultFinalWhenOpened(setup) && (this.isResultFinal || !hasSameSteps);
    this.takeBackFinder = new TakeBackFinder(record);
    if (!hasSameSteps) this.opened = { ...setup, origin: this.opened.origin };
    const isDifferent = !hasSameSteps || !samePlayers(record, before);
    if (isDifferent) this.timesCaughtUp++;
    this.nameEditsFollowed = this.nameEditsFor(record)?.length;
    this.setRecord(hasSameSteps ? { ...record, moves: before.moves } : record);
    if (hasUnsavedChanges(setup)) this.save();
    return isDifferent;
  }

  /** Tries once more to save what could not be saved. */
  leave(): void {
    if (this.saver?.hasFailed(this.record) && !this.catchUp()) this.save();
    else this.games.scores.flush();
  }

  protected override changeSteps(changes: Partial<GameRecord>, isByPerson: boolean): void {
    this.refuseIfBehind();
    const copy = this.isResultFinal && { id: this.newId(), counts: false };
    this.isResultFinal = false;
    this.playedHere ||= isByPerson;
    super.changeSteps({ ...changes, ...copy }, isByPerson);
  }

  protected override update(changes: Partial<GameRecord>): void {
    this.refuseIfBehind();
    const record = { ...this.record, ...changes };
    const takeBacks = this.takeBackFinder.next(record);
    const sharing = sharingAfterNaming(this.sharing, this.record, record);
    const side = sharing?.side ?? (leadsTo(record, this.opened.record) ? undefined : lastToAct(record));
    this.sharing = sharing && { ...sharing, side, takeBacks: [...sharing.takeBacks, ...takeBacks] };
    this.nameEditsFollowed ??= this.nameEditsFor(record)?.length;
    this.save(record);
    this.setRecord(record);
  }

  private get facts(): LocalFacts {
    return { sharing: this.sharing, playedHere: this.playedHere, nameEdits: this.nameEditsFollowed };
  }

  private get hasGoneOn(): boolean {
    const { moves, resigned } = this.record;
    return moves !== this.opened.record.moves || resigned !== this.opened.record.resigned;
  }

  private refuseIfBehind(): void {
    if (this.catchUp()) throw new InputError(CHANGED_ELSEWHERE);
  }

  private save(record: GameRecord = this.record): void {
    if (this.isResultFinal) this.saver?.correctNames(record, this.facts);
    else this.saver?.save(record, this.facts);
  }

  /** Applies the renames and removals that have been made since it last looked. True if they changed a name. */
  private followNameEdits(): boolean {
    const edits = this.nameEditsFor(this.record);
    const names = namesAfter(this.record, edits?.slice(this.nameEditsFollowed ?? edits.length) ?? []);
    this.nameEditsFollowed = edits?.length;
    if (SIDES.every((side) => names[side] === this.record[side])) return false;
    this.sharing = sharingAfterNaming(this.sharing, this.record, names);
    this.setRecord({ ...this.record, ...names });
    return true;
  }

  /** A game with no names need not read the scores. */
  private nameEditsFor({ blue, red }: Names): readonly NameEdit[] | undefined {
    return this.saver && (blue || red) ? this.games.scores.read()?.nameEdits : undefined;
  }
}

/** Whether opening the game changes its save: a friend's code may bring moves, a name or a take-back. */
export function hasUnsavedChanges({ record, origin, save, sharing, ambiguity }: GameSetup): boolean {
  if (ambiguity || !record.id || (!sharing && !(save && origin.kind === 'code'))) return false;
  const isSame = save && writeRecord(record) === writeRecord(save.record);
  return !isSame || JSON.stringify(sharingFrom(sharing)) !== JSON.stringify(sharingFrom(save.sharing));
}

function isResultFinalWhenOpened({ record, save, sharing, isResultFinal }: GameSetup): boolean {
  return isResultFinal ?? (!sharing && endingOf(save?.record ?? record) !== null);
}
