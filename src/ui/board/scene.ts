import { type BySide, type Grid, type Side, withEmptied } from '../../engine/board.js';
import { burns } from '../../engine/game.js';
import type { Move, Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';

/** Everything that the board shows. Drawing it takes no knowledge of the rules. */
export interface Scene {
  readonly grid: Grid;
  readonly pieces: BySide<Square>;
  /** The side whose colour the reach and the path take. */
  readonly mover: Side | null;
  readonly reachable: readonly Square[];
  /** The reachable squares that the piece would burn on the way to. */
  readonly deadly: readonly Square[];
  readonly path: readonly Square[];
  readonly cursor: Square | null;
  readonly lastMove?: Pick<Move, 'side' | 'from' | 'path'>;
  /** Mines going off. */
  readonly blasts: readonly Square[];
  readonly burnt: Side | null;
  /** The square to keep in view. */
  readonly focus: Square;
}

export function stillScene(position: Position, lastMove: Move | undefined): Scene {
  const { grid, pieces, turn } = position;
  const burnt = lastMove && burns(lastMove) ? lastMove.side : null;
  const focus = pieces[lastMove?.side ?? 'blue'];
  return {
    grid,
    pieces,
    mover: turn,
    reachable: [],
    deadly: [],
    path: [],
    cursor: null,
    lastMove,
    blasts: [],
    burnt,
    focus,
  };
}

/** A person is choosing one of the moves. */
export function choosingScene(still: Scene, moves: readonly Move[], cursor: Square): Scene {
  return {
    ...still,
    reachable: moves.map(({ to }) => to),
    deadly: moves.filter(burns).map(({ to }) => to),
    path: moves.find(({ to }) => to === cursor)?.path ?? [],
    cursor,
    focus: cursor,
  };
}

/** The piece has entered this many squares of its path. */
export function slidingScene(before: Position, move: Move, entered: number): Scene {
  const path = move.path.slice(0, entered);
  const here = path[path.length - 1];
  const events = move.events.filter(({ square }) => path.includes(square));
  return {
    ...stillScene(before, undefined),
    grid: events.reduce((grid, { square }) => withEmptied(grid, square), before.grid),
    pieces: { ...before.pieces, [move.side]: here },
    lastMove: { side: move.side, from: move.from, path },
    blasts: events.filter(({ kind }) => kind === 'mine').map(({ square }) => square),
    focus: here,
  };
}
