import { type Idea, ideasOf } from '../../core/computer/ideas.js';
import type { Advice, Outlook } from '../../core/computer/search/think.js';
import type { Outcome } from '../../core/computer/solver/outcome.js';
import { otherSide, type Side } from '../../core/engine/board.js';
import { InputError } from '../../core/engine/error.js';
import { labelOf, type Seats } from '../../core/engine/players.js';
import { type Move, type Position, play } from '../../core/engine/rules.js';
import { columnLetter, columnOf, rowOf, type Square } from '../../core/engine/square.js';
import { plural } from '../../core/text/numbers.js';

/** More reasons than this stop being simple. */
const MOST_IDEAS = 2;

/** A phrase whose subject is the move: "lines up 12 points on row 5". */
export function describeIdea(seats: Seats, { side, to }: Move, idea: Idea): string {
  const other = labelOf(seats, otherSide(side));
  switch (idea.kind) {
    case 'pays':
      return `pays ${idea.points} to cross a mine`;
    case 'takes':
      return `takes ${plural(idea.points, 'point')}`;
    case 'spoils':
      return `spoils the line that ${other} was aiming at`;
    case 'blocks':
      return `keeps ${other} from lining up ${plural(idea.points, 'point')} there`;
    case 'lines-up':
      return `lines up ${plural(idea.points, 'point')} on ${idea.along} ${idea.along === 'row' ? rowOf(to) + 1 : columnLetter(columnOf(to))}`;
    case 'leaves':
      return `leaves the star on ${idea.star}`;
    case 'ends':
      return 'ends the game';
  }
}

/** The square, and what going there does if that is simple: "g4, which takes 5 points". */
export function describeChoice(seats: Seats, position: Position, to: Square): string {
  const move = play(position, to);
  if (!move.legal) throw new InputError(move.message);
  const phrases = ideasOf(position, move)
    .slice(0, MOST_IDEAS)
    .map((idea) => describeIdea(seats, move, idea));
  return phrases.length > 0 ? `${to}, which ${phrases.join(' and ')}` : to;
}

/** What is certain of a position. */
export function describeOutcome(seats: Seats, outcome: Outcome): string {
  return outcome === 'draw' ? 'With best play it is a draw.' : `${labelOf(seats, outcome)} can force a win.`;
}

function describeOutlook(seats: Seats, side: Side, outlook: Outlook): string {
  if (outlook.proved) {
    if (outlook.result === 'loss')
      return `${labelOf(seats, otherSide(side))} can force a win whatever is played.`;
    return describeOutcome(seats, outlook.result === 'win' ? side : 'draw');
  }
  const lead = Math.round(outlook.lead);
  if (lead === 0) return 'It looks close, but nothing is certain.';
  const leader = labelOf(seats, lead > 0 ? side : otherSide(side));
  return `${leader} looks about ${plural(Math.abs(lead), 'point')} better off, but nothing is certain.`;
}

export function describeAdvice(seats: Seats, position: Position, { move, outlook }: Advice): string {
  const choice = describeChoice(seats, position, move);
  return `Hint: ${choice}. ${describeOutlook(seats, position.turn ?? 'blue', outlook)}`;
}
