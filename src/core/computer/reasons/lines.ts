// Finds the lines that a reason compares.
import { burns, gainOf, playedOn, previews } from '../../engine/game.js';
import type { Move, Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import { think, widestMove } from '../search/think.js';
import { type Outcome, worthTo } from '../solver/outcome.js';
import { isWorthSolving, type Solution, type Solver } from '../solver/solver.js';

export interface LineOptions {
  /** With one, neither side gives up a win or a draw that it can be proved to have. */
  readonly solver?: Solver;
  /** For the choice of each move. Not time, so that a position gets the same lines on every machine. */
  readonly nodes?: number;
  readonly cancelled?: () => boolean;
}

const USUAL_NODES = 20_000;
/** Both sides' moves. Nearly every game on the usual board is over by then. */
const LONG_LINE = 24;
/** With no proof to keep a line true, its later moves would be guesses. */
const SHORT_LINE = 8;
/** Later moves only show whether a difference lasts, so each gets this share of the nodes. */
const LATE_SHARE = 1 / 4;
/** For each question to the solver. Most are answered from what it has proved already. */
const PROOF_NODES = 100_000;

/** Best play after a move. A proof alone may waste points, so each side plays for those too. */
export function lineAfter(position: Position, first: Square, options: LineOptions = {}): Square[] {
  const { nodes = USUAL_NODES, cancelled } = options;
  const length = options.solver && isWorthSolving(position) ? LONG_LINE : SHORT_LINE;
  const prove = (each: Position): Solution | undefined => proofOf(each, options);
  const line = playedOn(position, [first]);
  let outcome: Outcome | null | undefined;
  for (let now = line[0].position; now.turn && line.length < length; now = line[line.length - 1].position) {
    if (cancelled?.()) break;
    outcome ??= prove(now)?.outcome;
    const [widest] = playedOn(now, [
      widestMove(now, { nodes: line.length < SHORT_LINE ? nodes : nodes * LATE_SHARE, cancelled }),
    ]);
    const keeps = !outcome || worthTo(now.turn, outcome) < 0 || prove(widest.position)?.outcome === outcome;
    line.push(...(keeps ? [widest] : playedOn(now, [prove(now)?.move ?? widest.to])));
  }
  return withoutIdleEnd(line).map(({ to }) => to);
}

export function isProvedWorse(
  position: Position,
  better: Square,
  worse: Move,
  options: LineOptions = {},
): boolean {
  const [ours, theirs] = [...playedOn(position, [better]), worse].map(
    (move) => proofOf(move.position, options)?.outcome,
  );
  return !!ours && !!theirs && worthTo(worse.side, ours) > worthTo(worse.side, theirs);
}

function proofOf(position: Position, { solver, cancelled }: LineOptions): Solution | undefined {
  return isWorthSolving(position) ? solver?.prove(position, { nodes: PROOF_NODES, cancelled }) : undefined;
}

/** Leaves out the last moves that take nothing. The first move always stays. */
export function withoutIdleEnd(line: readonly Move[]): Move[] {
  const last = line.findLastIndex(({ events }) => events.length > 0);
  return line.slice(0, Math.max(0, last) + 1);
}

/** The other moves, the most tempting first: by what each gains, then by how it looks one turn ahead. */
export function temptingMoves(position: Position, better: Square): Move[] {
  const looks = (move: Move): number => {
    const { outlook } = think(position, { depth: 1 }, move.to);
    return outlook.proved ? Number.MIN_SAFE_INTEGER : outlook.lead;
  };
  const others = previews(position).filter(({ to }) => to !== better);
  const safe = others
    .filter((move) => !burns(move))
    .map((move) => ({ move, gain: gainOf(move), look: looks(move) }))
    .sort((a, b) => b.gain - a.gain || b.look - a.look);
  return [...safe.map(({ move }) => move), ...others.filter(burns)];
}
