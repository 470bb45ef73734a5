import { otherSide, SIDES, type Side } from '../../core/engine/board.js';
import { leadsTo, stepsOf } from '../../core/engine/line-of-play.js';
import { endingOf, type GameRecord } from '../../core/engine/record.js';
import { lastToAct, TakeBackFinder } from '../../core/engine/take-backs.js';
import { codeToSend } from '../../core/notation/code.js';
import { type Duel, duelOf, secondGameId } from '../../core/scores/duel.js';
import type { Names } from '../../core/scores/names.js';
import type { OutputFile } from '../../storage/game-files.js';
import type { Sharing } from '../../storage/save-text.js';
import type { GameStatus } from '../by-message/status.js';
import { type Cause, LiveGame } from '../game/live-game.js';
import {
  type Ambiguity,
  asFirstSent,
  type CodeNews,
  type GameSetup,
  withChanges,
  withNames,
  withoutRememberedNames,
} from '../setup/setup.js';
import { asSent, sideOnSending, timesNamed, withNameGiven } from '../setup/sharing.js';
import type { GameSaver } from './game-saver.js';
import type { GameStore } from './game-store.js';
import { counts } from './what-counts.js';

/** One game of a series. Unlike a trial it is saved and counted, and can be sent to a friend. */
export class AutosavedGame extends LiveGame {
  readonly saver: GameSaver | undefined;
  /** The game as it stands now. */
  setup: GameSetup;
  private readonly takeBackFinder: TakeBackFinder;
  /** The game as it was when its code was last asked for in this run. */
  private sentRecord: GameRecord | undefined;
  private isBoardKept = false;

  /** `outputFile` is a file that keeps this game as well. */
  constructor(
    private readonly opened: GameSetup,
    private readonly games: GameStore,
    outputFile?: OutputFile,
  ) {
    super(opened.record, games.now);
    this.saver = games.saverFor(opened, outputFile);
    const { record, sharing, isResultFinal = !sharing && endingOf(record) !== null } = opened;
    this.setup = games.withRenames({ ...opened, isResultFinal });
    this.takeBackFinder = new TakeBackFinder(record);
  }

  /** Undefined until the game is sent or received. */
  get sharing(): Sharing | undefined {
    return this.setup.sharing;
  }

  /** Whether its result will go on the high-score board, once someone has played here. */
  get mayCount(): boolean {
    return this.saver !== undefined && counts({ record: this.record, playedHere: true });
  }

  override get counts(): boolean {
    return this.saver !== undefined && counts(this.setup);
  }

  override get duel(): Duel | undefined {
    return duelOf(this.setup.firstGame, this.record);
  }

  override get beginsDuel(): boolean {
    return (
      !this.duel &&
      !this.setup.isDuelOver &&
      !this.lacksFirstEnding &&
      counts(this.turn ? { ...this.setup, playedHere: true } : this.setup)
    );
  }

  /** Whether this is a rematch whose first game has not ended here, as when a friend has not sent its last move. */
  get lacksFirstEnding(): boolean {
    const { firstGame } = this.setup;
    return this.isByMessage && firstGame !== undefined && !endingOf(firstGame);
  }

  /** Whether the game has ended in a way that the friend may not have been sent. */
  get hasUnsentEnding(): boolean {
    return this.ending !== null && this.status.kind === 'code-to-send' && this.sentRecord !== this.record;
  }

  /** How the code or file that opened the game compared with its save, until the game goes on. */
  get news(): CodeNews | undefined {
    return this.hasGoneOn ? undefined : this.opened.news;
  }

  /** Set while the player has yet to say which game the code belongs to. Playing on makes it a game of its own. */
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

  /** The side that would be yours, if sending the code now made this a game by message. */
  get sideOnSending(): Side | undefined {
    return this.sharing || this.setup.isResultFinal || this.ambiguity
      ? undefined
      : sideOnSending(this.record);
  }

  /** The game's code as it stands. To look at it changes nothing. */
  get code(): string {
    const { record, sharing } = this.sideOnSending ? withoutRememberedNames(this.setup) : this.setup;
    return codeToSend(asSent(record, sharing));
  }

  get status(): GameStatus {
    const { ambiguity, news, record, turn, opened } = this;
    if (ambiguity) return { kind: 'ambiguous', ambiguity };
    if (news?.kind === 'for-review') return { kind: 'for-review' };
    if (!this.isByMessage) return { kind: 'nothing-to-send' };
    const waitingFor = turn === this.friend ? turn : undefined;
    const hasActed = !leadsTo(record, opened.record);
    if (turn === this.side && !hasActed) return { kind: 'your-move' };
    const isFriendBehind = ['older', 'after-end', 'overruled'].includes(news?.kind ?? '');
    const hasNewName = timesNamed(this.sharing) > timesNamed(opened.save?.sharing ?? opened.sharing);
    const isInvitation = record.moves.length === 0;
    if (hasActed || hasNewName || isFriendBehind || isInvitation || this.sentRecord)
      return { kind: 'code-to-send', code: this.code, waitingFor };
    return waitingFor ? { kind: 'waiting', code: this.code, waitingFor } : { kind: 'nothing-to-send' };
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

  /** Returns the game's code. From now on, each move is followed by the next one. */
  send(ownName?: Names): string {
    if (this.sideOnSending) this.store(asFirstSent(this.setup, ownName), { isRecorded: false });
    this.sentRecord = this.record;
    this.changed();
    return this.code;
  }

  /** Names that are chosen for this game. Throws an `InputError` if one person would be on both sides. */
  override setPlayers(names: Names): void {
    const remembered = this.setup.remembered?.filter((side) => !(side in names));
    this.store({ ...withNames(this.games.withRenames(this.setup), names), remembered }, { isRecorded: true });
  }

  /** In a game by message: the answer of the person here, which counts as given even if it changes nothing. */
  giveOwnName(name: Names): void {
    const { sharing } = this;
    this.store(
      { ...withNames(this.setup, name), sharing: sharing && withNameGiven(sharing) },
      { isRecorded: true },
    );
  }

  /** For a game that has not begun: its names, and which of them nobody has chosen for it. */
  presetNames(names: Names, remembered: readonly Side[]): void {
    this.setWithoutSaving(this.games.withRenames({ ...withNames(this.setup, names), remembered }));
  }

  /** Shows the names after any `scores rename` or `scores remove`. The next save has them too. */
  followRenames(): void {
    this.setWithoutSaving(this.games.withRenames(this.setup));
  }

  /** Keeps what a code or a flag has brought: moves, a take-back or a name. */
  keepChangesFromOpening(): void {
    if (this.games.hasUnsavedChanges(this.opened)) this.store(this.setup, { isRecorded: true });
    else if (this.record.moves.length > 0 && !this.ambiguity) this.saver?.writeOutputFile(this.record);
  }

  /** Tries once more to save what is not saved. */
  leave(): void {
    const needsSaving = this.saver?.needsSavingAgain(this.record);
    this.games.scores.flush();
    if (needsSaving) this.saver?.save(this.setup);
  }

  protected override update(changes: Partial<GameRecord>, cause: Cause): void {
    const before = this.games.withRenames(this.setup);
    const isResultFinal = cause === 'help' && before.isResultFinal;
    // A final result stays as it is, so play goes on in a copy.
    const copy = before.isResultFinal && !isResultFinal && { id: this.newId(), counts: false };
    const { record } = withChanges(before, { ...changes, ...copy });
    const takeBacks = this.takeBackFinder.next(record);
    const sharing = before.sharing && {
      ...before.sharing,
      side: before.sharing.side ?? (leadsTo(record, this.opened.record) ? undefined : lastToAct(record)),
      takeBacks: [...before.sharing.takeBacks, ...takeBacks],
    };
    const playedHere = before.playedHere || cause === 'play';
    const isRecorded = cause === 'play' || cause === 'undo or redo' || endingOf(record) !== null;
    this.store({ ...before, record, sharing, playedHere, isResultFinal }, { isRecorded });
  }

  protected override newId(): string {
    const { firstGame } = this.setup;
    return firstGame && this.duel && !this.record.id ? secondGameId(firstGame) : super.newId();
  }

  private get hasGoneOn(): boolean {
    const { moves, resigned } = this.record;
    return moves !== this.opened.record.moves || resigned !== this.opened.record.resigned;
  }

  /** Saves the game. If it `isRecorded`, the logs and the tally are made to agree with it too. */
  private store(changed: GameSetup, { isRecorded }: { isRecorded: boolean }): void {
    const game = this.games.withRenames(changed);
    const recordResult = isRecorded ? (): void => this.games.recorder.record(game) : undefined;
    if (this.saver) this.saver.save(game, recordResult);
    else recordResult?.();
    this.setup = game;
    this.setRecord(game.record);
  }

  private setWithoutSaving(game: GameSetup): void {
    const hasOtherNames = SIDES.some((side) => game.record[side] !== this.record[side]);
    this.setup = hasOtherNames ? game : { ...game, record: this.record };
    if (hasOtherNames) this.setRecord(game.record);
  }
}
