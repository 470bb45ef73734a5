import { setTimeout as sleep } from 'node:timers/promises';
import { codeToSend, writeCode } from '../src/core/notation/code.js';
import { addBoards, addGames, addProgress, emptyFolder, playedGame } from './data-folders.js';
import { PROGRAM, peakMemory, timeFirstFrame, timeNode, Window } from './processes.js';
import { interleaved, report } from './report.js';

const ROUNDS = 15;
const GAME = [PROGRAM, '--seed', 'bench'];
/** A code that is opened for the first time asks for a name. */
const IN_PLAY = /to move|Your name/;
/** Keys that open a screen from a game, and what shows that it is there. */
const SCREENS = { n: /Opponent/, e: /Start from/, z: /Puzzle \d/ };
/** A person's pause before the first key. */
const PAUSE_MS = 200;

function homeWith(games: number): string {
  const home = emptyFolder();
  addGames(home, games, 20);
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
  await compare('first frame', 'ms', (home) => timeFirstFrame(GAME, home));
  await compare('memory of scores', 'MB', (home) => peakMemory([PROGRAM, 'scores'], home));
  await compare('memory of a start', 'MB', (home) => peakMemory(GAME, home));
  const used = homeWith(20_000);
  const times = await interleaved(ROUNDS, {
    none: () => timeClosingMenu(none),
    used: () => timeClosingMenu(used),
  });
  const detail = `${times.used.toFixed(0)} ms against ${times.none.toFixed(0)} ms`;
  report('closing the menu, 20,000 games against none', times.used / times.none, 'x', { most: 2 }, detail);
}

/** The games that wait fit on the first page, so that the newest of the finished ones must be found as well. */
async function pastGames(): Promise<void> {
  const [few, many] = [10, 10_000].map((games) => {
    const home = emptyFolder();
    addGames(home, games, games / 2);
    return home;
  });
  const times = await interleaved(ROUNDS, {
    few: () => timeKey('g', /1 of 10\b/, few),
    many: () => timeKey('g', /1 of 10,000/, many),
  });
  const detail = `${times.many.toFixed(0)} ms against ${times.few.toFixed(0)} ms`;
  report('past games, 10,000 against ten', times.many / times.few, 'x', { most: 3 }, detail);
}

/** After years of use: what has to look through the games, the boards or the progress. */
export async function years(): Promise<void> {
  const used = emptyFolder();
  const unfinished = addGames(used, 10_000, 5);
  addBoards(used, 1000);
  addProgress(used, 50_000);
  const compare = async (what: string, measure: (home: string, round: number) => Promise<number>) => {
    const times = await interleaved(ROUNDS, {
      empty: (round) => measure(emptyFolder(), round),
      used: (round) => measure(used, round),
    });
    const detail = `${times.used.toFixed(0)} ms against ${times.empty.toFixed(0)} ms`;
    report(what, times.used / times.empty, 'x empty', { most: 3 }, detail);
  };
  for (const [key, shown] of Object.entries(SCREENS)) {
    await compare(`${key} in a game`, (home) => timeKey(key, shown, home));
  }
  const startOn = (code: string, home: string) => timeFirstFrame([PROGRAM, '--board', code], home, IN_PLAY);
  // No saved game leads to it, so none can end the search early.
  const unknown = playedGame('not saved');
  const code = writeCode({ ...unknown, moves: unknown.moves.slice(0, 6) });
  await compare('start on an sd1 code with moves', (home) => startOn(code, home));
  // Another each round, since opening one may make it the newest.
  await compare('start on the sd4 code of an old saved game', (home, round) =>
    startOn(codeToSend(unfinished[round]), home),
  );
  await pastGames();
}

/** In a fresh process, which has not yet read anything for that screen. */
async function timeKey(key: string, shown: RegExp, home: string): Promise<number> {
  const game = new Window(GAME, home);
  await game.frameAfter('', IN_PLAY);
  await sleep(PAUSE_MS);
  const elapsed = await game.frameAfter(key, shown);
  await game.close();
  return elapsed;
}

/** With Enter on Back, since the terminal's Esc is known only after a pause. */
async function timeClosingMenu(home: string): Promise<number> {
  const game = new Window(GAME, home);
  await game.frameAfter('', IN_PLAY);
  await game.frameAfter('\x1b', /Menu/);
  await sleep(PAUSE_MS);
  const elapsed = await game.frameAfter('\r', IN_PLAY);
  await game.close();
  return elapsed;
}
