// Prints reasons beside their boards with the two moves' names hidden, to test whether a reader can tell from a reason
// which move it recommends. Half are from puzzles, and half from proved mistakes. The answers go to a file.
//
//   node scripts/puzzles/run.js blind COUNT KEY_FILE
import fs from 'node:fs';
import { gameOn } from '../../bench/review.js';
import { describeReason } from '../../src/app/reasons/messages.js';
import { randomFrom } from '../../src/core/boards/random.js';
import type { Reason } from '../../src/core/computer/reasons/reason.js';
import { wholeReview } from '../../src/core/computer/review.js';
import { pointsOf, type Side } from '../../src/core/engine/board.js';
import { SIDE_NAMES } from '../../src/core/engine/players.js';
import type { Position } from '../../src/core/engine/rules.js';
import { columnLetter, squareAt } from '../../src/core/engine/square.js';
import { reasonOf } from '../../src/core/training/exercise.js';
import { shippedDailies, shippedNumbered } from './shipped.js';

const [count, keyFile] = [Number(process.argv[3]), process.argv[4]];
const random = randomFrom('blind');

/** One that lies deep gives no reason to judge. */
const isShort = (reason?: Reason): reason is Reason => reason !== undefined && reason.idea.kind !== 'deep';

function* fromPuzzles(): Generator<[source: string, Reason], never> {
  const left = [...shippedNumbered(), ...shippedDailies()];
  while (left.length > 0) {
    const [{ name, puzzle }] = left.splice(random(left.length), 1);
    const reason = reasonOf({ kind: 'puzzle', ...puzzle });
    if (isShort(reason)) yield [name, reason];
  }
  throw new Error('there are not that many puzzles with a reason');
}

function* fromReviews(): Generator<[source: string, Reason], never> {
  for (let number = 0; ; number++) {
    const reasons = wholeReview(gameOn(`blind ${number}`, number))
      .map(({ mark, reason }) => (mark ? reason : undefined))
      .filter(isShort);
    if (reasons.length > 0) yield [`game ${number}`, reasons[random(reasons.length)]];
  }
}

function drawn({ grid, pieces }: Position): string {
  const row = (label: string, cells: string[]): string =>
    [label, ...cells].map((text) => text.padStart(4)).join('');
  const rows = grid.map((cells, y) =>
    row(
      String(y + 1),
      cells.map((cell, x) => {
        const piece = { [pieces.blue]: 'B', [pieces.red]: 'R' }[squareAt(x, y)];
        return piece ?? (cell.kind === 'wall' ? '#' : String(pointsOf(cell) || '.'));
      }),
    ),
  );
  return [
    row(
      '',
      grid.map((_, x) => columnLetter(x)),
    ),
    ...rows,
  ].join('\n');
}

/** A square is a move's name at the start of a sentence, or after these words. Elsewhere it is a star, a mine or a stop. */
function hidden(text: string, move: string, name: string): string {
  return text.replace(new RegExp(`(?<=^|\\. |[Aa]fter |unlike |than |What )${move}\\b`, 'g'), name);
}

const sources = [fromPuzzles(), fromReviews()];
const key = Array.from({ length: count }, (_, index) => {
  const [source, reason] = sources[index % 2].next().value;
  const { position, lines } = reason;
  const moves = [lines.better[0], lines.worse[0]];
  const names = random(2) ? ['move X', 'move Y'] : ['move Y', 'move X'];
  const text = moves.reduce(
    (rest, move, place) => hidden(rest, move, names[place]),
    describeReason({}, reason),
  );
  const { blue, red } = position.scores;
  console.log(
    `${index + 1}. ${SIDE_NAMES[position.turn as Side]} to move. Blue has ${blue}, and Red ${red}.`,
  );
  console.log(
    `${drawn(position)}\nThe two moves: ${(random(2) ? moves : moves.toReversed()).join(' and ')}.\n${text}\n`,
  );
  return `${index + 1}. ${moves[0]} (${names[0]}; ${source}; ${reason.idea.kind})\n`;
});
fs.writeFileSync(keyFile, key.join(''));
