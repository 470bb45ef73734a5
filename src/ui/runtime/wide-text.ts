import stringWidth from 'string-width';
import { isolated } from '../../core/text/direction.js';
import { characters } from '../../core/text/printable.js';

const EMOJI = /\p{Emoji_Presentation}|\ufe0f|\u20e3|\u200d\p{Extended_Pictographic}/u;
const CONTROL_SEQUENCE = /(\p{Cc}\[[\d;:]*[A-Za-z])/u;

/** A painted line that keeps its columns and its order, whatever the names in it. */
export function withFixedColumns(line: string): string {
  return isolated(EMOJI.test(line) ? pinned(line) : line);
}

/** Terminals disagree on the width of an emoji, so after each the cursor is put where the layout has it. */
function pinned(line: string): string {
  let column = 1;
  const pin = (character: string): string => {
    column += stringWidth(character);
    return EMOJI.test(character) ? `${character}\x1b[${column}G` : character;
  };
  return line
    .split(CONTROL_SEQUENCE)
    .map((part, index) => {
      const isSequence = index % 2 === 1;
      if (!isSequence && EMOJI.test(part)) return characters(part).map(pin).join('');
      if (!isSequence) column += stringWidth(part);
      else if (part.endsWith('G')) column = Number(part.slice(2, -1)) || 1;
      return part;
    })
    .join('');
}
