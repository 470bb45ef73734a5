import type { Hint } from '../../core/computer/hint.js';
import type { Outlook } from '../../core/computer/search/think.js';
import type { Outcome } from '../../core/computer/solver/outcome.js';
import { otherSide, type Side } from '../../core/engine/board.js';
import { burns, gainOf, playedOn, starsOf } from '../../core/engine/game.js';
import { HARD } from '../../core/engine/levels.js';
import { labelOf, type Players } from '../../core/engine/players.js';
import type { Move, Position } from '../../core/engine/rules.js';
import { threatsOf } from '../../core/engine/threats.js';
import { plural } from '../../core/text/numbers.js';
import { joinSentences } from '../base/sentences.js';
import { describeDifference, describeReason } from './messages.js';
import { lineThrough } from './phrases.js';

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

/** The move and its reason, and all that is known of how the game stands. */
export function describeAdvice(players: Players, position: Position, hint: Hint): string {
  const outlook = describeOutlook(players, position.turn ?? 'blue', hint.outlook);
  return `${describeHintedMove(players, position, hint)} ${outlook}`;
}

/** As `describeAdvice`, but a proved loss is told only against the levels that would find the win. */
export function describeGameHint(players: Players, position: Position, hint: Hint): string {
  const isLost = hint.outlook.proved && hint.outlook.result === 'loss';
  const isTold = !isLost || (players.computer?.level ?? 0) >= HARD;
  return (isTold ? describeAdvice : describeHintedMove)(players, position, hint);
}

function describeHintedMove(players: Players, position: Position, { move, reason }: Hint): string {
  if (reason?.showsCost) return `Hint: ${move}. ${describeReason(reason, { players })}`;
  const [made] = playedOn(position, [move]);
  return joinSentences(`Hint: ${move}.`, describeEffect(made), reason && describeDifference(reason));
}

/** With no short reason, what anyone can see of a move. It promises no stars. */
function describeEffect(move: Move): string {
  const aim = move.position.turn && threatsOf(move.side, move.position).find((next) => !burns(next));
  const line = aim && lineThrough(starsOf(aim));
  const effects = [
    ...(gainOf(move) > 0 ? [`gains ${plural(gainOf(move), 'point')}`] : []),
    ...(aim ? [line ? `aims along ${line}` : `aims at ${aim.to}`] : []),
  ];
  return effects.length > 0 ? `It ${effects.join(' and ')}.` : '';
}
