import { type BySide, type Grid, type Side, withEmptied } from '../../core/engine/board.js';
import { burns } from '../../core/engine/game.js';
import type { Move, Position } from '../../core/engine/rules.js';
import type { Square } from '../../core/engine/square.js';

/** Everything that the board shows. Drawing it takes no knowledge of the rules. */
export interface Scene {
  readonly grid: Grid;
  readonly pieces: Partial<BySide<Square>>;
  /** The square to keep in view. */
  readonly focus: Square;
  readonly cursor?: Square;
  /** The side whose colour the reach and the path take. */
  readonly mover?: Side | null;
  readonly reachable?: readonly Square[];
  readonly path?: readonly Square[];
  /** Marked `!`: where the piece would burn, or what is wrong with a board in the editor. */
  readonly warnings?: readonly Square[];
  readonly lastMove?: Pick<Move, 'side' | 'from' | 'path'>;
  readonly arrows?: readonly Arrow[];
  /** The squares to look at, such as the stars that change hands. */
  readonly rings?: readonly Square[];
  /** The stars that the side which is not the mover could take next. */
  readonly threatened?: readonly Square[];
  readonly burnt?: Side;
  /** Mines going off. */
  readonly blasts?: readonly Square[];
  readonly sparkles?: readonly Square[];
  /** The points just taken, shown on the piece that took them. */
  readonly gain?: { readonly square: Square; readonly points: number };
  readonly banner?: Banner;
}

/** A move, along a row or a column. */
export interface Arrow {
  readonly from: Square;
  readonly to: Square;
  readonly kind: 'played' | 'better';
}

/** Words written large across the board. */
export interface Banner {
  /** What it announces, which decides its colour. */
  readonly kind: Side | 'draw' | 'solved';
  /** The first that fits is shown. Each is a list of lines. */
  readonly wordings: readonly (readonly string[])[];
}

export function stillScene(position: Position, lastMove: Move | undefined): Scene {
  const { grid, pieces, turn } = position;
  const burnt = lastMove && burns(lastMove) ? lastMove.side : undefined;
  return { grid, pieces, mover: turn, lastMove, burnt, focus: pieces[lastMove?.side ?? turn ?? 'blue'] };
}

/** A person is choosing one of the moves. */
export function choosingScene(still: Scene, moves: readonly Move[], cursor: Square): Scene {
  return {
    ...still,
    reachable: moves.map(({ to }) => to),
    warnings: moves.filter(burns).map(({ to }) => to),
    path: moves.find(({ to }) => to === cursor)?.path,
    cursor,
    focus: cursor,
  };
}

/** The piece has entered this many squares of its path. */
export function slidingScene(before: Position, move: Move, entered: number): Scene {
  const path = move.path.slice(0, entered);
  const here = path[path.length - 1];
  const events = move.events.filter(({ square }) => path.includes(square));
  const squaresOf = (wanted: 'star' | 'mine'): Square[] =>
    events.filter(({ kind }) => kind === wanted).map(({ square }) => square);
  return {
    grid: events.reduce((grid, { square }) => withEmptied(grid, square), before.grid),
    pieces: { ...before.pieces, [move.side]: here },
    mover: move.side,
    lastMove: { side: move.side, from: move.from, path },
    blasts: squaresOf('mine'),
    sparkles: squaresOf('star'),
    focus: here,
  };
}
