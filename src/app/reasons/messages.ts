// Puts a reason into words: the idea, the proved claim, and which of its stars change hands.
import { priceOf } from '../../core/computer/reasons/comparison.js';
import type { Idea } from '../../core/computer/reasons/idea.js';
import type { Claim, Reason } from '../../core/computer/reasons/reason.js';
import type { Side } from '../../core/engine/board.js';
import { burns, gainOf, pointsMet, starsOf } from '../../core/engine/game.js';
import type { Players } from '../../core/engine/players.js';
import type { Move } from '../../core/engine/rules.js';
import type { Square } from '../../core/engine/square.js';
import { plural } from '../../core/text/numbers.js';
import { joinSentences } from '../base/sentences.js';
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
  const told = claim.after === 'worse' ? describeThreat(wording, claim) : describeGain(wording, claim);
  return joinSentences(told, describeStarsLeft(wording));
}

/** What the worse move allows, and what the better one does about it. */
function describeThreat(wording: Wording, threat: Claim): string {
  const [[better], [worse]] = [wording.comparison.better, wording.comparison.worse];
  const isTempting = gainOf(worse) > Math.max(0, gainOf(better));
  const gain = `${gainOf(worse)}${priceOf(worse) > 0 ? ` after paying ${priceOf(worse)}` : ''}`;
  const start = isTempting ? `${worse.to} gains ${gain}, but then` : `After ${worse.to},`;
  return `${start} ${wording.tell(threat)}. ${describeAnswer(wording, threat)}`;
}

function describeAnswer(wording: Wording, threat: Claim): string {
  const {
    comparison,
    reason: { stake },
    fromBetterMove,
  } = wording;
  const [better] = comparison.better;
  const { to, path } = better;
  const takenNow = stake.filter((star) => path.includes(star));
  if (takenNow.length > 0) {
    const stars =
      takenNow.length < threat.squares.length && takenNow.includes(to)
        ? listWithAnd([...takenNow.filter((star) => star !== to), `the ${comparison.pointsOn([to])} there`])
        : wording.starsOutOf(takenNow, threat.squares);
    const price = priceOf(better) > 0 ? `, paying ${priceOf(better)} for ${theMines(better, to)}` : '';
    return `Moving to ${to} takes ${stars} first${price}.`;
  }
  const answer = wording.claimAfter('better');
  if (!answer) return `${fromBetterMove} ${wording.tellLine('better', stake, threat.squares)}.`;
  const shared = answer.squares.filter((star) => stake.includes(star));
  return shared.length < answer.squares.length
    ? `${fromBetterMove} ${wording.tell(answer)}, getting to ${wording.stars(shared)} first.`
    : `${fromBetterMove} ${wording.tellFirst(answer, threat.squares)}.`;
}

/** What the better move makes sure of, and who has it after the worse. */
function describeGain(wording: Wording, gain: Claim): string {
  const { lines, stake } = wording.reason;
  const answer = wording.claimAfter('worse');
  const otherwise = answer
    ? wording.tellFirst(answer, gain.squares)
    : wording.tellLine('worse', stake, gain.squares);
  return `${wording.fromBetterMove} ${wording.tell(gain)}. After ${lines.worse[0]}, ${otherwise}.`;
}

/** Answers "but the worse move takes more", by what becomes of those stars in the better line. */
function describeStarsLeft(wording: Wording): string {
  const { comparison, reason } = wording;
  const { better, worse, mover, opponent } = comparison;
  const stars = starsOf(worse[0]).filter((star) => !better[0].path.includes(star));
  if (stars.length === 0 || gainOf(worse[0]) <= gainOf(better[0])) return '';
  const goTo = (side: Side): boolean =>
    stars.every((star) => comparison.moveOver('better', star)?.side === side);
  if (goTo(mover))
    return `${stars.length > 1 ? `The stars on ${listWithAnd(stars)}` : `The star on ${stars[0]}`} can wait.`;
  // A smaller stake is not all that makes up for them, so it is not said to.
  const isMadeUp = comparison.pointsOn(reason.stake) >= comparison.pointsOn(stars);
  return goTo(opponent) && isMadeUp ? `That is worth giving up ${wording.stars(stars)}.` : '';
}

function describeWastedMove({ comparison, reason }: Wording): string {
  const { better, worse } = reason.lines;
  const aim = comparison.aimsAfter('better').find((each) => !starsOf(each).includes(worse[0]));
  const why = aim ? ` Going there now ${describeAim(aim)} a move sooner.` : '';
  return `After ${worse[0]}, the best next move is to ${better[0]} anyway.${why} ${describeDifference(reason)}`;
}

function describeWastedMine({ comparison, reason }: Wording): string {
  const [worse] = comparison.worse;
  const aim = comparison.aimsAfter('better').at(0);
  const instead = `${reason.lines.better[0]} is safe${aim ? `, and ${describeAim(aim)}` : ''}.`;
  const outcome = burns(worse) ? instead : `${instead} ${describeDifference(reason)}`;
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
  if (!threat) return wording.tellLine('worse', stake);
  const lost = threat === claims[0] ? stake : threat.squares;
  const isAllOfSeveral = lost.length > 1 && lost.length >= threat.squares.length;
  const stars = isAllOfSeveral ? 'those stars' : wording.starsOutOf(lost, threat.squares);
  return `${wording.tell(threat)}; ${stars} could be yours instead`;
}

function toMover(players: Players, reason: Reason, isSolving: boolean): Wording {
  return new Wording(reason, { players, you: reason.position.turn ?? undefined, isSolving });
}
