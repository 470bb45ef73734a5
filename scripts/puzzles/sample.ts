// Prints reasons beside their boards, for someone to say what each teaches. They are drawn by a seed: in turn a mistake
// worth teaching and a puzzle, whether or not its columns show the cost.
//
//   node scripts/puzzles/run.js sample COUNT SEED
import { gameOn } from '../../bench/review.js';
import { randomFrom } from '../../src/core/boards/random.js';
import type { Reason } from '../../src/core/computer/reasons/reason.js';
import { wholeReview } from '../../src/core/computer/review/review-game.js';
import { pointsOf } from '../../src/core/engine/board.js';
import { SIDE_NAMES } from '../../src/core/engine/players.js';
import type { Position } from '../../src/core/engine/rules.js';
import { columnLetter, squareAt } from '../../src/core/engine/square.js';
import { reasonOfPuzzle } from '../../src/core/training/puzzles/puzzle.js';
import { reasonReport } from '../../src/plain/review-report.js';
import { shippedDailies, shippedNumbered } from './shipped.js';

const KEY = `B is Blue, R is Red and # is a wall. 1 to 5 are stars, and -5 to -20 are mines, which cost that many points.
A piece slides along its row or column, over the other piece but not a wall, and takes all that it crosses.`;

const [count, seed] = [Number(process.argv[3]), process.argv[4]];
const random = randomFrom(seed);

function* fromPuzzles(): Generator<Reason> {
  const left = [...shippedNumbered(), ...shippedDailies()];
  while (left.length > 0) {
    const reason = reasonOfPuzzle(left.splice(random(left.length), 1)[0].puzzle);
    if (reason) yield reason;
  }
}

function* fromReviews(): Generator<Reason> {
  for (let number = 0; ; number++) {
    const reasons = wholeReview(gameOn(`${seed} ${number}`, number)).flatMap(({ mistake, reason }) =>
      mistake === 'clear' && reason ? reason : [],
    );
    if (reasons.length > 0) yield reasons[random(reasons.length)];
  }
}

function drawn({ grid, pieces }: Position): string {
  const row = (label: string, cells: string[]): string =>
    [label, ...cells].map((text) => text.padStart(4)).join('');
  const pieceOn = { [pieces.blue]: 'B', [pieces.red]: 'R' };
  const rows = grid.map((cells, y) =>
    row(
      String(y + 1),
      cells.map(
        (cell, x) => pieceOn[squareAt(x, y)] ?? (cell.kind === 'wall' ? '#' : String(pointsOf(cell) || '.')),
      ),
    ),
  );
  const letters = grid.map((_, x) => columnLetter(x));
  return [row('', letters), ...rows].join('\n');
}

console.log(KEY);
const sources = [fromReviews(), fromPuzzles()];
for (let index = 0; index < count; index++) {
  const reason: Reason = sources[index % sources.length].next().value;
  const { position } = reason;
  const { blue, red } = position.scores;
  const you = position.turn ?? 'blue';
  const isPlayed = index % sources.length === 0;
  const source = isPlayed ? 'A mistake in a game' : 'A solved puzzle';
  console.log(
    `\n${index + 1}. ${source}. You are ${SIDE_NAMES[you]}, to move. Blue has ${blue}, and Red ${red}.`,
  );
  console.log([drawn(position), ...reasonReport(reason, { players: {}, you, isPlayed })].join('\n'));
}
