// Says why one move is better than another, by playing both out and finding what differs.
//
// Say that c7 and c6 both take 16 points. After c7 Blue takes e7 and f7 with the next move, and after c6 Red
// gets them. So those stars are the stake, and since only c7 has them in reach, the idea is lining up.
import { burns, playedOn } from '../../engine/game.js';
import { uncatchable } from '../../engine/lead.js';
import type { Move, Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import { type Difference, differencesBetween, leadAfter, takingsIn, upTo } from './difference.js';
import { type Comparison, type Finding, ideasFor, isConceded } from './ideas.js';
import { isProvedWorse, type LineOptions, lineAfter, temptingMoves, withoutIdleEnd } from './lines.js';
import type { Idea, Lines, Reason } from './reason.js';

/** A difference that first shows after more moves each than this lies deep. */
const SHORT_ROUNDS = 4;
/** A line goes on to where the game is decided, if that takes no more moves each than this. */
const DECIDING_ROUNDS = 5;
/** More squares than this do not fit in a sentence. */
const MOST_AT_STAKE = 4;
/** A choice is tried against this many of the most tempting other moves. */
const MOST_TEMPTING = 2;

export function explain(position: Position, better: Square, worse: Square, options?: LineOptions): Reason {
  return contrast(position, {
    better: lineAfter(position, better, options),
    worse: lineAfter(position, worse, options),
  });
}

/**
 * Explains a move against the most tempting one that turns out worse. Undefined if the moves tried do as well,
 * or only seem to do worse for no short reason.
 */
export function explainChoice(position: Position, choice: Square, options?: LineOptions): Reason | undefined {
  const better = lineAfter(position, choice, options);
  const others = temptingMoves(position, choice).filter((move) => !burns(move));
  // Failing the most tempting, an ordinary move still shows what the choice is for.
  const ordinary = Math.floor((MOST_TEMPTING + others.length) / 2);
  for (const tempting of others.filter((_, place) => place < MOST_TEMPTING || place === ordinary)) {
    const reason = contrast(position, { better, worse: lineAfter(position, tempting.to, options) });
    if (reason.idea.kind !== 'deep' || isProvedWorse(position, choice, tempting, options)) return reason;
  }
  return undefined;
}

/** For two lines of two moves each, which claim no more than the points won in that time. */
export function explainCost(position: Position, lines: Lines): Reason {
  const cost = leadAfter(playedOn(position, lines.better)) - leadAfter(playedOn(position, lines.worse));
  return { ...contrast(position, lines), lines, cost };
}

/** Of the moves that were really played. If those show no short reason, as when the player dawdled, of best play. */
export function contrastPlayed(position: Position, played: readonly Square[], best: Lines): Reason {
  const reason = contrast(position, { better: played, worse: best.worse });
  return reason.idea.kind === 'deep' ? contrast(position, best) : reason;
}

/** As `explain`, with no search, for lines that are already known. */
export function contrast(position: Position, lines: Lines): Reason {
  const [better, worse] = [playedOn(position, lines.better), playedOn(position, lines.worse)];
  const comparison = { position, better, worse };
  const cut = (rounds: number): Lines => {
    const [ours, theirs] = [better, worse].map((line) =>
      withoutIdleEnd(upTo(line, rounds)).map(({ to }) => to),
    );
    return { better: ours, worse: theirs };
  };
  const plain = { position, stake: [], points: 0, squares: [], lines: cut(Infinity) };
  if (burns(worse[0])) {
    const { square, points } = worse[0].events[worse[0].events.length - 1];
    return {
      position,
      idea: { kind: 'burns' },
      stake: [square],
      points: -points,
      squares: [square],
      lines: cut(SHORT_ROUNDS),
    };
  }
  const finding = bestFinding(comparison);
  const ending = [worse[0], better[0]].filter((move) => move.position.result);
  if (ending.length === 1 && (ending[0] === worse[0] || !finding) && endsBetter(better, worse)) {
    return { ...plain, idea: { kind: 'ends' }, squares: [ending[0].to] };
  }
  if (!finding) return { ...plain, idea: { kind: 'deep' } };
  const { idea } = finding;
  const stake = finding.stake.map(({ square }) => square);
  return {
    position,
    idea,
    stake,
    points: finding.stake.reduce((sum, { points }) => sum + Math.abs(points), 0),
    squares: [...new Set([...squaresOf(idea), ...stake])],
    lines: cut(roundsToKeep(comparison, finding)),
  };
}

/**
 * Goes through the differences round by round. Those of one round can be the reason if they tip the sum so far to the
 * better line, or if that line is soon ahead on the board. The best has the largest stake soonest, and a clear idea.
 */
function bestFinding(comparison: Comparison): Finding | undefined {
  const differences = differencesBetween(comparison.better, comparison.worse);
  if (swingOf(differences) <= 0) return undefined;
  const findings: { finding: Finding; merit: number }[] = [];
  for (let round = 1; round <= SHORT_ROUNDS; round++) {
    const tips = swingOf(differences.filter((each) => each.round <= round)) > 0;
    const gains = differences.filter((each) => each.round === round && each.swing > 0);
    for (const finding of ideasFor(comparison, richest(gains))) {
      if (!tips && roundsToShow(comparison, finding) > DECIDING_ROUNDS) continue;
      const merit = (swingOf(finding.stake) * clarityOf(finding)) / round;
      findings.push({ finding, merit: tips ? merit : merit / 2 });
    }
  }
  return findings.sort((a, b) => b.merit - a.merit).at(0)?.finding;
}

/** An idea that can be seen on the board is worth more than one that only the lines show. */
function clarityOf({ idea, stake }: Finding): number {
  const isLater = stake[0].round > 1;
  switch (idea.kind) {
    case 'two-ways':
      return 5;
    case 'blocks':
      return 4;
    case 'first':
      return 2;
    case 'avoids-mine':
      return isLater ? 1.5 : 3;
    case 'gets':
    case 'denies':
    case 'leaves-mine':
      return 1;
    default:
      return 3;
  }
}

function swingOf(differences: readonly Difference[]): number {
  return differences.reduce((sum, { swing }) => sum + swing, 0);
}

/** In their order along the move that takes them. */
function richest(gains: readonly Difference[]): Difference[] {
  const kept = gains.toSorted((a, b) => b.swing - a.swing).slice(0, MOST_AT_STAKE);
  return gains.filter((gain) => kept.includes(gain));
}

/** Enough for the stake to have gone both ways, and for the better line to be ahead. */
function roundsToShow({ better, worse }: Comparison, { idea, stake }: Finding, least: number = 1): number {
  const takings = takingsIn(better);
  let rounds = Math.max(
    least,
    ...stake.flatMap((each) => [each.round, (isConceded(each) && each.worse?.round) || 0]),
    ...(idea.kind === 'avoids-mine' ? idea.stars.map((star) => takings.get(star)?.round ?? 0) : []),
  );
  // At the lines' ends the better is ahead, so this stops.
  while (leadAfter(upTo(better, rounds)) <= leadAfter(upTo(worse, rounds))) rounds++;
  return rounds;
}

/** As many more as it takes for the cut lines to give the same finding, so that a reason can be stored as its lines. */
function roundsToKeep(comparison: Comparison, finding: Finding): number {
  const { position, better, worse } = comparison;
  const gist = (each?: Finding): string =>
    JSON.stringify([each?.idea, each?.stake.map(({ square }) => square)]);
  let rounds = roundsToShow(comparison, finding, roundsToDecide(better));
  for (; rounds < Math.max(better.length, worse.length); rounds++) {
    const cut = { position, better: upTo(better, rounds), worse: upTo(worse, rounds) };
    if (gist(bestFinding(cut)) === gist(finding)) break;
  }
  return rounds;
}

/** The rounds until the line's winner cannot be caught; 0 if that takes too long to show. */
function roundsToDecide(line: readonly Move[]): number {
  const last = upTo(line, DECIDING_ROUNDS).findIndex(
    ({ position }) => position.result || uncatchable(position),
  );
  return line.slice(0, last + 1).filter(({ side }) => side === line[0].side).length;
}

function squaresOf(idea: Idea): readonly Square[] {
  if ('stars' in idea) return idea.stars;
  return idea.kind === 'pays' ? idea.mines : [];
}

function endsBetter(better: readonly Move[], worse: readonly Move[]): boolean {
  return Math.sign(leadAfter(better)) > Math.sign(leadAfter(worse));
}
