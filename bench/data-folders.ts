// Data folders as long use would leave them, written without the waits for the disk.
import fs from 'node:fs';
import path from 'node:path';
import { generateBoard } from '../src/core/boards/generate.js';
import { advise } from '../src/core/computer/levels.js';
import { MEDIUM } from '../src/core/engine/levels.js';
import type { GameRecord } from '../src/core/engine/record.js';
import { usualStart } from '../src/core/engine/start.js';
import { writeRecord } from '../src/core/notation/write.js';
import type { ResultEntry } from '../src/core/scores/entries.js';
import { mondayAt } from '../src/core/scores/monday.js';
import { gamesIn } from '../src/storage/save-files.js';
import { addToIndex, type IndexEntry } from '../src/storage/save-index.js';
import { headerLine } from '../src/storage/save-text.js';
import { PROGRAM, runNode, scratch } from './processes.js';
import { benchSeeds, type Player, playOut } from './self-play.js';

const PLAYERS = 200;
/** Shares no factor with the gaps between unfinished games, so that those are on every board. */
const BOARDS = 21;
const UNFINISHED_MOVES = 5;
const PUZZLES_SOLVED = 200;
const FIRST_DAY = Date.UTC(2022, 0, 1);
const THREE_YEARS_MS = 3 * 365 * 86_400_000;

export function emptyFolder(): string {
  return fs.mkdtempSync(path.join(scratch, 'data-'));
}

export function playedGame(seed: string): GameRecord {
  const board = generateBoard(8, seed);
  const medium: Player = (position) => advise(position, MEDIUM).move;
  return { ...usualStart(board), moves: playOut(board, { blue: medium, red: medium }) };
}

/** Saves and counts games, and leaves one in `unfinishedEvery` unfinished. Returns those, the oldest first. */
export function addGames(home: string, count: number, unfinishedEvery: number): GameRecord[] {
  fs.mkdirSync(gamesIn(home));
  const index: IndexEntry[] = [];
  const played = benchSeeds(BOARDS).map(playedGame);
  const unfinished: GameRecord[] = [];
  const results: ResultEntry[] = [];
  for (let game = 0; game < count; game++) {
    const id = idOf(game);
    const first = Math.floor(game * 0.7) % PLAYERS;
    const [blue, red] = [first, (first + 1 + (game % 197)) % PLAYERS].map((player) => `Player ${player}`);
    const record = { ...played[game % BOARDS], id, blue, red };
    const at = timeOf(game, count);
    const file = `game-${id}.txt`;
    if (game % unfinishedEvery === 0) {
      record.moves = record.moves.slice(0, UNFINISHED_MOVES);
      unfinished.push(record);
      index.push({ order: at, state: 'unfinished', file });
    } else {
      const sides = { blue: { name: blue, points: 30 + (game % 7) }, red: { name: red, points: 29 } };
      results.push({ type: 'result', at, id, winner: 'blue', ...sides, monday: mondayAt(at) });
    }
    const header = { savedAt: at, order: at, playedHere: true, nameEditMark: { at: 0 } };
    fs.writeFileSync(path.join(gamesIn(home), file), headerLine(header) + writeRecord(record));
  }
  addToIndex(home, index);
  writeLog(path.join(home, 'scores.jsonl'), 2, results);
  const listed = JSON.parse(runNode([PROGRAM, 'scores', '--json'], home)).length - 1;
  const named = new Set(results.flatMap(({ blue, red }) => [blue?.name, red?.name]));
  if (listed !== named.size) throw new Error(`the board lists ${listed} players`);
  return unfinished;
}

export function addBoards(home: string, count: number): void {
  fs.mkdirSync(path.join(home, 'boards'));
  const starts = benchSeeds(BOARDS).map((seed) => usualStart(generateBoard(8, seed)));
  for (let board = 0; board < count; board++) {
    const text = writeRecord({ ...starts[board % BOARDS], title: `Board ${board}`, moves: [] });
    fs.writeFileSync(path.join(home, 'boards', `board-${board}.txt`), text);
  }
  const listed = runNode([PROGRAM, 'boards'], home).match(/^board-\d+ +8x8/gm)?.length;
  if (listed !== count) throw new Error(`${listed} boards are listed`);
}

/** Puzzles, dailies, games against the computer and forms, in turn. */
export function addProgress(home: string, lines: number): void {
  const events = Array.from({ length: lines }, (_, line) => {
    const at = timeOf(line, lines);
    const date = new Date(at).toISOString().slice(0, 10);
    const round = line >> 2;
    const effort = { misses: round % 3, hints: round % 2 };
    const result = ['won', 'drawn', 'lost'][round % 3];
    return [
      { type: 'puzzle', at, number: 1 + (round % PUZZLES_SOLVED), ...effort },
      { type: 'daily', at, date, on: date, ...effort },
      { type: 'ladder', at, id: idOf(round), level: 1 + (round % 8), result, unaided: true },
      { type: 'form', at, blue: `Player ${round % PLAYERS}`, size: 8 },
    ][line % 4];
  });
  writeLog(path.join(home, 'progress.jsonl'), 1, events);
  const { puzzles } = JSON.parse(runNode([PROGRAM, 'progress', '--json'], home));
  if (puzzles.solved !== PUZZLES_SOLVED) throw new Error('the progress is not read');
}

function idOf(game: number): string {
  return `2024-01-01-${game.toString(16).padStart(12, '0')}`;
}

function timeOf(index: number, count: number): number {
  return FIRST_DAY + Math.floor((THREE_YEARS_MS * index) / count);
}

function writeLog(file: string, format: number, entries: readonly object[]): void {
  fs.writeFileSync(file, entries.map((entry) => `\n${JSON.stringify({ format, ...entry })}\n`).join(''));
}
