export const UNREACHABLE = 0xffff;

/** How many moves a lone piece needs from `start` to each square, without entering a blocked one. */
export function movesFrom(start: number, size: number, blocked: Uint8Array): Uint16Array {
  const moves = new Uint16Array(size * size).fill(UNREACHABLE);
  const queue = [start];
  const slide = (from: number, step: number, room: number): void => {
    const next = moves[from] + 1;
    // Past a square found earlier, that square's own slide gets there as soon.
    for (let at = from + step; room > 0 && !blocked[at] && moves[at] >= next; at += step, room--) {
      if (moves[at] === UNREACHABLE) queue.push(at);
      moves[at] = next;
    }
  };
  moves[start] = 0;
  for (let head = 0; head < queue.length; head++) {
    const from = queue[head];
    const column = from % size;
    const row = (from - column) / size;
    slide(from, -1, column);
    slide(from, 1, size - 1 - column);
    slide(from, -size, row);
    slide(from, size, size - 1 - row);
  }
  return moves;
}
