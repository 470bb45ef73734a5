import { InputError } from '../engine/error.js';
import { MAX_MOVES, type Move, type Position, play } from '../engine/rules.js';
import { isSquare } from '../engine/square.js';
import { grouped } from '../text/numbers.js';
import { quoted } from '../text/printable.js';
import { atLine, lineError } from './lines.js';
import type { Field } from './sheet.js';

/** `1.`, `2)` or `3...` before a move. People count turns or pairs of them, so the number is not checked. */
const MOVE_NUMBER = /(?<![a-z\d])\d{1,5}(?:\.{1,3}|\))/gi;
/** What stands between the two squares of `a1-a3`, `a1 -> a3`, `a1 to a3` or `a1a3`. */
const JOINER = /(?<=[a-z]\d{1,2})(?: {0,3}(?:-{0,2}>|[\p{Pd}→]) {0,3}| to |)(?=[a-z]\d)/giu;
/** One move as it was typed, so that a refusal can quote it. */
const WRITTEN_MOVE = new RegExp(`(?:${JOINER.source}|[^\\s,;"])+`, 'giu');

/** Plays the moves of these lines. Each is its destination, which may follow the square that it starts from. */
export function readMoves(fields: readonly Field[], first: Position): Move[] {
  const written = fields.flatMap(({ line, value }) =>
    Array.from(value.replace(MOVE_NUMBER, ' ').matchAll(WRITTEN_MOVE), ([word]) => ({ line, word })),
  );
  if (written.length > MAX_MOVES) {
    throw lineError(written[MAX_MOVES].line, `more than the limit of ${grouped(MAX_MOVES)} moves`);
  }
  let position = first;
  return written.map(({ line, word }) => {
    const move = atLine(line, () => readMove(word, position));
    position = move.position;
    return move;
  });
}

function readMove(word: string, position: Position): Move {
  const name = `move ${position.moveCount + 1}`;
  const squares = word.toLowerCase().split(JOINER);
  const advice = /^(?:[a-z]\d{1,2}){2}/i.test(word) ? '; put a space between moves' : '';
  if (squares.length > 2 || !squares.every(isSquare)) {
    throw new InputError(`${name} is ${quoted(word)}, which is not a square${advice}`);
  }
  const [to, from] = squares.toReversed();
  const { turn, pieces } = position;
  if (from && turn && from !== pieces[turn]) {
    throw new InputError(
      `${name} (${word}) starts from ${from}, but the ${turn} piece is on ${pieces[turn]}${advice}`,
    );
  }
  const move = play(position, to);
  if (move.legal) return move;
  const fault = move.reason === 'finished' ? 'comes after the end' : 'is illegal';
  throw new InputError(`${name} (${to}) ${fault}: ${move.message}`);
}
