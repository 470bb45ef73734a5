// Which of two states of one game is current. Two friends who compare the same two states choose the same one.

import type { Side } from '../../core/engine/board.js';
import { leadsTo, sharedSteps } from '../../core/engine/line-of-play.js';
import { endingOf, type GameRecord, type TakeBack } from '../../core/engine/record.js';
import { joinTakeBacks, lastToAct, timesTakenBack } from '../../core/engine/take-backs.js';
import { comparableCode } from '../../core/notation/code.js';
import { senderOf } from '../setup/sharing.js';

/** Whether the code takes the place of the save. Both come with their take-backs; `side` is the one played here. */
export function replaces(code: GameRecord, saved: GameRecord, side: Side | undefined): boolean {
  const byEnding = weightOfEnding(code, saved) - weightOfEnding(saved, code);
  if (byEnding !== 0) return byEnding > 0;
  if (endingOf(code)) return endsEarlier(code, saved);
  if (leadsTo(code, saved)) return false;
  if (leadsTo(saved, code)) return true;
  const parting = sharedSteps(code, saved);
  const byTakeBacks = timesTakenBack(code, parting + 1) - timesTakenBack(saved, parting + 1);
  if (byTakeBacks !== 0) return byTakeBacks > 0;
  // Someone has moved for their friend, whose own move stands.
  return code.moves[parting].side !== side && senderOf(code) !== side;
}

/** The take-backs of both. Of two endings, the one that gives way is added, so that it cannot end the game later. */
export function takeBacksOfBoth(code: GameRecord, saved: GameRecord): TakeBack[] {
  const both = joinTakeBacks(saved.takeBacks, code.takeBacks);
  const haveCrossed =
    weightOfEnding(code, saved) > 0 && weightOfEnding(saved, code) > 0 && !leadsTo(code, saved);
  const gaveWay = haveCrossed && lastToAct(endsEarlier(code, saved) ? saved : code);
  return gaveWay ? [...both, gaveWay] : both;
}

/** An ending outweighs an unfinished game, which outweighs an ending that the other state has taken back. */
function weightOfEnding(record: GameRecord, other: GameRecord): number {
  const endedBy = endingOf(record) && lastToAct(record);
  if (!endedBy) return 0;
  return timesTakenBack(other, endedBy) > timesTakenBack(record, endedBy) ? -1 : 1;
}

/** Between endings after as many moves, any order will do that is the same on both machines. */
function endsEarlier(a: GameRecord, b: GameRecord): boolean {
  const [first, second] = [a, b].map(comparableCode);
  return a.moves.length === b.moves.length ? first < second : a.moves.length < b.moves.length;
}
