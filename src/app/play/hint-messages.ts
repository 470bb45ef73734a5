import { type Idea, ideasOf } from '../../core/computer/ideas.js';
import type { Advice, Outlook } from '../../core/computer/search/think.js';
import type { Outcome } from '../../core/computer/solver/outcome.js';
import {
  AVOIDED,
  cellAt,
  distancesFrom,
  otherSide,
  pointsOf,
  type Side,
  squaresHolding,
} from '../../core/engine/board.js';
import { InputError } from '../../core/engine/error.js';
import { HARD } from '../../core/engine/levels.js';
import { labelOf, type Players } from '../../core/engine/players.js';
import { type Move, type Position, play } from '../../core/engine/rules.js';
import { columnLetter, columnOf, rowOf, type Square } from '../../core/engine/square.js';
import { plural } from '../../core/text/numbers.js';

/** More reasons than this stop being simple. */
const MOST_IDEAS = 2;

/** A phrase whose subject is the move: "lines up 12 points on row 5". */
export function describeIdea(players: Players, { side, to }: Move, idea: Idea): string {
  const other = labelOf(players, otherSide(side));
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
export function describeChoice(players: Players, position: Position, to: Square): string {
  const move = play(position, to);
  if (!move.legal) throw new InputError(move.message);
  const phrases = ideasOf(position, move)
    .slice(0, MOST_IDEAS)
    .map((idea) => describeIdea(players, move, idea));
  return phrases.length > 0 ? `${to}, which ${phrases.join(' and ')}` : to;
}

/** What is certain of a position. */
export function describeOutcome(players: Players, outcome: Outcome): string {
  return outcome === 'draw'
    ? 'With best play it is a draw.'
    : `${labelOf(players, outcome)} can force a win.`;
}

function describeOutlook(players: Players, side: Side, outlook: Outlook): string {
  if (outlook.proved) {
    if (outlook.result === 'loss')
      return `${labelOf(players, otherSide(side))} can force a win whatever is played.`;
    return describeOutcome(players, outlook.result === 'win' ? side : 'draw');
  }
  const lead = Math.round(outlook.lead);
  if (lead === 0) return 'It looks close, but nothing is certain.';
  const leader = labelOf(players, lead > 0 ? side : otherSide(side));
  return `${leader} looks about ${plural(Math.abs(lead), 'point')} better off, but nothing is certain.`;
}

/** The move, and all that is known of how the game stands. */
export function describeAdvice(players: Players, position: Position, { move, outlook }: Advice): string {
  return `Hint: ${describeReasonFor(players, position, move)}. ${describeOutlook(players, position.turn ?? 'blue', outlook)}`;
}

/** As `describeAdvice`, but a proved loss is told only against the levels that would find the win. */
export function describeGameHint(players: Players, position: Position, advice: Advice): string {
  const { move, outlook } = advice;
  const isLost = outlook.proved && outlook.result === 'loss';
  if (!isLost || (players.computer?.level ?? 0) >= HARD) return describeAdvice(players, position, advice);
  return `Hint: ${describeReasonFor(players, position, move)}.`;
}

/** As `describeChoice`, with a reason for a quiet move too. */
function describeReasonFor(players: Players, position: Position, to: Square): string {
  const choice = describeChoice(players, position, to);
  if (choice !== to) return choice;
  const [before, after] = [position.pieces[position.turn ?? 'blue'], to].map((square) =>
    distancesFrom(position.grid, square, AVOIDED),
  );
  const [nearer] = squaresHolding(position.grid, 'star')
    .filter((star) => after(star) < before(star))
    .sort((a, b) => pointsOf(cellAt(position.grid, b)) - pointsOf(cellAt(position.grid, a)));
  return `${to}, which ${nearer ? `gets nearer to the star on ${nearer}` : 'waits for a better chance'}`;
}
