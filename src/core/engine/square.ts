/** A square by its name: `a1` is the top left, letters are columns and numbers are rows. */
export type Square = string;

const CODE_OF_A = 97;

export function columnLetter(column: number): string {
  return String.fromCharCode(CODE_OF_A + column);
}

/** Columns and rows count from 0. */
export function squareAt(column: number, row: number): Square {
  return `${columnLetter(column)}${row + 1}`;
}

export function columnOf(square: Square): number {
  return square.charCodeAt(0) - CODE_OF_A;
}

export function rowOf(square: Square): number {
  return Number(square.slice(1)) - 1;
}

export function isSquare(text: string): boolean {
  return /^[a-z][1-9]\d?$/.test(text);
}

export function isOnBoard(square: Square, size: number): boolean {
  return isSquare(square) && columnOf(square) < size && rowOf(square) < size;
}

/** The square's place in a grid flattened row by row. */
export function indexOf(square: Square, size: number): number {
  return rowOf(square) * size + columnOf(square);
}

export function squareOfIndex(index: number, size: number): Square {
  return squareAt(index % size, Math.floor(index / size));
}

/** The squares entered on the way, `to` included; null unless the two share a row or a column. */
export function pathBetween(from: Square, to: Square): Square[] | null {
  const across = columnOf(to) - columnOf(from);
  const down = rowOf(to) - rowOf(from);
  if (across !== 0 && down !== 0) return null;
  const path: Square[] = [];
  for (let step = 1; step <= Math.abs(across + down); step++) {
    path.push(squareAt(columnOf(from) + step * Math.sign(across), rowOf(from) + step * Math.sign(down)));
  }
  return path;
}
