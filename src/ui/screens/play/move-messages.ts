import { describeMove, sentence, sumUpMove } from '../../../app/play/messages.js';
import { burns, gainOf } from '../../../core/engine/game.js';
import { labelOf, type Players } from '../../../core/engine/players.js';
import { type Move, type Position, play } from '../../../core/engine/rules.js';
import type { Square } from '../../../core/engine/square.js';
import { signed } from '../../../core/text/numbers.js';
import type { Glyphs } from '../../glyphs.js';
import type { Message, Phrase } from '../../messages.js';

/** Says what going to the square under the cursor would do, or else whose turn it is. */
export function previewAt(players: Players, position: Position, cursor: Square, glyphs: Glyphs): Message {
  const side = position.turn ?? 'blue';
  const who = labelOf(players, side);
  const move = play(position, cursor);
  if (!move.legal && move.reason !== 'same-square') {
    return { text: sentence(`out of reach: ${move.message}`), short: 'Out of reach.', priority: 'high' };
  }
  if (!move.legal) {
    const text: Phrase[] = [
      { text: who, tone: side },
      { text: ' to move: pick a square with the arrows and Enter, or click it.' },
    ];
    return { text, short: `${who} to move.`, priority: 'normal' };
  }
  const route = `${move.from} ${glyphs.arrow} ${move.to}`;
  const takes = move.events.length > 0;
  const outcome: Phrase = burns(move)
    ? { text: `${who} would burn on ${move.position.pieces[side]}`, tone: 'danger' }
    : { text: `${who} would ${takes ? 'have' : 'stay on'} ${move.position.scores[side]}` };
  return {
    text: [
      { text: takes ? `${route}  ` : route, tone: 'strong' },
      ...gainsOf(move),
      { text: '   ' },
      outcome,
    ],
    short: `${move.to}: ${burns(move) ? 'burns' : signed(gainOf(move))}`,
    priority: 'high',
  };
}

/** Each star and mine of a move if there is room, and otherwise their sum. */
export function gainsOf(move: Move, width = Infinity): Phrase[] {
  const each = move.events.map(({ points }) => points);
  return (each.map(signed).join(' ').length <= width ? each : [gainOf(move)]).map((points) => ({
    text: ` ${signed(points)}`,
    tone: points > 0 ? 'notice' : 'danger',
  }));
}

/** Tells a move that has been made, summed up where it is too long. */
export function moveMessage(players: Players, move: Move, priority: Message['priority']): Message {
  return { text: describeMove(players, move), short: sumUpMove(players, move), tone: 'muted', priority };
}
