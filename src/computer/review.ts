import { burns, type Game, positionAfter } from '../engine/game.js';
import type { Move, Position } from '../engine/rules.js';
import type { Square } from '../engine/square.js';
import { type Outlook, think } from './think.js';

export type Grade = 'best' | 'good' | 'slip' | 'blunder';

/** One move against the best one. Both outlooks are the mover's. */
export interface Verdict {
  readonly best: Square;
  readonly bestOutlook: Outlook;
  readonly playedOutlook: Outlook;
  readonly grade: Grade;
  readonly burnt: boolean;
}

// Budgets in nodes, not time, so that a game gets the same review on every machine.
const NODES_PER_MOVE = 250_000;
const NODES_PER_GAME = 15_000_000;
/** A lead of this many points is most of the way to a win. */
const SAFE_LEAD = 8;
const SLIP = 0.25;
const BLUNDER = 0.6;

/** Yields a verdict for each move, in order. */
export function* reviewGame(game: Game, cancelled?: () => boolean): Generator<Verdict> {
  const nodes = Math.min(NODES_PER_MOVE, Math.ceil(NODES_PER_GAME / game.moves.length));
  for (const [index, move] of game.moves.entries()) {
    if (cancelled?.()) return;
    yield reviewMove(positionAfter(game, index), move, nodes);
  }
}

function reviewMove(position: Position, move: Move, nodes: number): Verdict {
  const best = think(position, { nodes });
  let playedOutlook = best.outlook;
  const burnt = burns(move);
  if (burnt) playedOutlook = { proved: true, result: 'loss' };
  else if (move.to !== best.move) {
    // Estimates compare only at one depth.
    const depth = best.outlook.proved ? undefined : best.depth;
    playedOutlook = think(position, { nodes: 2 * nodes, depth }, move.to).outlook;
  }
  const cost = promiseOf(best.outlook) - promiseOf(playedOutlook);
  if (move.to === best.move || cost < 0) {
    return { best: move.to, bestOutlook: playedOutlook, playedOutlook, grade: 'best', burnt };
  }
  const grade = cost >= BLUNDER ? 'blunder' : cost >= SLIP ? 'slip' : 'good';
  return { best: best.move, bestOutlook: best.outlook, playedOutlook, grade, burnt };
}

/** From -1 for a sure loss to 1 for a sure win, so that a point matters most in a close game. */
function promiseOf(outlook: Outlook): number {
  return outlook.proved ? { win: 1, draw: 0, loss: -1 }[outlook.result] : Math.tanh(outlook.lead / SAFE_LEAD);
}

function isMistake({ grade }: Verdict): boolean {
  return grade === 'slip' || grade === 'blunder';
}

/**
 * The index of the move on which the game turned: the last mistake by which the loser gave away an even or
 * better game, or else the loser's costliest. With no loser, either side's. Null if there was no such mistake.
 */
export function turningMove(game: Game, verdicts: readonly Verdict[]): number | null {
  const winner = positionAfter(game).result?.winner;
  const mistakes = verdicts
    .map((verdict, index) => ({
      verdict,
      index,
      before: promiseOf(verdict.bestOutlook),
      after: promiseOf(verdict.playedOutlook),
    }))
    .filter(({ verdict, index }) => isMistake(verdict) && game.moves[index].side !== winner);
  const decisive = mistakes.findLast(({ before, after }) => before > -SLIP && after <= 0);
  const [costliest] = mistakes.toSorted((a, b) => b.before - b.after - (a.before - a.after));
  return (decisive ?? costliest)?.index ?? null;
}
