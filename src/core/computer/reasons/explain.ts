// Says why one move is better than another, by playing both out perfectly.
import { playedOn } from '../../engine/game.js';
import type { Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import type { Margins } from '../solver/margins.js';
import { type Cuts, SHORT_CUTS } from './columns.js';
import { reasonFrom } from './from-evidence.js';
import { tellingLines, temptingMoves } from './lines.js';
import type { Reason } from './reason.js';

/** A choice is tried against this many of the most tempting other moves. */
const MOST_TEMPTING = 3;

export function explain(
  position: Position,
  better: Square,
  worse: Square,
  margins: Margins,
  cuts: Cuts = SHORT_CUTS,
): Reason {
  const [[betterMove], [worseMove]] = [better, worse].map((to) => playedOn(position, [to]));
  const ours = margins.of(betterMove.position, betterMove.side);
  const theirs = ours === null ? null : margins.of(worseMove.position, worseMove.side);
  if (ours === null || theirs === null)
    return reasonFrom(position, { lines: { better: [better], worse: [worse] } });
  const leads = { better: ours, worse: theirs };
  const lines = tellingLines({ better: betterMove, worse: worseMove }, leads, margins, cuts);
  return reasonFrom(position, { lines, margins: leads }, cuts);
}

/** Explains a move against the most tempting one that is proved worse, or failing an idea there, the next. */
export function explainChoice(
  position: Position,
  choice: Square,
  margins: Margins,
  cuts: Cuts = SHORT_CUTS,
): Reason | undefined {
  const [chosen] = playedOn(position, [choice]);
  const margin = margins.of(chosen.position, chosen.side);
  if (margin === null) return undefined;
  const reasons: Reason[] = [];
  for (const tempting of temptingMoves(position, choice)) {
    if (margins.reaches(tempting.position, chosen.side, margin) !== false) continue;
    const reason = explain(position, choice, tempting.to, margins, cuts);
    if (reason.idea) return reason;
    if (reasons.push(reason) === MOST_TEMPTING) break;
  }
  return reasons.find(({ showsCost }) => showsCost) ?? reasons.find((reason) => reason.margins);
}
