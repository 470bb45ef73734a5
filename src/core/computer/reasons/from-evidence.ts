import { playedOn } from '../../engine/game.js';
import type { Position } from '../../engine/rules.js';
import { type Cuts, columnOfLine, cutAt, leadAfter, SHORT_CUTS, showsHalfTheCost } from './columns.js';
import { findIdea } from './find-idea.js';
import { BOTH_LINES, type Evidence, type Reason } from './reason.js';

/** The rest of a reason, with no search. */
export function reasonFrom(position: Position, evidence: Evidence, cuts: Cuts = SHORT_CUTS): Reason {
  const { lines, margins } = evidence;
  const bare = { position, lines, margins, turns: 1, showsCost: false, squares: [] };
  if (!margins) return bare;
  const played = { better: playedOn(position, lines.better), worse: playedOn(position, lines.worse) };
  // A line that stops short of its margin was proved no further, and both columns must cover the same turns.
  const known = BOTH_LINES.map((line) => {
    const column = columnOfLine(played[line]);
    return leadAfter(column) === margins[line] ? Infinity : column.length;
  });
  const possible = cuts.map((cut) => Math.min(cut, ...known));
  const turns = possible.find((cut) => showsHalfTheCost(cutAt(played, cut), margins));
  if (!turns) return { ...bare, turns: possible[0] };
  const idea = findIdea(cutAt(played, turns), margins.better - margins.worse);
  return { ...bare, turns, showsCost: true, ...idea };
}
