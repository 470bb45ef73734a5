import { type BySide, otherSide, SIDES, type Side } from '../../core/engine/board.js';
import { uncatchable } from '../../core/engine/lead.js';
import { labelOf, levelOf, type Players, personOn, SIDE_NAMES } from '../../core/engine/players.js';
import { endingOf, type GameRecord, positionAfter } from '../../core/engine/record.js';
import { type Duel, duelPoints, leaderOf } from '../../core/scores/duel.js';
import { plural } from '../../core/text/numbers.js';
import { describeScores } from '../game/messages.js';
import { type Evening, winsIn } from '../scores/tally.js';
import { describeWins, nameForRematch, tallyNames } from './messages.js';

/** For the end of a duel's first game. */
export function describeStake(record: GameRecord): string {
  const whoNeeds = (side: Side): string => {
    if (personOn(record, side) || levelOf(record, side)) return `${labelOf(record, side)} needs`;
    // The name of a side would mean the other player once they have swapped.
    return record.computer
      ? 'You need'
      : `${SIDE_NAMES[side]} becomes ${SIDE_NAMES[otherSide(side)]}, and needs`;
  };
  const points = duelPoints(record);
  const leader = leaderOf(points);
  const start = positionAfter(record, 0);
  // The rematch starts as this game did, each player with their own head start.
  const [blue, red] = SIDES.map((side) => points[side] + start.scores[side]);
  return leader && uncatchable({ ...start, scores: { blue, red } }) === leader
    ? `Now swap sides, though ${nameForRematch(record, leader)} cannot be caught in the duel.`
    : `Now swap sides. ${describeNeed(points, whoNeeds)}`;
}

/** For the start of its second game. */
export function describeSecondGame(players: Players, { first }: Duel): string {
  return `Game 2 of the duel. ${describeNeed(first, (side) => `${labelOf(players, side)} needs`)}`;
}

function describeNeed(points: BySide<number>, whoNeeds: (side: Side) => string): string {
  const leader = leaderOf(points);
  if (!leader) return 'Whoever wins takes the duel.';
  const behind = otherSide(leader);
  return `${whoNeeds(behind)} to win by ${points[leader] - points[behind] + 1}.`;
}

/** Why a finished game's points in the duel are more than its scores. Empty if they are not. */
export function describeStarsLeftTo(record: GameRecord): string {
  const winner = endingOf(record)?.winner;
  const points = duelPoints(record);
  const left = winner ? points[winner] - positionAfter(record).scores[winner] : 0;
  if (!winner || left === 0) return '';
  const totals = `${points[winner]} to ${points[otherSide(winner)]}`;
  return `In the duel it counts ${totals}, with the ${plural(left, 'point')} left for ${labelOf(record, winner)}.`;
}

export function describeDuelTotals(players: Players, { totals }: Duel): string {
  return `Duel: ${describeScores(players, { scores: totals })}.`;
}

export function describeDuelWinner(players: Players, { totals }: Duel): string {
  const winner = leaderOf(totals);
  return winner ? `${labelOf(players, winner)} takes the duel` : 'The duel is drawn';
}

/** "Maya takes the duel, 64 to 54". */
export function describeDuelResult(players: Players, duel: Duel): string {
  const { blue, red } = duel.totals;
  return `${describeDuelWinner(players, duel)}, ${Math.max(blue, red)} to ${Math.min(blue, red)}`;
}

/** To paste to a friend: "Star Duel tonight: Maya v Quentin. Duels 1-0 (64-54). Games 1-1." */
export function describeEvening(evening: Evening, ascii: boolean): string {
  const { blue, red } = tallyNames(evening.players);
  const { games, duels } = winsIn(evening);
  const totals = evening.duels.map((each) => describeWins(each, ascii)).join(', ');
  const ofDuels = totals && ` Duels ${describeWins(duels, ascii)} (${totals}).`;
  return `Star Duel tonight: ${blue} v ${red}.${ofDuels} Games ${describeWins(games, ascii)}.`;
}
