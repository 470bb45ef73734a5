import { otherSide, pointsLeft } from '../../core/engine/board.js';
import { gainOf } from '../../core/engine/game.js';
import { uncatchable } from '../../core/engine/lead.js';
import { SIDE_NAMES } from '../../core/engine/players.js';
import type { Move, Position } from '../../core/engine/rules.js';
import type { Square } from '../../core/engine/square.js';
import { plural } from '../../core/text/numbers.js';
import { explanationOf, type WinningLine } from '../../core/training/puzzles/explanation.js';
import { winningLine } from '../../core/training/puzzles/find-lines.js';
import { type NextCapture, type Plan, planOf, starsTaken } from '../../core/training/puzzles/plan.js';
import type { Puzzle } from '../../core/training/puzzles/puzzle.js';

const COUNTS = ['no', 'one', 'two', 'three', 'four', 'five'];
/** More of the other side's stars than this are counted rather than named, to keep the sentence short. */
const MOST_NAMED = 3;

/** The first hint, to follow "Hint: ". It names no square. */
export function describeIdea(puzzle: Puzzle): string {
  const { winning } = explanationOf(puzzle);
  return describePlan(winning, opponentOf(winning.moves[0]));
}

/** The same for a later move of a puzzle, where `solution` is a move that goes on winning. */
export function describeLaterIdea(position: Position, solution: Square): string {
  const line = winningLine(position, solution);
  return describePlan(planOf(position, line), opponentOf(line[0]));
}

/** What the first move makes possible, and which stars it ends up winning. */
export function describeWinningLine(puzzle: Puzzle): string {
  const { winning } = explanationOf(puzzle);
  const { moves, next, later } = winning;
  const deeds = [...firstMoveDeeds(winning), ...(next ? [describeNextCapture(next)] : [])];
  const opening = `${moves[0].to} ${deeds.length > 0 ? listed(deeds) : 'waits'}.`;
  const ending = describeEnding(moves);
  if (!next) return `${opening} You ${ending}.`;
  const then = later.length > 0 ? `, then ${listed(later)},` : '';
  return `${opening} You get ${next.stars.length > 1 ? 'those' : 'it'}${then} and ${ending}.`;
}

/** Why the most tempting other move fails. */
export function describeTemptingLine(puzzle: Puzzle): string {
  const { moves, fault, lost } = explanationOf(puzzle).tempting;
  const [move] = moves;
  const appeal = `${move.to} ${gainOf(move) > 0 ? `gains ${plural(gainOf(move), 'point')}` : 'is tempting'}`;
  const answers = moves.filter(({ side }) => side !== move.side);
  if (answers.length === 0) return `${appeal}, but ${fault === 'draws' ? 'only draws' : 'loses'}.`;
  const stars = lost.length > 0 ? lost : starsTaken(answers);
  const deeds = [
    `answers ${answers[0].to}`,
    ...(stars.length > 0
      ? [`gets ${stars.length > MOST_NAMED ? `${stars.length} stars` : starsOn(stars)}`]
      : []),
    fault === 'draws' ? 'draws' : 'wins',
  ];
  return `${appeal}, but ${opponentOf(move)} ${listed(deeds)}.`;
}

function describePlan(plan: Plan, opponent: string): string {
  const now = adviseFirstMove(plan, opponent);
  const { next } = plan;
  if (!next) return plan.taken.length > 0 ? now : `${now}, and wait on a safe square`;
  const stars = counted(next.stars) + (next.paid > 0 ? ' despite a mine' : '');
  if (next.via.length > 0)
    return `${now}, and head for ${stars}, ${COUNTS[next.via.length + 1]} moves further on`;
  return next.sameLine ? `${now}, and keep ${stars} for your next move` : `${now}, and line up ${stars}`;
}

function adviseFirstMove({ taken, paid, takesLess, denies }: Plan, opponent: string): string {
  const take = `take ${counted(taken)}${denies === 'star' ? ` before ${opponent} can` : ''}`;
  if (paid > 0) return taken.length > 0 ? `cross a mine to ${take}` : 'cross a mine';
  if (denies === 'square') return `stand where ${opponent} wants to go`;
  if (taken.length === 0) return 'take nothing yet';
  return takesLess && !denies ? 'take less than you could' : take;
}

function firstMoveDeeds({ moves, points, paid, denies }: WinningLine): string[] {
  const opponent = opponentOf(moves[0]);
  return [
    paid > 0 && `pays ${paid} for a mine`,
    points > 0 && `takes ${plural(points, 'point')}${denies === 'star' ? ` before ${opponent} can` : ''}`,
    denies === 'square' && `keeps ${opponent} off that square`,
  ].filter((deed) => typeof deed === 'string');
}

function describeNextCapture({ stars, via, sameLine, paid }: NextCapture): string {
  const target = starsOn(stars) + (paid > 0 ? ' despite a mine' : '');
  if (via.length > 0) return `heads by ${listed(via)} for ${target}`;
  return sameLine ? `keeps ${target} for next` : `lines up ${target}`;
}

/** A phrase to follow "You". */
function describeEnding(moves: readonly Move[]): string {
  const { side } = moves[0];
  const { position } = moves[moves.length - 1];
  const score = `${position.scores[side]} to ${position.scores[otherSide(side)]}`;
  if (position.result)
    return position.result.reason === 'burnt' ? 'win when the other piece burns' : `win ${score}`;
  return uncatchable(position) === side
    ? `lead ${score} with ${plural(pointsLeft(position.grid), 'point')} left`
    : 'can force a win';
}

function opponentOf({ side }: Move): string {
  return SIDE_NAMES[otherSide(side)];
}

function counted({ length }: readonly Square[]): string {
  return length === 1 ? 'a star' : `${COUNTS[length] ?? 'many'} stars`;
}

function starsOn(stars: readonly Square[]): string {
  return `the ${stars.length === 1 ? 'star' : 'stars'} on ${listed(stars)}`;
}

function listed(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}
