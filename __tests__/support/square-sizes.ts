/** The width and height of every size of square, largest first. */
export const SIZES = [
  [21, 9],
  [13, 6],
  [11, 5],
  [9, 4],
  [7, 3],
  [5, 2],
  [5, 1],
];
