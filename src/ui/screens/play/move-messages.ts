import { sumUpMove } from '../../../app/game/messages.js';
import type { MovePicker } from '../../../app/game/move-picker.js';
import type { Side } from '../../../core/engine/board.js';
import { burns, gainOf, pointsMet } from '../../../core/engine/game.js';
import { labelOf, type Players } from '../../../core/engine/players.js';
import type { Move } from '../../../core/engine/rules.js';
import { signed } from '../../../core/text/numbers.js';
import type { Glyphs } from '../../glyphs.js';
import type { Message, Phrase } from '../../messages.js';

/** Says what going to the square under the cursor would do, or else whose turn it is. */
export function previewOf(
  { board, cursor, moveAtCursor: move }: MovePicker,
  { arrow }: Glyphs,
  turnMessage?: Message,
): Message | undefined {
  const { record, position, whyNoMove } = board;
  const side = position.turn;
  if (!side || whyNoMove) return undefined;
  if (cursor === position.pieces[side]) return turnMessage ?? turnOf(record, side, false);
  if (!move) return { text: 'Out of reach.', priority: 'high' };
  const outcome: Phrase = burns(move)
    ? { text: `  burns on ${move.position.pieces[side]}`, tone: 'danger' }
    : { text: `  makes ${move.position.scores[side]}` };
  const { stars, mines } = pointsMet(move);
  const route = `${move.from} ${arrow} ${move.to}`;
  return {
    text:
      move.events.length > 0
        ? [{ text: `${route} `, tone: 'strong' }, ...pointPhrases([stars, mines].filter(Boolean)), outcome]
        : route,
    tone: move.events.length > 0 ? undefined : 'strong',
    short: `${move.to}: ${burns(move) ? 'burns' : signed(gainOf(move))}`,
    priority: 'high',
  };
}

export function turnOf(players: Players, side: Side, explains: boolean): Message {
  const who = labelOf(players, side);
  const rest = explains ? ' to move: pick a square with the arrows and Enter, or click it.' : ' to move.';
  return { text: [{ text: who, tone: side }, { text: rest }], short: `${who} to move.`, priority: 'normal' };
}

/** Each star and mine of a move if there is room, and otherwise their sum. */
export function gainsOf(move: Move, width: number): Phrase[] {
  const each = move.events.map(({ points }) => points);
  return pointPhrases(each.map(signed).join(' ').length <= width ? each : [gainOf(move)]);
}

function pointPhrases(amounts: readonly number[]): Phrase[] {
  return amounts.map((points) => ({
    text: ` ${signed(points)}`,
    tone: points > 0 ? 'notice' : 'danger',
  }));
}

export function moveMessage(players: Players, move: Move, priority: Message['priority']): Message {
  return { text: sumUpMove(players, move), tone: 'muted', priority };
}
