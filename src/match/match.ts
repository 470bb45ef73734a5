import type { Side } from '../engine/board.js';
import { positionAfter } from '../engine/game.js';
import { type Move, type Position, play, type Refusal } from '../engine/rules.js';
import type { Square } from '../engine/square.js';
import { type Ending, endingOf, type GameRecord, type Level } from '../notation/record.js';
import { checkTwoPlayers, parseName } from '../scores/names.js';
import { localDate } from '../text/dates.js';
import { levelOf } from './seats.js';
import { Watched } from './watched.js';

/** A game being played: its moves, undo and redo, and whose turn is the computer's. It keeps nothing itself. */
export class Match extends Watched {
  private current: GameRecord;

  constructor(
    record: GameRecord,
    private readonly now: () => number,
  ) {
    super();
    this.current = endingOf(record) ? { ...record, counts: false } : record;
  }

  get record(): GameRecord {
    return this.current;
  }

  get position(): Position {
    return positionAfter(this.current);
  }

  get ending(): Ending | null {
    return endingOf(this.current);
  }

  /** Null once the game is over, by the rules or by resigning. */
  get turn(): Side | null {
    return this.ending ? null : this.position.turn;
  }

  /** The level at which the computer is to move now, if it is. */
  get computerToMove(): Level | undefined {
    return this.turn ? levelOf(this.current, this.turn) : undefined;
  }

  play(to: Square): Move | Refusal {
    const move = play({ ...this.position, turn: this.turn }, to);
    if (move.legal) this.change({ moves: [...this.current.moves, move], undone: [] });
    return move;
  }

  /** Goes back to a person's last turn, and returns the moves taken back. */
  undo(): Move[] {
    const { moves, undone = [] } = this.current;
    const turn = moves.findLastIndex((move) => this.isPerson(move.side));
    if (turn < 0) return [];
    const taken = moves.slice(turn);
    this.change({ moves: moves.slice(0, turn), undone: [...taken, ...undone] });
    return taken;
  }

  /** Goes forward to a person's next turn, and returns the moves played again. */
  redo(): Move[] {
    const { moves, undone = [] } = this.current;
    if (undone.length === 0) return [];
    const turn = undone.findIndex((move, index) => index > 0 && this.isPerson(move.side));
    const again = turn < 0 ? [...undone] : undone.slice(0, turn);
    this.change({ moves: [...moves, ...again], undone: undone.slice(again.length) });
    return again;
  }

  /** Throws an `InputError` for a name that this side cannot have. */
  name(side: Side, text: string): void {
    const names = { ...this.current, [side]: parseName(text) };
    checkTwoPlayers(names.blue, names.red);
    this.change(names);
  }

  private isPerson(side: Side): boolean {
    return !levelOf(this.current, side);
  }

  private change(changes: Partial<GameRecord>): void {
    const id = this.current.id ?? `${localDate(new Date(this.now()))}-${crypto.randomUUID().slice(-12)}`;
    this.current = { ...this.current, ...changes, id };
    this.changed();
  }
}
