import { otherSide } from '../../core/engine/board.js';
import { InputError } from '../../core/engine/error.js';
import { gainOf, previews } from '../../core/engine/game.js';
import { type GameRecord, positionAfter } from '../../core/engine/record.js';
import { type Move, type Position, play } from '../../core/engine/rules.js';
import type { Square } from '../../core/engine/square.js';
import { threatsOf } from '../../core/engine/threats.js';
import { type Action, type Actions, action } from '../base/action.js';
import type { HelpRoute, Screens } from '../base/screens.js';
import { directionOf, optionAfter, stepped } from '../base/steps.js';
import { Watched } from '../base/watched.js';

export type MoveAction = 'play' | 'cursor' | 'goTo' | 'go' | 'gains' | 'threats' | 'help';

/** Moves that have just been made, for a front end to show happening. */
export interface PlayedMoves {
  readonly before: Position;
  readonly moves: readonly Move[];
}

/** The board on which moves are picked. */
export interface MoveBoard {
  readonly record: GameRecord;
  /** The same object for as long as the record is. */
  readonly position: Position;
  /** Why a person cannot play a move just now, if they cannot. */
  readonly whyNoMove: string | undefined;
  readonly hasCursor: boolean;
  choose(move: Move): void;
}

/** Lets a person pick a move, with a cursor or by naming a square. */
export class MovePicker extends Watched {
  showsThreats = false;
  /** The cursor goes back to the mover's piece when the moves change, so that a held Enter plays nothing. */
  private placed: { readonly forMoves: readonly Move[]; readonly square: Square } | undefined;
  private previewed: { readonly position: Position; readonly moves: readonly Move[] } | undefined;

  constructor(
    private readonly screens: Screens<HelpRoute>,
    readonly board: MoveBoard,
  ) {
    super();
  }

  /** Undefined while the board is only being shown. */
  get cursor(): Square | undefined {
    const { position, record, hasCursor } = this.board;
    if (!position.turn || !hasCursor) return undefined;
    return this.placed?.forMoves === record.moves ? this.placed.square : position.pieces[position.turn];
  }

  /** The moves that a person can choose from. */
  get choices(): readonly Move[] {
    const { position, whyNoMove } = this.board;
    if (whyNoMove) return [];
    if (this.previewed?.position !== position) this.previewed = { position, moves: previews(position) };
    return this.previewed.moves;
  }

  get moveAtCursor(): Move | undefined {
    const { cursor } = this;
    return this.choices.find(({ to }) => to === cursor);
  }

  /** What the other side could take next, after the move under the cursor if there is one. Undefined unless asked for. */
  get threats(): readonly Move[] | undefined {
    const { position, whyNoMove } = this.board;
    if (!this.showsThreats || whyNoMove || !position.turn) return undefined;
    const next = this.moveAtCursor?.position ?? position;
    return next.turn ? threatsOf(otherSide(position.turn), next) : [];
  }

  get actions(): Actions<MoveAction> {
    const { cursor = 'a1', moveAtCursor, gains } = this;
    const { position, record, whyNoMove } = this.board;
    const boardSize = position.grid.length;
    const noCursor = !this.cursor && whyNoMove;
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
      help: action(() => this.screens.open({ screen: 'help', stallLimit: record.stallLimit, boardSize })),
    };
  }

  /** What a click on a square does. */
  get click(): Action {
    const { dialogue } = this.screens;
    return action((square) => {
      if (dialogue.question) dialogue.dropQuestion();
      else if (this.cursor && this.choices.some(({ to }) => to === square)) this.play(square);
    });
  }

  moveCursor(square: Square): void {
    if (!this.cursor || this.screens.dialogue.question || square === this.cursor) return;
    this.placed = { forMoves: this.board.record.moves, square };
    this.changed();
  }

  private play(square: Square): void {
    const move = legalMove(this.board.position, square);
    this.moveCursor(square);
    this.board.choose(move);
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
