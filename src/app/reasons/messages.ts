// Puts a reason into words: the idea, the proved claim, and which of its stars change hands.
import { priceOf } from '../../core/computer/reasons/comparison.js';
import type { Idea } from '../../core/computer/reasons/idea.js';
import type { Claim, Reason } from '../../core/computer/reasons/reason.js';
import type { Side } from '../../core/engine/board.js';
import { burns, gainOf, pointsMet } from '../../core/engine/game.js';
import type { Players } from '../../core/engine/players.js';
import type { Move } from '../../core/engine/rules.js';
import type { Square } from '../../core/engine/square.js';
import { plural } from '../../core/text/numbers.js';
import { adviceOn } from './advice-messages.js';
import { nameIdea } from './idea-messages.js';
import { describeAim, listWithAnd, theMines, Wording } from './wording.js';

/** Why the better move beats the worse. The side given as `you` is called that. */
export function describeReason(players: Players, reason: Reason, you?: Side): string {
  const opening = describeReasonBriefly(players, reason, you);
  return `${opening} ${reason.idea ? describeEvidence(new Wording(reason, { players, you })) : 'Compare their lines.'}`;
}

/** The first sentence of `describeReason`, for a small window. */
export function describeReasonBriefly(players: Players, reason: Reason, you?: Side): string {
  const { idea } = reason;
  if (!idea) return describeDifference(reason);
  return `${nameIdea(idea)}: ${adviceOn(new Wording(reason, { players, you }), idea)}.`;
}

/** By how much one move is better, if that is proved. */
export function describeDifference({ lines, margins }: Reason): string {
  const [better, worse] = [lines.better[0], lines.worse[0]];
  if (!margins) return `${better} looks stronger than ${worse}.`;
  if (margins.better === margins.worse) return `With best play, ${better} and ${worse} end alike.`;
  if (margins.worse === -Infinity) return `With best play, ${worse} ends in a burn, and ${better} does not.`;
  if (margins.better === Infinity) return `With best play, ${better} forces a burn, and ${worse} does not.`;
  return `With best play, ${better} ends ${plural(margins.better - margins.worse, 'point')} better than ${worse}.`;
}

function describeEvidence(wording: Wording): string {
  const { idea, claims } = wording.reason;
  const claim = claims.at(0);
  if (!claim) return idea === 'dodge' ? describeWastedMine(wording) : describeWastedMove(wording);
  return claim.after === 'worse' ? describeThreat(wording, claim) : describeGain(wording, claim);
}

/** What the worse move allows, and what the better one does about it. */
function describeThreat(wording: Wording, threat: Claim): string {
  const { comparison, reason } = wording;
  const [[better], [worse]] = [comparison.better, comparison.worse];
  const start =
    gainOf(worse) > Math.max(0, gainOf(better))
      ? `${worse.to} gains ${gainOf(worse)}, but then`
      : `After ${worse.to},`;
  return `${start} ${wording.tell(threat)}. ${describeAnswer(wording, threat, reason.stake)}`;
}

function describeAnswer(wording: Wording, threat: Claim, stake: readonly Square[]): string {
  const { comparison } = wording;
  const [{ to, path, side }] = comparison.better;
  const takenNow = stake.filter((star) => path.includes(star));
  if (takenNow.length > 0) {
    const isAll = takenNow.length === threat.squares.length;
    if (isAll || !takenNow.includes(to))
      return `Moving to ${to} takes ${wording.starsOutOf(takenNow, threat.squares)} first.`;
    const there = `the ${comparison.pointsOn([to])} there`;
    return `Moving to ${to} takes ${listWithAnd([...takenNow.filter((star) => star !== to), there])} first.`;
  }
  const answer = wording.claimAfter('better');
  if (!answer)
    return `After ${to}, best play gives ${wording.starsOutOf(stake, threat.squares)} to ${wording.mover}.`;
  const shared = answer.squares.filter((star) => stake.includes(star));
  return shared.length < answer.squares.length
    ? `From ${to}, ${wording.tell(answer)}, getting to ${wording.stars(shared)} first.`
    : `From ${to}, ${wording.does(side, 'take')} ${wording.starsOutOf(shared, threat.squares)} first.`;
}

/** What the better move makes sure of, and who has it after the worse. */
function describeGain(wording: Wording, gain: Claim): string {
  const { comparison, reason, opponent } = wording;
  const [better, worse] = [reason.lines.better[0], reason.lines.worse[0]];
  const answer = wording.claimAfter('worse');
  const otherwise = answer
    ? `${wording.setsOut(answer, 'take')} ${wording.starsOutOf(answer.squares, gain.squares)} first`
    : `best play gives ${wording.starsOutOf(reason.stake, gain.squares)} to ${opponent}`;
  return `From ${better}, ${wording.tell(gain)}, whatever ${wording.does(comparison.opponent, 'do')}. After ${worse}, ${otherwise}.`;
}

function describeWastedMove({ comparison, reason }: Wording): string {
  const { better, worse } = reason.lines;
  const aim = comparison.aimsAfter('better').at(0);
  const why = aim ? ` Going there now ${describeAim(aim)} a move sooner.` : '';
  return `After ${worse[0]}, the best next move is to ${better[0]} anyway.${why} ${describeDifference(reason)}`;
}

function describeWastedMine({ comparison, reason }: Wording): string {
  const [worse] = comparison.worse;
  const outcome = burns(worse) ? `${reason.lines.better[0]} is safe.` : describeDifference(reason);
  return `Moving to ${worse.to} ${describeMineCost(worse)}. ${outcome}`;
}

function describeMineCost(move: Move): string {
  const mines = theMines(move, move.to);
  if (burns(move)) return `burns on ${mines}, which loses the game`;
  const { stars } = pointsMet(move);
  return `pays ${priceOf(move)} for ${mines}, and takes ${stars > 0 ? stars : 'nothing'}`;
}

/** The stars that change hands or, with no claim, whatever else the reason is about. */
export function squaresOfClue({ stake, squares }: Reason): readonly Square[] {
  return stake.length > 0 ? stake : squares;
}

/** A first hint: the idea, and the stars that change hands. It never names the better move's square. */
export function describeClue(players: Players, reason: Reason, idea: Idea): string {
  const wording = toMover(players, reason, true);
  const { opponent } = wording;
  const stars = wording.stars(reason.stake);
  const aim = wording.comparison.aimsAfter('better').at(0);
  const clues: Record<Idea, string> = {
    sweep: `Sweep the line with ${stars} in it, before ${opponent} does.`,
    race: stars
      ? `Race ${opponent} to ${stars}.`
      : `Race: waste no move${aim ? `, and find the one that ${describeAim(aim)}` : ''}.`,
    dodge: stars ? `Dodge a mine, and go for ${stars}.` : `Dodge ${theMines(wording.comparison.worse[0])}.`,
    sacrifice: `Sacrifice some points to a mine, for the sake of ${stars}.`,
    spoil: `Spoil ${opponent}'s plan to take ${stars}.`,
    fork: `Fork: aim at ${stars}, and another way too.`,
    block: `Block ${opponent}'s way to ${stars}.`,
    wait: `Wait with what is safe, and see to ${stars} first.`,
  };
  return clues[idea];
}

/**
 * A clause for what the worse move leads to, said to the mover: "Red takes the 5 on e7; it could be yours instead". Empty
 * if nothing short is proved. To someone who `isSolving`, it does not name the better move's square.
 */
export function describeDrawback(players: Players, reason: Reason, isSolving: boolean): string {
  const wording = toMover(players, reason, isSolving);
  const { idea, stake, claims } = reason;
  if (!idea) return '';
  if (claims.length === 0)
    return idea === 'dodge' ? `it ${describeMineCost(wording.comparison.worse[0])}` : 'it wastes a move';
  const threat = wording.claimAfter('worse');
  if (!threat) return `best play then gives ${wording.stars(stake)} to ${wording.opponent}`;
  const lost = threat === claims[0] ? stake : threat.squares;
  return `${wording.tell(threat)}; ${wording.starsOutOf(lost, threat.squares).replace('them', 'they')} could be yours instead`;
}

function toMover(players: Players, reason: Reason, isSolving: boolean): Wording {
  return new Wording(reason, { players, you: reason.position.turn ?? undefined, isSolving });
}
