import { playOut } from '../../core/computer/play-out.js';
import { otherSide, type Side } from '../../core/engine/board.js';
import { uncatchable } from '../../core/engine/lead.js';
import type { Level } from '../../core/engine/levels.js';
import { levelOf } from '../../core/engine/players.js';
import { type Ending, endingOf, type GameRecord, positionAfter } from '../../core/engine/record.js';
import { type Move, type Position, play, type Refusal } from '../../core/engine/rules.js';
import type { Square } from '../../core/engine/square.js';
import { checkTwoPlayers, parseName } from '../../core/scores/names.js';
import { localDate } from '../../core/text/dates.js';
import { Watched } from '../watched.js';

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
    return this.position.turn;
  }

  /** The level at which the computer is to move now, if it is. */
  get computerToMove(): Level | undefined {
    return this.turn ? levelOf(this.current, this.turn) : undefined;
  }

  play(to: Square): Move | Refusal {
    const move = play(this.position, to);
    if (move.legal) this.change({ moves: [...this.current.moves, move], undone: [] });
    return move;
  }

  /** The side whose lead cannot be caught, while the game is on. */
  get sureWinner(): Side | undefined {
    return this.turn ? uncatchable(this.position) : undefined;
  }

  /** Plays out a game that has a sure winner, and returns the moves: none if it cannot be done. */
  finish(): Move[] {
    const rest = this.sureWinner ? playOut(this.position) : [];
    if (rest.length > 0) this.change({ moves: [...this.current.moves, ...rest], undone: [] });
    return rest;
  }

  /** The person to move or, while the computer thinks, its opponent. */
  get mayResign(): Side | undefined {
    const { turn } = this;
    return turn ? [turn, otherSide(turn)].find((side) => this.isPerson(side)) : undefined;
  }

  resign(): void {
    if (this.mayResign) this.change({ resigned: this.mayResign, undone: [] });
  }

  /** Takes on a later state of this same game, such as a friend has sent. Names given with it replace its own. */
  catchUp({ moves, resigned, blue = this.current.blue, red = this.current.red }: GameRecord): void {
    this.change({ moves, resigned, blue, red, undone: [] });
  }

  /** Notes that a person has had a hint. */
  help(): void {
    if (!this.current.computer || this.current.helped) return;
    // A game is not saved before its first move.
    if (this.current.id) this.change({ helped: true });
    else this.current = { ...this.current, helped: true };
  }

  /** Takes back a resignation, or else goes back to a person's last turn. Returns what was taken back. */
  undo(): Move[] | 'resignation' {
    const { moves, undone = [], computer, resigned, strict } = this.current;
    if (strict) return [];
    const helped = computer && true;
    if (resigned) {
      this.change({ resigned: undefined, helped });
      return 'resignation';
    }
    const turn = moves.findLastIndex((move) => this.isPerson(move.side));
    if (turn < 0) return [];
    const taken = moves.slice(turn);
    this.change({ moves: moves.slice(0, turn), undone: [...taken, ...undone], helped });
    return taken;
  }

  /** Goes forward to a person's next turn, and returns the moves played again. */
  redo(): Move[] {
    const { moves, undone = [] } = this.current;
    if (undone.length === 0 || !this.turn) return [];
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
