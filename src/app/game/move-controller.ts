import { otherSide } from '../../core/engine/board.js';
import { InputError } from '../../core/engine/error.js';
import { gainOf, previews } from '../../core/engine/game.js';
import type { Players } from '../../core/engine/players.js';
import type { GameRecord } from '../../core/engine/record.js';
import { positionAfter } from '../../core/engine/record.js';
import type { Move, Position } from '../../core/engine/rules.js';
import { play } from '../../core/engine/rules.js';
import type { Square } from '../../core/engine/square.js';
import { threatsOf } from '../../core/engine/threats.js';
import type { Actions } from '../base/action.js';
import { action } from '../base/action.js';
import { Controller } from '../base/controller.js';
import { directionOf, optionAfter, stepped } from '../base/steps.js';

export type MoveAction = 'play' | 'cursor' | 'goTo' | 'go' | 'gains' | 'threats' | 'help';

/** Moves that have just been made, for a front end to show happening. */
export interface PlayedMoves {
  readonly before: Position;
  readonly moves: readonly Move[];
}

/** A screen on which a person picks moves, with a cursor or by naming squares. */
export abstract class MoveController<Name extends string = string> extends Controller<Name | MoveAction> {
  played: PlayedMoves | undefined;
  showsThreats = false;
  /** It lasts only `after` these moves. With others the cursor is on the mover's piece, where a held Enter plays nothing. */
  private aim: { readonly after: readonly Move[]; readonly square: Square } | undefined;
  private previewed: { readonly position: Position; readonly moves: readonly Move[] } | undefined;

  /** The game as the board shows it. */
  abstract get record(): GameRecord;

  /** The same object for as long as the record is. */
  abstract get position(): Position;

  /** Why a person cannot play a move just now, if they cannot. */
  abstract get whyNoMove(): string | undefined;

  /** What the sides are called. */
  get players(): Players {
    return this.record;
  }

  /** Undefined while the board is only being shown. */
  get cursor(): Square | undefined {
    const { aim, position, record } = this;
    if (!position.turn || !this.hasCursor) return undefined;
    return aim?.after === record.moves ? aim.square : position.pieces[position.turn];
  }

  /** The moves that a person can choose from. */
  get choices(): readonly Move[] {
    const { position } = this;
    if (this.whyNoMove) return [];
    if (this.previewed?.position !== position) this.previewed = { position, moves: previews(position) };
    return this.previewed.moves;
  }

  get moveAtCursor(): Move | undefined {
    const { cursor } = this;
    return this.choices.find(({ to }) => to === cursor);
  }

  /** What the other side could take next, after the move under the cursor if there is one. Undefined unless asked for. */
  get threats(): readonly Move[] | undefined {
    const { turn } = this.position;
    if (!this.showsThreats || this.whyNoMove || !turn) return undefined;
    const position = this.moveAtCursor?.position ?? this.position;
    return position.turn ? threatsOf(otherSide(turn), position) : [];
  }

  moveCursor(square: Square): void {
    if (!this.cursor || this.question || square === this.cursor) return;
    this.aim = { after: this.record.moves, square };
    this.changed();
  }

  /** A click on the board. */
  pick(square: Square): void {
    if (this.question) this.setQuestion(undefined);
    else if (this.choices.some(({ to }) => to === square)) this.run(this.moveActions().play, square);
  }

  protected get hasCursor(): boolean {
    return !this.whyNoMove;
  }

  protected abstract choose(move: Move): void;

  protected moveActions(): Actions<MoveAction> {
    const { cursor = 'a1', position, record, whyNoMove, moveAtCursor, gains } = this;
    const boardSize = position.grid.length;
    const noCursor = !this.cursor && whyNoMove;
    const topic = { of: this, stallLimit: record.stallLimit, boardSize };
    return {
      play: action((square) => this.play(square), whyNoMove),
      cursor: action((step) => this.moveCursor(stepped(cursor, step, boardSize)), noCursor),
      goTo: action((square) => this.moveCursor(square), noCursor),
      go: action(() => this.play(cursor), whyNoMove, !moveAtCursor && 'the cursor is not on a move'),
      gains: action(
        (argument) => this.moveCursor(optionAfter(gains, cursor, directionOf(argument))),
        whyNoMove,
        gains.length === 0 && 'no move gains points this turn',
      ),
      threats: action(() => this.toggleThreats(), whyNoMove),
      help: action(() => this.screens.open({ screen: 'help', ...topic })),
    };
  }

  private play(square: Square): void {
    const move = legalMove(this.position, square);
    this.moveCursor(square);
    this.choose(move);
  }

  private toggleThreats(): void {
    this.showsThreats = !this.showsThreats;
    this.changed();
  }

  /** The squares of the moves that gain points, the richest first; of equals, the shortest. No burn gains any. */
  private get gains(): Square[] {
    return this.choices
      .filter((move) => gainOf(move) > 0)
      .sort((a, b) => gainOf(b) - gainOf(a) || a.path.length - b.path.length)
      .map((move) => move.to);
  }
}

/** Throws an `InputError` if the move is illegal. */
export function legalMove(position: Position, square: Square): Move {
  const move = play(position, square);
  if (!move.legal) throw new InputError(`illegal move ${square}: ${move.message}`);
  return move;
}

export function lastMoveOf(record: GameRecord): PlayedMoves {
  return { before: positionAfter(record, record.moves.length - 1), moves: record.moves.slice(-1) };
}
