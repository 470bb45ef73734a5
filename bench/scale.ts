import fs from 'node:fs';
import path from 'node:path';
import { generateBoard } from '../src/core/boards/generate.js';
import { advise } from '../src/core/computer/levels.js';
import { MEDIUM } from '../src/core/engine/levels.js';
import { usualStart } from '../src/core/engine/start.js';
import { writeRecord } from '../src/core/notation/write.js';
import { mondayAt } from '../src/core/scores/monday.js';
import { PROGRAM, peakMemory, runNode, scratch, timeFirstFrame, timeNode } from './processes.js';
import { interleaved, report } from './report.js';
import { type Player, playOut } from './self-play.js';

const PLAYERS = 200;
const ROUNDS = 15;
const THREE_YEARS_MS = 3 * 365 * 86_400_000;
/** One game in this many is left unfinished. */
const UNFINISHED = 20;

/** A data folder as that many games would leave it, written without the waits for the disk. */
function homeWith(games: number): string {
  const home = path.join(scratch, `games-${games}`);
  for (const folder of ['games', 'unfinished']) fs.mkdirSync(path.join(home, folder), { recursive: true });
  const board = generateBoard(8, 'bench');
  const medium: Player = (position) => advise(position, MEDIUM).move;
  const moves = playOut(board, { blue: medium, red: medium });
  const lines: string[] = [];
  for (let game = 0; lines.length < games; game++) {
    const id = `2024-01-01-${game.toString(16).padStart(12, '0')}`;
    const first = Math.floor(game * 0.9) % PLAYERS;
    const [blue, red] = [first, (first + 1 + (game % 197)) % PLAYERS].map((player) => `Player ${player}`);
    const finished = game % UNFINISHED !== 0;
    const record = {
      ...usualStart(board),
      id,
      blue,
      red,
      moves: finished ? moves : moves.slice(0, 5),
    };
    fs.writeFileSync(path.join(home, 'games', `game-${id}.txt`), writeRecord(record));
    if (!finished) {
      fs.writeFileSync(path.join(home, 'unfinished', `game-${id}.txt`), '');
      continue;
    }
    const at = Date.UTC(2022, 0, 1) + Math.floor((THREE_YEARS_MS * lines.length) / games);
    const sides = { blue: { name: blue, points: 30 + (game % 7) }, red: { name: red, points: 29 } };
    lines.push(
      JSON.stringify({ format: 1, type: 'game', at, id, winner: 'blue', ...sides, monday: mondayAt(at) }),
    );
  }
  fs.writeFileSync(path.join(home, 'scores.jsonl'), lines.map((line) => `\n${line}\n`).join(''));
  const listed = JSON.parse(runNode([PROGRAM, 'scores', '--json'], home)).length - 1;
  if (listed !== Math.min(games, PLAYERS)) throw new Error(`the board lists ${listed} players`);
  return home;
}

export async function scale(): Promise<void> {
  const [none, many, most] = [0, 10_000, 100_000].map(homeWith);
  const compare = async (what: string, unit: string, measure: (home: string) => number | Promise<number>) => {
    const found = await interleaved(ROUNDS, {
      none: () => measure(none),
      many: () => measure(many),
      most: () => measure(most),
    });
    const detail = `${Object.values(found).map(Math.round).join(', ')} ${unit}`;
    report(
      `${what}, 10,000 games against none`,
      found.many / found.none,
      'x',
      unit === 'ms' ? { most: 2 } : {},
      detail,
    );
    report(`${what}, 100,000 against 10,000`, found.most / found.many, 'x', { most: 10 });
  };
  await compare('scores', 'ms', (home) => timeNode([PROGRAM, 'scores'], home));
  await compare('first frame', 'ms', (home) => timeFirstFrame(['--seed', 'bench'], home));
  await compare('memory of scores', 'MB', (home) => peakMemory([PROGRAM, 'scores'], home));
  await compare('memory of a start', 'MB', (home) => peakMemory([PROGRAM, '--seed', 'bench'], home));
}
