// Remakes the README's pictures: plays a duel in a pseudo-terminal, and writes a review and the second game as SVG.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { computerMove, generateBoard, play, startPosition } from '../dist/index.js';
import { animation, bandsOf } from './svg.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const [COLUMNS, ROWS] = [132, 47];
const SEED = '4821';
const FRAME_END = '\x1b[?2026l';
/** Has no meaning in the game, so it only ends a move's animation. */
const SPARE_KEY = '9';

const home = fs.mkdtempSync(path.join(os.tmpdir(), 'star-duel-picture-'));
// An empty score log, so that the game does not greet a newcomer.
fs.writeFileSync(path.join(home, 'scores.jsonl'), '');
const terminal = new xterm.Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });
const game = pty.spawn(
  process.execPath,
  ['bin/star-duel.js', '--seed', SEED, '--blue', 'Ada', '--red', 'Grace'],
  {
    cols: COLUMNS,
    rows: ROWS,
    env: { STAR_DUEL_HOME: home, TERM: 'xterm-256color', COLORTERM: 'truecolor' },
  },
);

let onFrame = () => {};
game.onData((data) => terminal.write(data, () => data.endsWith(FRAME_END) && onFrame()));
const frames = [];

const screenLines = () =>
  Array.from({ length: ROWS }, (_, row) => terminal.buffer.active.getLine(row).translateToString());

/** The place and size of the square a1, found from the letters and numbers round the board. */
function firstSquare() {
  const lines = screenLines();
  const heading = lines.findIndex((line) => / a +b +c /.test(line));
  const [a, b] = [' a ', ' b '].map((letter) => lines[heading].indexOf(letter) + 1);
  const [one, two] = [/^ *1\b/, /^ *2\b/].map((number) =>
    lines.findIndex((line, row) => row > heading && number.test(line.slice(0, a))),
  );
  return { left: a - Math.floor((b - a) / 2), top: heading + 1, width: b - a, height: two - one };
}

let square;

async function capture(keys, wanted, seconds) {
  await new Promise((resolve) => {
    onFrame = () => screenLines().join('\n').match(wanted) && resolve();
    game.write(keys);
  });
  square ??= firstSquare();
  frames.push({ bands: bandsOf(terminal, square), seconds });
}

/** Plays a game to its card. `players` say how each side thinks. */
async function playGame(players) {
  for (let position = startPosition(generateBoard(8, SEED)); position.turn; ) {
    const move = play(position, computerMove(position, players[position.turn]));
    ({ position } = move);
    await capture(`/${move.to}`, `${move.from} → ${move.to} `, 0.9);
    await capture(
      `\r${SPARE_KEY}`,
      position.turn ? `${position.moveCount}\\. ${move.side[0].toUpperCase()} ` : 'Rematch',
      position.turn ? 0.5 : 4,
    );
  }
}

await capture('', 'Ada to move', 0);
await playGame({ blue: { nodes: 200_000 }, red: { level: 3 } });
const firstCard = frames.at(-1);
await capture('v', 'show me', 0);
await capture('t', /given away: Ada \d+, Grace \d+\s.*so far/s, 1);
write('docs/review.svg', animation(frames.slice(-1), 0, COLUMNS, ROWS), 80_000);
await capture('\x1b', 'Rematch', 0);

frames.splice(0, frames.length, firstCard);
await capture('m', 'Grace to move', 2);
await playGame({ blue: { nodes: 200_000 }, red: { level: 4 } });
// Where nothing is animated, the picture is the choice of the fifth move.
write('docs/screen.svg', animation(frames, 10, COLUMNS, ROWS), 300_000);
game.kill('SIGKILL');
fs.rmSync(home, { recursive: true });

/** The pictures are part of the install, which has a limit. */
function write(file, picture, mostBytes) {
  const bytes = Buffer.byteLength(picture);
  if (bytes > mostBytes) throw new Error(`${file} takes ${bytes} bytes, and may take ${mostBytes}.`);
  fs.writeFileSync(file, picture);
}
