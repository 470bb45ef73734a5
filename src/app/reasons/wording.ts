// The phrases that the sentences about a reason share. Every timing and every "gets" is read from the reason's lines.

import type { Reason } from '../../core/computer/reasons/reason.js';
import { cellAt, otherSide, pointsOf, type Side, squaresHolding } from '../../core/engine/board.js';
import { playedOn } from '../../core/engine/game.js';
import { labelOf, type Players } from '../../core/engine/players.js';
import type { Move } from '../../core/engine/rules.js';
import { columnLetter, columnOf, rowOf, type Square } from '../../core/engine/square.js';
import { ordinal, plural } from '../../core/text/numbers.js';

const COUNTS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

export interface Audience {
  readonly players: Players;
  /** The side to be called "you". */
  readonly you?: Side;
  /** Someone who is still looking for the better move, and must not be told its square. */
  readonly isSolving?: boolean;
}

export class Wording {
  readonly betterLine: readonly Move[];
  readonly worseLine: readonly Move[];
  readonly mover: Side;
  readonly opponent: Side;

  constructor(
    readonly reason: Reason,
    private readonly audience: Audience,
  ) {
    this.betterLine = playedOn(reason.position, reason.lines.better);
    this.worseLine = playedOn(reason.position, reason.lines.worse);
    this.mover = this.betterLine[0].side;
    this.opponent = otherSide(this.mover);
  }

  /** "e7 and f7 (4 points)", or "the mine on d2". */
  get stake(): string {
    const { stake, points } = this.reason;
    const { to } = this.betterLine[0];
    const worth = this.isAboutMines ? '' : ` (${plural(points, 'point')})`;
    if (this.audience.isSolving && stake.includes(to)) {
      const others = stake.filter((square) => square !== to);
      return listWithAnd([...others, this.onBetterSquare]) + worth;
    }
    return this.isAboutMines ? theMines(stake) : listWithAnd(stake) + worth;
  }

  get isTakenAtOnce(): boolean {
    return movesToTake(this.betterLine, this.mover, this.reason.stake) === 1;
  }

  /** ", past the mine on d3", if the mover's next move has to cross one to reach the stake. */
  get pastMines(): string {
    const { events = [] } = this.betterLine.filter(({ side }) => side === this.mover).at(1) ?? {};
    const before = events.slice(
      0,
      1 + events.findLastIndex(({ square }) => this.reason.stake.includes(square)),
    );
    const mines = before.filter(({ kind }) => kind === 'mine').map(({ square }) => square);
    return mines.length > 0 ? `, past ${theMines(mines)}` : '';
  }

  /** How the mover goes on to the stake in the better line: "by way of g7". */
  get route(): string {
    const moves = movesToTake(this.betterLine, this.mover, this.reason.stake);
    const stops = this.betterLine.filter(({ side }) => side === this.mover).slice(1, moves - 1);
    return stops.length > 0 ? `by way of ${listWithAnd(stops.map(({ to }) => to))}` : 'with the next move';
  }

  name(side: Side): string {
    return side === this.audience.you ? 'you' : labelOf(this.audience.players, side);
  }

  /** "Red gets them in two moves", of the worse line. Empty if the opponent does not get the stake there. */
  conceded(what: string = this.reason.stake.length > 1 ? 'them' : 'it'): string {
    const when = this.isAboutMines ? '' : this.when(this.worseLine, this.opponent);
    return when && `${this.does(this.opponent, 'get')} ${what} ${when}`;
  }

  /** "Red pays 5 for the mine on d2 at once". */
  paid(line: readonly Move[], side: Side): string {
    return `${this.does(side, 'pay')} ${this.reason.points} for ${this.stake} ${this.when(line, side)}`;
  }

  /** Counted from after the line's first move. Empty if the side does not take all of the stake. */
  private when(line: readonly Move[], side: Side): string {
    const moves = movesToTake(line, side, this.reason.stake);
    if (moves === 0) return '';
    if (side === this.opponent) return moves === 1 ? 'at once' : `in ${COUNTS[moves] ?? moves} moves`;
    if (moves === 1) return 'on the way';
    return moves === 2 ? 'with the next move' : `in ${COUNTS[moves - 1] ?? moves - 1} more moves`;
  }

  /**
   * What lies on the better move's square, by the row or column that the move runs into. It is counted from the left
   * or the top only if another there is worth the same.
   */
  private get onBetterSquare(): string {
    const { grid } = this.reason.position;
    const { from, to } = this.betterLine[0];
    const { kind } = cellAt(grid, to);
    const [place, across] =
      rowOf(from) === rowOf(to)
        ? [`in column ${columnLetter(columnOf(to))}`, columnOf]
        : [`on row ${rowOf(to) + 1}`, rowOf];
    const inLine = squaresHolding(grid, kind).filter((square) => across(square) === across(to));
    const alike = inLine.filter((square) => pointsOf(cellAt(grid, square)) === pointsOf(cellAt(grid, to)));
    return alike.length === 1
      ? `a ${kind} ${place}`
      : `the ${ordinal(inLine.indexOf(to) + 1)} ${kind} ${place}`;
  }

  private does(side: Side, verb: string): string {
    return `${this.name(side)} ${verb}${side === this.audience.you ? '' : 's'}`;
  }

  private get isAboutMines(): boolean {
    return ['avoids-mine', 'leaves-mine', 'burns'].includes(this.reason.idea.kind);
  }
}

/** How many moves the side makes in the line until it has had all these squares; 0 if it never has. */
export function movesToTake(line: readonly Move[], side: Side, squares: readonly Square[]): number {
  const moves = line.filter((move) => move.side === side);
  const counts = squares.map(
    (square) => 1 + moves.findIndex(({ events }) => events.some((event) => event.square === square)),
  );
  return counts.includes(0) ? 0 : Math.max(0, ...counts);
}

/** "in a draw, 20 to 20", of a move that ends the game on the scores. */
export function describeOutcomeOf({ side, position: { scores } }: Move): string {
  const [own, theirs] = [scores[side], scores[otherSide(side)]];
  return `in a ${['loss', 'draw', 'win'][1 + Math.sign(own - theirs)]}, ${own} to ${theirs}`;
}

export function theMines(mines: readonly Square[]): string {
  return `the ${mines.length > 1 ? 'mines' : 'mine'} on ${listWithAnd(mines)}`;
}

export function listWithAnd(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}
