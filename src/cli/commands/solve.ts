import { describeSelfPlay } from '../../app/editor/verdict-messages.js';
import { describeState } from '../../app/game/messages.js';
import { describeOutcome } from '../../app/reasons/hint-messages.js';
import { describeReason } from '../../app/reasons/messages.js';
import { describeProvedEnd } from '../../app/review/messages.js';
import { type SelfPlayResults, selfPlayOn } from '../../core/computer/board-verdict.js';
import { reasonFor } from '../../core/computer/hint.js';
import type { SolveLimits } from '../../core/computer/solver/budget.js';
import { Margins } from '../../core/computer/solver/margins.js';
import type { Outcome } from '../../core/computer/solver/outcome.js';
import {
  type MoveOutcome,
  SOLVE_MILLISECONDS,
  type Solution,
  Solver,
} from '../../core/computer/solver/solver.js';
import { playedOn } from '../../core/engine/game.js';
import { labelOf } from '../../core/engine/players.js';
import { endingOf, type GameRecord, positionAfter } from '../../core/engine/record.js';
import type { Position } from '../../core/engine/rules.js';
import type { Start } from '../../core/engine/start.js';
import { grouped } from '../../core/text/numbers.js';
import { forEachGame } from '../game-arguments.js';
import { printAbout, printAll, printJson } from '../output.js';
import { withProgress } from '../status-line.js';

/** The most of a board's time that goes to the games between ordinary players. */
const SELF_PLAY_SHARE = 1 / 3;

interface SolveOptions {
  readonly time?: number;
  readonly json?: boolean;
  readonly moves?: boolean;
  readonly margin?: boolean;
}

/** `margin` is Blue's. JSON writes the infinite margin of a burn as null. */
interface Proved {
  readonly outcome: Outcome | null;
  readonly margin?: number | null;
}

type Answer = Solution & Proved & { readonly moves?: readonly (MoveOutcome & Proved)[] };

export function solve(files: readonly string[], options: SolveOptions): void {
  const { time = SOLVE_MILLISECONDS, json = false } = options;
  const solver = new Solver();
  forEachGame(files, json, (file, record) => {
    const position = positionAfter(record);
    const began = performance.now();
    const isBoard = record.moves.length === 0 && position.turn !== null;
    const selfPlay = isBoard && !json ? selfPlayWithin(record, time * SELF_PLAY_SHARE) : undefined;
    const solution = withProgress((show): Answer => {
      const limitsAfter = (spent: number): SolveLimits => ({
        milliseconds: time - (performance.now() - began),
        progress: (nodes) => show(() => `Solving: ${grouped(spent + nodes)} positions`),
      });
      const found = solver[options.moves ? 'solveMoves' : 'solve'](position, limitsAfter(0));
      return options.margin
        ? withMargins(position, found, new Margins(solver, limitsAfter(found.nodes)))
        : found;
    });
    const { margin, move, nodes, moves } = solution;
    const outcome = endingOf(record)?.winner ?? solution.outcome;
    const milliseconds = Math.round(performance.now() - began);
    if (json) printJson({ file, outcome, margin, move, nodes, milliseconds, moves });
    else {
      printAbout(file, describeSolution(record, solution, solver, milliseconds >= time));
      if (selfPlay) printAll(describeSelfPlay(selfPlay));
      printAll((moves ?? []).map((each) => `  ${each.move.padEnd(4)}${describeEnd(record, each)}`));
    }
  });
}

/** The move becomes one that keeps the margin too. A resigned game has none, as it was not played out. */
function withMargins(position: Position, solution: Answer, margins: Margins): Answer {
  const margin = position.turn || position.result ? margins.of(position, 'blue') : null;
  const move = (margin !== null && margins.bestMove(position)?.to) || solution.move;
  const moves = solution.moves?.map((each) => ({
    ...each,
    margin: margins.of(playedOn(position, [each.move])[0].position, 'blue'),
  }));
  return { ...solution, margin, move, moves, nodes: solution.nodes + margins.spent };
}

function selfPlayWithin(start: Start, milliseconds: number): SelfPlayResults | undefined {
  const deadline = performance.now() + milliseconds;
  return [...selfPlayOn(start, () => performance.now() >= deadline)].at(-1);
}

function describeSolution(
  record: GameRecord,
  { outcome, margin, move }: Answer,
  solver: Solver,
  timedOut: boolean,
): string {
  const position = positionAfter(record);
  if (!position.turn) return `the game is over. ${describeState(record, position)}`;
  const turn = `${labelOf(record, position.turn)} to move.`;
  const cause = timedOut ? 'in the time given' : 'as the game can go on for too long';
  if (!outcome || !move) return `${turn} Not solved ${cause}; star-duel hint gives an estimate.`;
  const result = margin
    ? `With best play, ${describeProvedEnd(record, { outcome, margin })}.`
    : describeOutcome(record, outcome);
  const unknown = margin === null ? ` The margin was not found ${cause}.` : '';
  const verb = outcome === 'draw' || outcome === position.turn ? 'Play' : 'Every move loses; try';
  const reason = reasonFor(position, move, solver);
  const why = reason ? ` ${describeReason(reason, { players: record })}` : '';
  return `${turn} ${result}${unknown} ${verb} ${move}.${why}`;
}

function describeEnd(record: GameRecord, { outcome, margin = null }: Proved): string {
  return outcome === 'draw' ? 'a draw' : describeProvedEnd(record, { outcome, margin }) || 'not solved';
}
