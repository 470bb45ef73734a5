import {
  BLOCKING,
  type Board,
  type BySide,
  type Cell,
  cellAt,
  type Grid,
  otherSide,
  pointsOf,
  type Side,
  withEmptied,
} from './board.js';
import { columnOf, isOnBoard, pathBetween, rowOf, type Square, squareAt } from './square.js';
import { checkHeadStart, checkStallLimit, DEFAULT_STALL_LIMIT, headStartOf, type Start } from './start.js';

export const MAX_MOVES = 20_000;

export interface Result {
  /** Null for a draw. */
  readonly winner: Side | null;
  readonly reason: 'stars' | 'burnt' | 'stall';
}

export interface Position {
  readonly grid: Grid;
  readonly pieces: BySide<Square>;
  readonly scores: BySide<number>;
  /** The side to move, which always has a legal move; null once the game is over. */
  readonly turn: Side | null;
  /** The side that had to pass on the way to this position. */
  readonly passed: Side | null;
  /** Turns in a row, passes included, with no star taken and no mine exploded. */
  readonly quietTurns: number;
  /** The quiet turns that end the game; 0 for no limit. */
  readonly stallLimit: number;
  /** Moves made so far, passes not counted. */
  readonly moveCount: number;
  readonly result: Result | null;
}

/** A star taken or a mine exploded. */
export interface PathEvent {
  readonly kind: 'star' | 'mine';
  readonly square: Square;
  /** The change to the mover's score: negative for a mine. */
  readonly points: number;
}

export interface Move {
  readonly legal: true;
  readonly side: Side;
  readonly from: Square;
  /** The destination asked for. A piece that burns may stop short of it. */
  readonly to: Square;
  /** The squares entered, in order. */
  readonly path: readonly Square[];
  readonly events: readonly PathEvent[];
  /** The position after the move, and after the pass if one follows. */
  readonly position: Position;
}

export interface Refusal {
  readonly legal: false;
  readonly reason: 'finished' | 'off-board' | 'same-square' | 'not-in-line' | 'wall' | 'occupied';
  /** The reason in words. */
  readonly message: string;
}

export function startPosition(board: Board, stallLimit: number = DEFAULT_STALL_LIMIT): Position {
  return firstPosition({ board, stallLimit });
}

export function firstPosition(start: Start): Position {
  const { board, stallLimit, headStart } = start;
  checkStallLimit(stallLimit);
  if (headStart) checkHeadStart(headStart.points);
  return beginTurn('blue', {
    grid: board.grid,
    pieces: board.starts,
    scores: { blue: headStartOf(start, 'blue'), red: headStartOf(start, 'red') },
    turn: null,
    passed: null,
    quietTurns: 0,
    stallLimit,
    moveCount: 0,
    result: null,
  });
}

/** Sorted by column, then row. */
export function legalMoves(position: Position): Square[] {
  const side = position.turn;
  return side ? squaresInLine(position, side).filter((to) => route(position, side, to).legal) : [];
}

/** Moves the piece whose turn it is. The given position is left as it was. */
export function play(position: Position, to: Square): Move | Refusal {
  const side = position.turn;
  if (!side) return refuse('finished', 'the game is over');
  const way = route(position, side, to);
  if (!way.legal) return way;

  let { grid } = position;
  let score = position.scores[side];
  let burnt = false;
  const path: Square[] = [];
  const events: PathEvent[] = [];
  for (const square of way.path) {
    path.push(square);
    const cell = cellAt(grid, square);
    const event = eventOn(cell, square);
    if (!event) continue;
    events.push(event);
    score += event.points;
    grid = withEmptied(grid, square);
    burnt = event.kind === 'mine' && score <= 0;
    if (burnt) break;
  }

  const moved: Position = {
    ...position,
    grid,
    pieces: { ...position.pieces, [side]: path[path.length - 1] },
    scores: { ...position.scores, [side]: score },
    turn: null,
    passed: null,
    quietTurns: events.length > 0 ? 0 : position.quietTurns + 1,
    moveCount: position.moveCount + 1,
  };
  const next: Position = burnt
    ? { ...moved, result: { winner: otherSide(side), reason: 'burnt' } }
    : beginTurn(otherSide(side), moved);
  return { legal: true, side, from: position.pieces[side], to, path, events, position: next };
}

/** What entering the cell does. `packed.ts` must do the same. */
function eventOn(cell: Cell, square: Square): PathEvent | undefined {
  switch (cell.kind) {
    case 'star':
    case 'mine':
      return { kind: cell.kind, square, points: pointsOf(cell) };
    case 'empty':
    case 'wall':
      return undefined;
    default:
      return cell satisfies never;
  }
}

/** The turns left before the game ends on the scores, if nothing is taken meanwhile. */
export function turnsUntilStall({ stallLimit, quietTurns, moveCount }: Position): number {
  return Math.min(stallLimit > 0 ? stallLimit - quietTurns : Infinity, MAX_MOVES - moveCount);
}

/** Ends the game, passes for a side that is shut in, or gives it the turn. */
function beginTurn(side: Side, position: Position): Position {
  if (!position.grid.some((row) => row.some((cell) => cell.kind === 'star'))) {
    return endOnScores(position, 'stars');
  }
  if (turnsUntilStall(position) <= 0) return endOnScores(position, 'stall');
  if (squaresInLine(position, side).some((to) => route(position, side, to).legal)) {
    return { ...position, turn: side };
  }
  // Both cannot be shut in: some piece can reach a star, and a piece that has moved can move back.
  return beginTurn(otherSide(side), { ...position, passed: side, quietTurns: position.quietTurns + 1 });
}

function endOnScores(position: Position, reason: Result['reason']): Position {
  const { blue, red } = position.scores;
  const leader = blue > red ? 'blue' : 'red';
  return { ...position, result: { winner: blue === red ? null : leader, reason } };
}

function squaresInLine({ grid, pieces }: Position, side: Side): Square[] {
  const column = columnOf(pieces[side]);
  const row = rowOf(pieces[side]);
  const inRow = grid.map((_, each) => squareAt(each, row));
  const inColumn = grid.map((_, each) => squareAt(column, each));
  return inRow.toSpliced(column, 1, ...inColumn);
}

/** The one place that decides what is legal. */
function route(
  { grid, pieces }: Position,
  side: Side,
  to: Square,
): { legal: true; path: Square[] } | Refusal {
  const from = pieces[side];
  if (!isOnBoard(to, grid.length)) {
    return refuse('off-board', `${to} is not a square of this board`);
  }
  if (to === from) return refuse('same-square', `the piece is already on ${to}`);
  const path = pathBetween(from, to);
  if (!path) return refuse('not-in-line', `${to} is not in the row or column of ${from}`);
  const wall = path.find((square) => BLOCKING.includes(cellAt(grid, square).kind));
  if (wall) return refuse('wall', wall === to ? `${to} is a wall` : `the wall on ${wall} is in the way`);
  if (to === pieces[otherSide(side)]) return refuse('occupied', `the other piece is on ${to}`);
  return { legal: true, path };
}

function refuse(reason: Refusal['reason'], message: string): Refusal {
  return { legal: false, reason, message };
}
