import { playOut } from '../../core/computer/play-out.js';
import { otherSide, type Side } from '../../core/engine/board.js';
import { InputError } from '../../core/engine/error.js';
import { uncatchable } from '../../core/engine/lead.js';
import type { Level } from '../../core/engine/levels.js';
import { levelOf, type Players } from '../../core/engine/players.js';
import { type Ending, endingOf, type GameRecord, positionAfter } from '../../core/engine/record.js';
import { type Move, type Position, play, type Refusal } from '../../core/engine/rules.js';
import type { Square } from '../../core/engine/square.js';
import type { Duel } from '../../core/scores/duel.js';
import { localDate } from '../../core/text/dates.js';
import { Watched } from '../base/watched.js';
import { NOTHING_TO_UNDO, STRICT, type TakenBack } from './messages.js';

/** Why a game changes. `play` is a person's new move or resignation. */
export type Cause = 'play' | 'computer' | 'undo or redo' | 'help' | 'players';

/** A game being played: its moves, undo and redo, what help is allowed, and whose turn it is. It saves nothing. */
export class LiveGame extends Watched {
  private currentPosition: Position;

  constructor(
    private current: GameRecord,
    private readonly now: () => number,
  ) {
    super();
    this.currentPosition = positionAfter(current);
  }

  get record(): GameRecord {
    return this.current;
  }

  get position(): Position {
    return this.currentPosition;
  }

  get ending(): Ending | null {
    return endingOf(this.current);
  }

  /** Null once the game is over, by the rules or by resigning. */
  get turn(): Side | null {
    return this.position.turn;
  }

  /** The level at which the computer is to move now, if it is. */
  get computerToMove(): Level | undefined {
    return this.turn ? levelOf(this.current, this.turn) : undefined;
  }

  play(to: Square): Move | Refusal {
    const move = play(this.position, to);
    if (move.legal) this.addMoves([move], this.isPerson(move.side) ? 'play' : 'computer');
    return move;
  }

  /** The side whose lead cannot be caught, while the game is on. */
  get sureWinner(): Side | undefined {
    return this.turn ? uncatchable(this.position) : undefined;
  }

  /** Plays out a game that has a sure winner, and returns the moves: none if it cannot be done. */
  finish(): Move[] {
    const rest = this.sureWinner ? playOut(this.position) : [];
    if (rest.length > 0) this.addMoves(rest, 'play', this.current.moves.length);
    return rest;
  }

  /** Where the players stopped, if the program has played out the rest. */
  get stoppedAt(): Position | undefined {
    const { playedOutFrom = Infinity, moves } = this.current;
    return playedOutFrom < moves.length ? positionAfter(this.current, playedOutFrom) : undefined;
  }

  /** Set if this is the second game of a duel. */
  get duel(): Duel | undefined {
    return undefined;
  }

  /** Whether this is the first game of a duel, so that its points count towards the rematch. */
  get beginsDuel(): boolean {
    return false;
  }

  /** The side that is played elsewhere, in a game by message. */
  get friend(): Side | undefined {
    return undefined;
  }

  /** Whether the result goes on the high-score board. */
  get counts(): boolean {
    return false;
  }

  /** The sides that people play here, the one to move first; none once the game is over. */
  get mayResign(): Side[] {
    const { turn } = this;
    return turn ? [turn, otherSide(turn)].filter((side) => this.isPerson(side) && side !== this.friend) : [];
  }

  /** Throws an `InputError` if that side cannot resign. */
  resign(side: Side | undefined = this.mayResign.at(0)): void {
    if (!this.turn) throw new InputError('the game is over');
    if (!side || !this.isPerson(side)) throw new InputError('the computer never resigns');
    this.changeSteps({ resigned: side, undone: [], playedOutFrom: undefined }, 'play');
  }

  /** False in a strict game, which has no hints and no undo. */
  get allowsHelp(): boolean {
    return !this.current.strict;
  }

  /** For a hint or a review: an unfinished game against the computer can no longer be won unaided. */
  markHelped(): void {
    if (this.turn && this.current.computer && !this.current.helped) this.update({ helped: true }, 'help');
  }

  get canUndo(): boolean {
    const { moves, resigned } = this.current;
    return (
      this.allowsHelp && Boolean(resigned || this.stoppedAt || moves.some(({ side }) => this.isPerson(side)))
    );
  }

  /** Takes back a resignation or all that was played out, or else goes back to a person's last turn. Throws an `InputError` unless `canUndo`. */
  undo(): TakenBack {
    if (!this.canUndo) throw new InputError(this.allowsHelp ? NOTHING_TO_UNDO : STRICT);
    const { moves, undone = [], computer, resigned } = this.current;
    const wasOver = this.ending !== null;
    const helped = computer && true;
    if (resigned) {
      this.changeSteps({ resigned: undefined, helped }, 'undo or redo');
      return { what: 'resignation', wasOver };
    }
    const { stoppedAt } = this;
    const index = stoppedAt?.moveCount ?? moves.findLastIndex((move) => this.isPerson(move.side));
    const taken = moves.slice(index);
    this.changeSteps({ moves: moves.slice(0, index), undone: [...taken, ...undone], helped }, 'undo or redo');
    return { what: stoppedAt ? 'play-out' : taken, wasOver };
  }

  get canRedo(): boolean {
    return Boolean(this.current.undone?.length) && this.turn !== null;
  }

  /** Goes forward to a person's next turn, and returns the moves played again. */
  redo(): Move[] {
    const { moves, undone = [], playedOutFrom = Infinity } = this.current;
    if (!this.canRedo) return [];
    const index = undone.findIndex((move, at) => at > 0 && this.isPerson(move.side));
    const again = index < 0 || moves.length >= playedOutFrom ? [...undone] : undone.slice(0, index);
    this.changeSteps({ moves: [...moves, ...again], undone: undone.slice(again.length) }, 'undo or redo');
    return again;
  }

  /** The names must have been checked. One that is undefined takes that side's name away. */
  setPlayers(players: Players): void {
    this.update(players, 'players');
  }

  private isPerson(side: Side): boolean {
    return !levelOf(this.current, side);
  }

  private addMoves(added: readonly Move[], cause: Cause, playedOutFrom?: number): void {
    this.changeSteps({ moves: [...this.current.moves, ...added], undone: [], playedOutFrom }, cause);
  }

  /** A game gets its id with its first move. */
  private changeSteps(changes: Partial<GameRecord>, cause: Cause): void {
    this.update({ id: this.current.id ?? this.newId(), ...changes }, cause);
  }

  protected update(changes: Partial<GameRecord>, _cause: Cause): void {
    this.setRecord({ ...this.current, ...changes });
  }

  protected setRecord(record: GameRecord): void {
    this.current = record;
    this.currentPosition = positionAfter(record);
    this.changed();
  }

  protected newId(): string {
    return `${localDate(new Date(this.now()))}-${crypto.randomUUID().slice(-12)}`;
  }
}
