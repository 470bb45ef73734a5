// Names the idea behind a difference. Each test asks that it holds for the better move and not for the worse.

import { otherSide } from '../../engine/board.js';
import { gainOf, previews, starsOf } from '../../engine/game.js';
import type { Move, Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import { aimsOf, movesNeeded, starsInReach } from './aims.js';
import { type Difference, takingsIn, upTo } from './difference.js';
import type { Idea } from './reason.js';

export interface Comparison {
  readonly position: Position;
  readonly better: readonly Move[];
  readonly worse: readonly Move[];
}

/** An idea, and the differences that it accounts for. */
export interface Finding {
  readonly idea: Idea;
  readonly stake: readonly Difference[];
}

/** Of a star that the other side gets later than this, a reason says only that the mover misses it. */
const LATEST_LOSS = 6;
/** A star that only one line takes must be taken this soon. Later, the other line may just have stopped short of it. */
const SEEN_ROUNDS = 2;

/** Whether the other side takes the star in the worse line, soon enough to be told. */
export function isConceded({ worse, points, swing }: Difference): boolean {
  return points > 0 && swing > 0 && worse !== undefined && worse.round <= LATEST_LOSS;
}

/** The ideas that fit. `gains` are the differences of one round that favour the better move. */
export function ideasFor(comparison: Comparison, gains: readonly Difference[]): Finding[] {
  const mover = comparison.better[0].side;
  const stars = gains.filter(({ points }) => points > 0);
  const mines = gains.filter(({ points }) => points < 0);
  const won = stars.filter(({ better }) => better?.side === mover);
  const denied = stars.filter((star) => !star.better && isConceded(star) && star.round <= SEEN_ROUNDS);
  const avoided = mines.filter(({ worse }) => worse?.side === mover);
  const left = mines.filter(({ worse }) => !worse);
  // A sentence tells one fate of its stars, so those that change hands are told apart from those merely missed.
  const stake = won.some(isConceded) ? won.filter(isConceded) : won;
  const findings: (Finding | undefined)[] = [
    stake[0]?.round === 1 ? takenNow(comparison, stake) : undefined,
    twoWays(comparison, stake),
    stake[0]?.round === 2 ? linedUp(comparison, stake) : undefined,
    blocked(comparison, stars.filter(isConceded)),
    reachedFirst(comparison, stake),
    { idea: { kind: 'gets' }, stake: stake.filter((star) => isConceded(star) || star.round <= SEEN_ROUNDS) },
    minesAvoided(comparison, avoided),
    { idea: { kind: 'leaves-mine' }, stake: left },
    { idea: { kind: 'denies' }, stake: denied },
  ];
  return findings.flatMap((finding) => (finding?.stake.length ? finding : []));
}

function takenNow(comparison: Comparison, stake: readonly Difference[]): Finding | undefined {
  const { position, better, worse } = comparison;
  const pays = paying(comparison);
  if (pays) return { idea: pays, stake };
  const wanted = starsInReach(position, otherSide(better[0].side));
  const spoilt = stake.filter(({ square }) => wanted.includes(square) && worse[1]?.path.includes(square));
  if (spoilt.length > 0) return { idea: { kind: 'spoils' }, stake: spoilt };
  return gainOf(better[0]) > gainOf(worse[0]) ? { idea: { kind: 'more-points' }, stake } : undefined;
}

function linedUp(comparison: Comparison, stars: readonly Difference[]): Finding {
  const { position, better, worse } = comparison;
  const { side, events } = better[0];
  const [before, withBetter, withWorse] = [position, better[0].position, worse[0].position].map((each) =>
    starsInReach(each, side),
  );
  const stake = stars.filter(({ square }) => withBetter.includes(square) && !withWorse.includes(square));
  const waits = events.length === 0 && stake.every(({ square }) => before.includes(square));
  return { idea: paying(comparison) ?? { kind: waits ? 'waits' : 'lines-up' }, stake };
}

function paying({ better: [better], worse: [worse] }: Comparison): Idea | undefined {
  const minesOf = ({ events }: Move): Move['events'] => events.filter(({ kind }) => kind === 'mine');
  const mines = minesOf(better);
  if (mines.length === 0 || minesOf(worse).length > 0) return undefined;
  const price = mines.reduce((sum, { points }) => sum - points, 0);
  return { kind: 'pays', mines: mines.map(({ square }) => square), price };
}

/** Named only where the second aim matters: the other side takes one of the two, or the mover gets both. */
function twoWays({ better, worse }: Comparison, stars: readonly Difference[]): Finding | undefined {
  const { side } = better[0];
  const aims = aimsOf(better[0].position, side).map(starsOf);
  if (aims.length < 2 || aimsOf(worse[0].position, side).length > 1) return undefined;
  const main = aims.find((aim) => stars.some(({ square }) => aim.includes(square)));
  const next = better.filter((move) => move.side === side).at(1);
  if (!main || !next) return undefined;
  // The sentence names the stake only where it is conceded, and has room for two stars.
  const stake = stars.filter(({ square }) => main.includes(square)).slice(0, stars.some(isConceded) ? 2 : 1);
  const isIn = (aim: readonly Square[], move?: Move): boolean =>
    aim.some((star) => move?.path.includes(star));
  const others = aims.filter((aim) => aim !== main);
  const second = isIn(main, next)
    ? others.find((aim) => upTo(better, 3).some((move) => isIn(aim, move)))
    : others.find((aim) => isIn(aim, next));
  return second && { idea: { kind: 'two-ways', stars: [stake[0].square, second[0]] }, stake };
}

/** The other side answers the worse move on the better move's square, and has no other way to line up the stars. */
function blocked({ better, worse }: Comparison, stars: readonly Difference[]): Finding | undefined {
  const [answer, next] = worse.filter(({ side }) => side !== better[0].side);
  if (answer?.to !== better[0].to || answer.events.length > 0 || !next) return undefined;
  const otherwise = [better[0], ...previews(better[0].position)].flatMap(({ position }) =>
    starsInReach(position, answer.side),
  );
  const stake = stars.filter(({ square }) => next.path.includes(square) && !otherwise.includes(square));
  // A star that the better move takes itself is not kept by standing in the way.
  return { idea: { kind: 'blocks' }, stake: stake.filter(({ round }) => round > 1) };
}

function reachedFirst({ better, worse }: Comparison, stars: readonly Difference[]): Finding | undefined {
  const stake = stars.filter(isConceded);
  if (stake.length === 0) return undefined;
  const squares = stake.map(({ square }) => square);
  const isFirst = stake[0].round === 1 || movesNeeded(better[0], squares) < movesNeeded(worse[0], squares);
  return isFirst ? { idea: { kind: 'first' }, stake } : undefined;
}

/** With the stars that the mines are paid for, if the better line soon gets those for nothing. */
function minesAvoided({ better, worse }: Comparison, stake: readonly Difference[]): Finding | undefined {
  const paying = worse.find(({ events }) => events.some(({ square }) => square === stake[0]?.square));
  if (!paying) return undefined;
  const taken = takingsIn(upTo(better, LATEST_LOSS));
  const behind = starsOf(paying).filter(
    (star) => paying.path.indexOf(star) > paying.path.indexOf(stake[0].square),
  );
  const stars = behind.filter((star) => taken.get(star)?.side === paying.side).slice(0, 1);
  return { idea: { kind: 'avoids-mine', stars }, stake };
}
