import { describeSelfPlay } from '../../app/editor/verdict-messages.js';
import { describeState } from '../../app/game/messages.js';
import { describeOutcome } from '../../app/reasons/hint-messages.js';
import { describeReason } from '../../app/reasons/messages.js';
import type { SelfPlayResults } from '../../core/computer/board-verdict.js';
import { selfPlayOn } from '../../core/computer/board-verdict.js';
import { reasonFor } from '../../core/computer/hint.js';
import type { Outcome } from '../../core/computer/solver/outcome.js';
import {
  type MoveOutcome,
  SOLVE_MILLISECONDS,
  type Solution,
  Solver,
} from '../../core/computer/solver/solver.js';
import { labelOf } from '../../core/engine/players.js';
import { endingOf, type GameRecord, positionAfter } from '../../core/engine/record.js';
import type { Start } from '../../core/engine/start.js';
import { grouped } from '../../core/text/numbers.js';
import { forEachGame } from '../game-arguments.js';
import { printAbout, printAll, printJson } from '../output.js';
import { withProgress } from '../status-line.js';

/** The most of a board's time that goes to the games between ordinary players. */
const SELF_PLAY_SHARE = 1 / 3;

export function solve(
  files: readonly string[],
  options: { time?: number; json?: boolean; moves?: boolean },
): void {
  const { time = SOLVE_MILLISECONDS, json = false } = options;
  const solver = new Solver();
  forEachGame(files, json, (file, record) => {
    const position = positionAfter(record);
    const began = performance.now();
    const isBoard = record.moves.length === 0 && position.turn !== null;
    const selfPlay = isBoard && !json ? selfPlayWithin(record, time * SELF_PLAY_SHARE) : undefined;
    const timeLeft = time - (performance.now() - began);
    const solution: Solution & { moves?: readonly MoveOutcome[] } = withProgress((show) => {
      const progress = (nodes: number): void => show(() => `Solving: ${grouped(nodes)} positions`);
      return solver[options.moves ? 'solveMoves' : 'solve'](position, { milliseconds: timeLeft, progress });
    });
    const { move, nodes, moves } = solution;
    const outcome = endingOf(record)?.winner ?? solution.outcome;
    const milliseconds = Math.round(performance.now() - began);
    if (json) printJson({ file, outcome, move, nodes, milliseconds, moves });
    else {
      printAbout(file, describeSolution(record, solution, solver, milliseconds >= time));
      if (selfPlay) printAll(describeSelfPlay(selfPlay));
      printAll((moves ?? []).map((each) => `  ${each.move.padEnd(4)}${describeEnd(record, each.outcome)}`));
    }
  });
}

function selfPlayWithin(start: Start, milliseconds: number): SelfPlayResults | undefined {
  const deadline = performance.now() + milliseconds;
  return [...selfPlayOn(start, () => performance.now() >= deadline)].at(-1);
}

function describeSolution(
  record: GameRecord,
  { outcome, move }: Solution,
  solver: Solver,
  timedOut: boolean,
): string {
  const position = positionAfter(record);
  if (!position.turn) return `the game is over. ${describeState(record, position)}`;
  const turn = `${labelOf(record, position.turn)} to move.`;
  if (!outcome || !move) {
    const cause = timedOut ? 'in the time given' : 'as the game can go on for too long';
    return `${turn} Not solved ${cause}; star-duel hint gives an estimate.`;
  }
  const verb = outcome === 'draw' || outcome === position.turn ? 'Play' : 'Every move loses; try';
  const reason = reasonFor(position, move, solver);
  const why = reason ? ` ${describeReason(record, reason)}` : '';
  return `${turn} ${describeOutcome(record, outcome)} ${verb} ${move}.${why}`;
}

function describeEnd(record: GameRecord, outcome: Outcome | null): string {
  if (!outcome) return 'not solved';
  return outcome === 'draw' ? 'a draw' : `${labelOf(record, outcome)} wins`;
}
