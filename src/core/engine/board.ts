import { movesFrom } from './distance.js';
import { InputError } from './error.js';
import { columnOf, indexOf, rowOf, type Square, squareOfIndex } from './square.js';

export const MIN_SIZE = 4;
export const MAX_SIZE = 26;
export const DEFAULT_SIZE = 8;
export const STAR_VALUES: readonly number[] = [1, 2, 3, 4, 5];
export const MINE_POWERS: readonly number[] = [5, 10, 15, 20];

export type Side = 'blue' | 'red';
export type BySide<T> = Readonly<Record<Side, T>>;
export const SIDES: readonly Side[] = ['blue', 'red'];

export type Cell =
  | { readonly kind: 'empty' }
  | { readonly kind: 'wall' }
  | { readonly kind: 'star'; readonly value: number }
  | { readonly kind: 'mine'; readonly power: number };

export const EMPTY: Cell = { kind: 'empty' };
export const WALL: Cell = { kind: 'wall' };

const EFFECTS: Record<Cell['kind'], 'blocks' | 'harms' | 'harmless'> = {
  empty: 'harmless',
  star: 'harmless',
  wall: 'blocks',
  mine: 'harms',
};
export const KINDS = Object.keys(EFFECTS) as Cell['kind'][];
/** The kinds of cell that a piece cannot enter. */
export const BLOCKING: readonly Cell['kind'][] = KINDS.filter((kind) => EFFECTS[kind] === 'blocks');
/** Those, and the kinds that a careful piece goes round. */
export const AVOIDED: readonly Cell['kind'][] = KINDS.filter((kind) => EFFECTS[kind] !== 'harmless');

/** Rows from the top, each with its cells from the left. */
export type Grid = readonly (readonly Cell[])[];

declare const checked: unique symbol;

/** A board that can be played. Only `readGame` and `generateBoard` make one. */
export interface Board {
  readonly grid: Grid;
  readonly starts: BySide<Square>;
  readonly [checked]: true;
}

export function otherSide(side: Side): Side {
  return side === 'blue' ? 'red' : 'blue';
}

export function cellAt(grid: Grid, square: Square): Cell {
  return grid[rowOf(square)][columnOf(square)];
}

/** What entering the cell does to a score. */
export function pointsOf(cell: Cell): number {
  switch (cell.kind) {
    case 'star':
      return cell.value;
    case 'mine':
      return -cell.power;
    case 'empty':
    case 'wall':
      return 0;
  }
}

export function cellWorth(points: number): Cell {
  if (points === 0) return EMPTY;
  return points > 0 ? { kind: 'star', value: points } : { kind: 'mine', power: -points };
}

export function withCell(grid: Grid, square: Square, cell: Cell): Grid {
  return grid.with(rowOf(square), grid[rowOf(square)].with(columnOf(square), cell));
}

export function withEmptied(grid: Grid, square: Square): Grid {
  return withCell(grid, square, EMPTY);
}

export function squaresHolding(grid: Grid, kind: Cell['kind']): Square[] {
  return grid
    .flat()
    .flatMap((cell, index) => (cell.kind === kind ? [squareOfIndex(index, grid.length)] : []));
}

export function pointsLeft(grid: Grid): number {
  let points = 0;
  for (const row of grid) for (const cell of row) points += Math.max(0, pointsOf(cell));
  return points;
}

/** 1 for each square that holds one of the obstacles, row by row. */
export function blockedBy(cells: readonly Cell[], obstacles: readonly Cell['kind'][]): Uint8Array {
  return new Uint8Array(cells.map((cell) => Number(obstacles.includes(cell.kind))));
}

/** For each square, the moves it takes to get there from `start` around the given obstacles. */
export function distancesFrom(
  grid: Grid,
  start: Square,
  obstacles: readonly Cell['kind'][],
): (square: Square) => number {
  const size = grid.length;
  const moves = movesFrom(indexOf(start, size), size, blockedBy(grid.flat(), obstacles));
  return (square) => moves[indexOf(square, size)];
}

export function checkSize(size: number): void {
  const isAllowed = Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE;
  if (!isAllowed) throw new InputError(`the size must be from ${MIN_SIZE} to ${MAX_SIZE}, not ${size}`);
}
