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
/** The length of the two lines' texts together, past which the tempting line's stars are only counted. */
const ROOM = 220;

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
  const effects = firstMoveEffects(winning);
  const ending = describeEnding(moves);
  if (next && (effects.length === 0 || isNear(next))) {
    const opening = `${moves[0].to} ${listed([...effects, describeNextCapture(next)])}.`;
    const then = later.length > 0 ? `, then ${listed(later)},` : '';
    const you = next.exposed ? 'With best play you' : 'You';
    return `${opening} ${you} get ${next.stars.length > 1 ? 'those' : 'it'}${then} and ${ending}.`;
  }
  const opening = `${moves[0].to} ${effects.length > 0 ? listed(effects) : 'waits'}.`;
  return next
    ? `${opening} Later you get ${starsOn([...next.stars, ...later])} and ${ending}.`
    : `${opening} You ${ending}.`;
}

/** Why the most tempting other move fails. */
export function describeTemptingLine(puzzle: Puzzle): string {
  const { moves, fault, lost } = explanationOf(puzzle).tempting;
  const [move] = moves;
  const appeal = `${move.to} ${gainOf(move) > 0 ? `gains ${plural(gainOf(move), 'point')}` : 'is tempting'}`;
  const answers = moves.filter(({ side }) => side !== move.side);
  if (move.position.result)
    return `${appeal}, but ends the game in a ${fault === 'draws' ? 'draw' : 'loss'}.`;
  if (answers.length === 0) return `${appeal}, but ${fault === 'draws' ? 'only draws' : 'loses'}.`;
  const sentence = (gets: readonly string[]): string => {
    const effects = [`answers ${answers[0].to}`, ...gets, fault === 'draws' ? 'draws' : 'wins'];
    return `${appeal}, but ${opponentOf(move)} ${listed(effects)}.`;
  };
  const conceded = starsTaken(answers);
  if (conceded.length === 0) return sentence([]);
  const named = sentence([`gets ${starsOn(lost.length > 0 ? lost : conceded)}`]);
  const fits = describeWinningLine(puzzle).length + named.length < ROOM;
  return fits ? named : sentence([`gets ${plural(conceded.length, 'star')}`]);
}

function describePlan(plan: Plan, opponent: string): string {
  const now = adviseFirstMove(plan, opponent);
  const { next } = plan;
  if (!next) return plan.taken.length > 0 ? now : `${now}, and wait on a safe square`;
  const stars = counted(next.stars) + (next.paid > 0 ? ' despite a mine' : '');
  if (!isNear(next)) return `${now}, and win ${counted(next.stars)} a few moves later`;
  if (next.via.length > 0) return `${now}, and get ready to line up ${stars}`;
  return next.sameLine ? `${now}, and keep ${stars} for your next move` : `${now}, and line up ${stars}`;
}

/** Further off than this, the moves between may be only waiting, and the first need not aim at the capture. */
function isNear({ via }: NextCapture): boolean {
  return via.length <= 1;
}

function adviseFirstMove({ taken, paid, takesLess, contested, blocks }: Plan, opponent: string): string {
  let take = `take ${counted(taken)}`;
  if (contested.length > 0) {
    take +=
      contested.length === taken.length
        ? ` before ${opponent} can`
        : `, beating ${opponent} to ${COUNTS[contested.length] ?? 'most'}`;
  }
  if (paid > 0) return taken.length > 0 ? `cross a mine to ${take}` : 'cross a mine';
  if (blocks) return `stand where ${opponent} wants to go`;
  if (taken.length === 0) return 'take nothing yet';
  return takesLess && contested.length === 0 ? 'take less than you could' : take;
}

function firstMoveEffects({ moves, taken, points, paid, contested, blocks }: WinningLine): string[] {
  const opponent = opponentOf(moves[0]);
  const isAllContested = contested.length === taken.length;
  return [
    paid > 0 && `pays ${paid} for a mine`,
    points > 0 && `takes ${plural(points, 'point')}${isAllContested ? ` before ${opponent} can` : ''}`,
    contested.length > 0 && !isAllContested && `beats ${opponent} to ${listed(contested)}`,
    blocks && `keeps ${opponent} off that square`,
  ].filter((effect) => typeof effect === 'string');
}

function describeNextCapture({ stars, via, sameLine, paid }: NextCapture): string {
  const target = starsOn(stars) + (paid > 0 ? ' despite a mine' : '');
  if (via.length > 0) return `heads by ${listed(via)} for ${target}`;
  return sameLine ? `keeps ${target} for the next move` : `lines up ${target}`;
}

/** A phrase to follow "You". */
function describeEnding(moves: readonly Move[]): string {
  const { side } = moves[0];
  const { position } = moves[moves.length - 1];
  const score = `${position.scores[side]} to ${position.scores[otherSide(side)]}`;
  if (position.result) {
    const wins = { stars: `win ${score}`, stall: `win ${score}`, burnt: 'win when the other piece burns' };
    return wins[position.result.reason];
  }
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
