import { type Board, blockedBy, type Cell, cellWorth, EMPTY, WALL } from '../engine/board.js';
import { createBoard } from '../engine/create-board.js';
import { movesFrom, UNREACHABLE } from '../engine/distance.js';
import { squareAt } from '../engine/square.js';
import type { Random } from './random.js';

// Frozen: any change to a number here, or to the order of draws, gives seeds other boards.
const STAR_PERCENT = 30;
const WALL_PERCENT = 10;
const MINE_PERCENT = 6;

/** A random board with both starts and all stars joined around the mines, and no star in Blue's first reach. */
export function scatter(size: number, random: Random): Board {
  for (;;) {
    const cells = trySetting(size, random);
    if (!cells) continue;
    const grid = Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
    const { board } = createBoard({
      grid,
      starts: { blue: squareAt(0, 0), red: squareAt(size - 1, size - 1) },
    });
    if (board) return board;
  }
}

function trySetting(size: number, random: Random): Cell[] | null {
  const area = size * size;
  const share = (percent: number): number => Math.floor((area * percent + 50) / 100);
  const cells = Array<Cell>(area).fill(EMPTY);
  const isFree = (at: number): boolean => at > 0 && at < area - 1 && cells[at] === EMPTY;
  const drawFrom = (squares: number[]): number => squares.splice(random(squares.length), 1)[0];

  const open = [...cells.keys()].filter(isFree);
  for (let count = share(WALL_PERCENT); count > 0; count--) cells[drawFrom(open)] = WALL;

  // A first move that scores is most of Blue's advantage.
  const firstReach = new Set<number>();
  for (const step of [1, size]) {
    for (let at = step; at < step * size && cells[at] !== WALL; at += step) firstReach.add(at);
  }
  const takesStar = (at: number): boolean => isFree(at) && !firstReach.has(at);

  // A lone mine is only a wall. In a line of rich stars, crossing it is a decision.
  const starLines = Math.floor((2 * share(MINE_PERCENT)) / 3);
  for (let laid = 0, tries = 0; laid < starLines; tries++) {
    if (tries > area) return null;
    const line = randomLine(size, random);
    if (!line.every(takesStar)) continue;
    for (const [place, at] of line.entries()) cells[at] = cellWorth(place === 2 ? -5 : 4 + random(2));
    laid++;
  }
  const forMines = open.filter(isFree);
  for (let count = share(MINE_PERCENT) - starLines; count > 0; count--) {
    cells[drawFrom(forMines)] = cellWorth(-5 * (1 + random(4)));
  }

  const moves = movesFrom(0, size, blockedBy(cells, ['wall', 'mine']));
  const joined = (at: number): boolean => moves[at] !== UNREACHABLE;
  const forStars = open.filter((at) => takesStar(at) && joined(at));
  const looseStars = share(STAR_PERCENT) - 3 * starLines;
  if (!joined(area - 1) || forStars.length < looseStars) return null;
  if (cells.some((cell, at) => cell.kind === 'star' && !joined(at))) return null;
  for (let count = looseStars; count > 0; count--) cells[drawFrom(forStars)] = cellWorth(1 + random(5));
  return cells;
}

/** Four squares in a row or a column, running either way. */
function randomLine(size: number, random: Random): number[] {
  const [along, across] = random(2) === 0 ? [1, size] : [size, 1];
  const first = random(size - 3) * along + random(size) * across;
  const line = [0, 1, 2, 3].map((place) => first + place * along);
  return random(2) === 0 ? line : line.reverse();
}
