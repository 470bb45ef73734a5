import { generateBoard } from '../src/core/boards/generate.js';
import { worthOf } from '../src/core/computer/costs.js';
import { advise } from '../src/core/computer/levels.js';
import { bestForPoints } from '../src/core/computer/points-search.js';
import { wholeReview } from '../src/core/computer/review.js';
import { think } from '../src/core/computer/search/think.js';
import type { Game } from '../src/core/engine/game.js';
import type { Level } from '../src/core/engine/levels.js';
import { positionAfter } from '../src/core/engine/record.js';
import type { Position } from '../src/core/engine/rules.js';
import type { Square } from '../src/core/engine/square.js';
import { usualStart } from '../src/core/engine/start.js';
import { report } from './report.js';
import { benchSeeds, type Player, percent, playOut } from './self-play.js';

const GAMES = 100;
const LEVELS: readonly Level[] = [3, 4, 5, 6];
/** A cost comes from a search of four turns, checked at six. */
const DEEP_TURNS = 12;
const DEEP_POINTS_TURNS = 10;

const playerAt =
  (level: Level): Player =>
  (position) =>
    advise(position, level).move;

/** Each of the sixteen pairings of levels 3 to 6 in turn. */
export function gameOn(seed: string, number: number): Game {
  const board = generateBoard(8, seed);
  const [blue, red] = [number, number >> 2].map((turn) => playerAt(LEVELS[turn % LEVELS.length]));
  return { ...usualStart(board), moves: playOut(board, { blue, red }) };
}

/** Where both moves are proved to end alike, "no worse" would be true of any move, so the points decide. */
function isNoWorse(position: Position, better: Square, played: Square): boolean {
  const [ours, theirs] = [better, played].map((to) => think(position, { depth: DEEP_TURNS }, to).outlook);
  if (!ours.proved || !theirs.proved || ours.result !== theirs.result)
    return worthOf(ours) >= worthOf(theirs);
  const leadAfter = (to: Square): number =>
    bestForPoints(position, DEEP_POINTS_TURNS, Infinity, to)?.lead ?? Number.NaN;
  return leadAfter(better) >= leadAfter(played);
}

export function review(): void {
  const losers: { marked: boolean; costly: boolean }[] = [];
  const agreed: boolean[] = [];
  for (const game of benchSeeds(GAMES).map(gameOn)) {
    const reviewed = wholeReview(game);
    for (const { index, best, cost } of reviewed) {
      if (best && cost > 0) agreed.push(isNoWorse(positionAfter(game, index), best, game.moves[index].to));
    }
    const winner = positionAfter(game).result?.winner;
    if (!winner) continue;
    const lost = reviewed.filter(({ index }) => game.moves[index].side !== winner);
    losers.push({ marked: lost.some(({ mark }) => mark), costly: lost.some(({ cost }) => cost > 0) });
  }
  const games = `${losers.length} games that were not drawn`;
  const shown = percent(losers.map(({ marked, costly }) => marked || costly));
  report('losers shown a mark or a costly move', shown, '%', { least: 90 }, games);
  report('losers shown a mark', percent(losers.map(({ marked }) => marked)), '%', {}, games);
  report(
    'costly moves that a deep search agrees with',
    percent(agreed),
    '%',
    { least: 85 },
    `${agreed.length} moves`,
  );
}
