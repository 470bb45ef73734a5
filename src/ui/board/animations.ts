import { gainOf, starsOf } from '../../core/engine/game.js';
import type { Move, Position } from '../../core/engine/rules.js';
import { columnOf, rowOf, type Square, squareOfIndex } from '../../core/engine/square.js';
import { type Scene, slidingScene, stillScene } from './scene.js';

/** A brief moment on the board. */
export interface Animation {
  readonly milliseconds: number;
  /** `live` is what the board would show without it. */
  sceneAt(elapsed: number, live: Scene): Scene;
}

const STEP_MS = 40;
const LONGEST_SLIDE_MS = 160;
const BLAST_MS = 120;
const GAIN_MS = 280;
const RUSH_STEP_MS = 120;
const LONGEST_RUSH_MS = 1200;
const LINE_PAUSE_MS = 500;
const CHEER_MS = 640;

export function inTurn(...animations: readonly Animation[]): Animation {
  return {
    milliseconds: animations.reduce((sum, animation) => sum + animation.milliseconds, 0),
    sceneAt(elapsed, live) {
      let left = elapsed;
      for (const animation of animations) {
        if (left < animation.milliseconds) return animation.sceneAt(left, live);
        left -= animation.milliseconds;
      }
      return live;
    },
  };
}

/** The last move slides, after any before it have gone by in a rush. A win is cheered. */
export function movesAnimation(before: Position, moves: readonly Move[]): Animation {
  const move = moves[moves.length - 1];
  const winner = move.position.result?.winner;
  return inTurn(
    rush(moves.slice(0, -1)),
    slide(moves.at(-2)?.position ?? before, move),
    showGain(move),
    ...(winner ? [cheer(move.position.pieces[winner])] : []),
  );
}

/** Each move in turn, slowly enough to follow. */
export function lineAnimation(before: Position, moves: readonly Move[]): Animation {
  return inTurn(
    ...moves.flatMap((move, index) => [
      slide(moves[index - 1]?.position ?? before, move),
      index === moves.length - 1
        ? showGain(move)
        : { milliseconds: LINE_PAUSE_MS, sceneAt: () => stillScene(move.position, move) },
    ]),
  );
}

function rush(moves: readonly Move[]): Animation {
  const milliseconds = Math.min(LONGEST_RUSH_MS, moves.length * RUSH_STEP_MS);
  return {
    milliseconds,
    sceneAt(elapsed) {
      const move = moves[Math.floor((elapsed / milliseconds) * moves.length)];
      return stillScene(move.position, move);
    },
  };
}

function slide(before: Position, move: Move): Animation {
  const steps = move.path.length;
  const slideMs = Math.min(LONGEST_SLIDE_MS, steps * STEP_MS);
  return {
    milliseconds: slideMs + (move.events.some(({ kind }) => kind === 'mine') ? BLAST_MS : 0),
    sceneAt: (elapsed) => slidingScene(before, move, 1 + Math.floor((elapsed / slideMs) * steps)),
  };
}

function showGain(move: Move): Animation {
  const points = gainOf(move);
  const sparkles = starsOf(move);
  return {
    milliseconds: points > 0 && !move.position.result ? GAIN_MS : 0,
    sceneAt: (_, live) => ({ ...live, sparkles, gain: { square: move.to, points } }),
  };
}

/** Rings of sparks spread from a square. */
function cheer(from: Square): Animation {
  return {
    milliseconds: CHEER_MS,
    sceneAt(elapsed, live) {
      const size = live.grid.length;
      const radius = 1 + Math.floor((elapsed / CHEER_MS) * (size + 2));
      const sparkles = Array.from({ length: size * size }, (_, index) => squareOfIndex(index, size)).filter(
        (square) =>
          [0, 2].includes(
            radius - Math.round(Math.hypot(columnOf(square) - columnOf(from), rowOf(square) - rowOf(from))),
          ),
      );
      return { ...live, sparkles };
    },
  };
}

/** A cheer over the position that the move led to, whatever the board shows next. */
export function cheerAfter(move: Move): Animation {
  const { milliseconds, sceneAt } = cheer(move.position.pieces[move.side]);
  return { milliseconds, sceneAt: (elapsed) => sceneAt(elapsed, stillScene(move.position, move)) };
}
