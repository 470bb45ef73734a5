import { BUILT_IN_BOARDS } from '../src/core/boards/built-in.js';
import { blueAdvantage, POINT } from '../src/core/boards/fairness.js';
import { fairnessDepth, generateBoard } from '../src/core/boards/generate.js';
import { think } from '../src/core/computer/search/think.js';
import { legalMoves, type Move } from '../src/core/engine/rules.js';
import { indexOf, squareOfIndex } from '../src/core/engine/square.js';
import { readRecord } from '../src/core/notation/read.js';
import { report } from './report.js';
import { benchSeeds, type Player, percent, playOut, scoreOf } from './self-play.js';

/** Enough that chance moves Blue's score by less than 1.5 in 100, two times in three. */
const BOARDS = 1000;

const sixDeep: Player = (position) => think(position, { depth: 6, everyLine: true }).move;

/** Answers each move with its reflection through the centre, and plays well where that is not legal. */
const copycat: Player = (position) => {
  const size = position.grid.length;
  const opposite = squareOfIndex(size * size - 1 - indexOf(position.pieces.blue, size), size);
  return legalMoves(position).includes(opposite) ? opposite : sixDeep(position);
};

const isDraw = (game: readonly Move[]): boolean => scoreOf('blue', game) === 0.5;

/** A mine crossed by a side whose game is not yet decided: after that any move may be as good as another. */
function crossesMineByChoice(game: readonly Move[]): boolean {
  return game.some(({ events }, index) => {
    if (index === 0 || !events.some(({ kind }) => kind === 'mine')) return false;
    const { outlook } = think(game[index - 1].position, { depth: 6, everyLine: true });
    return !outlook.proved;
  });
}

export function fairness(): void {
  for (let size = 6; size <= 12; size++) {
    const boards = benchSeeds(BOARDS).map((seed) => generateBoard(size, seed));
    const games = boards.map((board) => playOut(board, { blue: sixDeep, red: sixDeep }));
    const blue = percent(games.map((game) => scoreOf('blue', game)));
    report(`Blue's score on ${size}x${size}`, blue, '%', { least: 45, most: 55 }, `${BOARDS} games`);
    if (size !== 8) continue;
    report('  draws', percent(games.map(isDraw)), '%', { most: 20 });
    report('  games where crossing a mine is best', percent(games.map(crossesMineByChoice)), '%', {
      least: 50,
    });
    const copied = boards.map((board) => playOut(board, { blue: sixDeep, red: copycat }));
    const red = percent(copied.map((game) => scoreOf('red', game)));
    report(
      '  draws when Red copies Blue',
      percent(copied.map(isDraw)),
      '%',
      { most: 20 },
      `Red scores ${red.toFixed(1)}%`,
    );
  }
  for (const { name, text } of BUILT_IN_BOARDS) {
    const { board } = readRecord(text);
    const advantage = blueAdvantage(board, fairnessDepth(board.grid.length)) / POINT;
    report(`Blue's advantage on ${name}`, advantage, 'points', { least: -1, most: 1 });
  }
}
