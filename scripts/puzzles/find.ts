// Plays one seeded game, and finds the positions in it that would make puzzles.
import { generateBoard } from '../../src/core/boards/generate.js';
import { type Random, randomFrom } from '../../src/core/boards/random.js';
import { explainChoice } from '../../src/core/computer/reasons/explain.js';
import type { Idea } from '../../src/core/computer/reasons/idea.js';
import { think } from '../../src/core/computer/search/think.js';
import { Margins } from '../../src/core/computer/solver/margins.js';
import { Solver } from '../../src/core/computer/solver/solver.js';
import { squaresHolding } from '../../src/core/engine/board.js';
import { burns, gainOf, playedOn, previews } from '../../src/core/engine/game.js';
import { uncatchable } from '../../src/core/engine/lead.js';
import type { GameRecord } from '../../src/core/engine/record.js';
import { positionAfter } from '../../src/core/engine/record.js';
import { firstPosition, type Move, type Position } from '../../src/core/engine/rules.js';
import type { Square } from '../../src/core/engine/square.js';
import { usualStart } from '../../src/core/engine/start.js';
import { writeCode } from '../../src/core/notation/code.js';
import { quickestFinish } from '../../src/core/training/puzzles/finish.js';
import { MOST_MOVES } from '../../src/core/training/puzzles/puzzle.js';

export interface Find {
  readonly code: string;
  readonly solution: Square;
  readonly idea: Idea;
  readonly depth: number;
  readonly size: number;
  readonly stars: number;
  /** The player's moves until the win is plain. */
  readonly moves: number;
  /** The moves that do not burn. */
  readonly choices: number;
  readonly isRichest: boolean;
  /** Whether another move takes more. */
  readonly tempts: boolean;
}

const SIZES = [8, 6, 7, 8, 5, 8, 6, 7];
const STARS = { least: 3, most: 10 };
/** So few that no puzzle can reach the stall limit. */
const MOST_QUIET_TURNS = 5;
/** For any one move. A small part of what the live judge may spend. */
const NODES = 60_000;
const REASON_NODES = 1_000_000;
const DEEPEST = 2 * MOST_MOVES - 1;
const SLIPS_ONE_IN = 8;

export function findsInGame(number: number): Find[] {
  const seed = `puzzles ${number}`;
  const game = selfPlay(SIZES[number % SIZES.length], seed);
  const solver = new Solver(4);
  return game.moves.flatMap(
    (_, count) => findAt({ ...game, moves: game.moves.slice(0, count) }, solver) ?? [],
  );
}

function selfPlay(size: number, seed: string): GameRecord {
  const random = randomFrom(seed);
  const start = usualStart(generateBoard(size, seed));
  const moves: Move[] = [];
  let position = firstPosition(start);
  while (position.turn && !uncatchable(position) && position.quietTurns <= MOST_QUIET_TURNS) {
    moves.push(...playedOn(position, [noisyMove(position, random)]));
    position = moves[moves.length - 1].position;
  }
  return { ...start, moves };
}

function noisyMove(position: Position, random: Random): Square {
  const safe = random(SLIPS_ONE_IN) === 0 ? previews(position).filter((move) => !burns(move)) : [];
  return safe.length > 0 ? safe[random(safe.length)].to : think(position, { depth: 2 + random(3) }).move;
}

/** The cheapest tests come first. */
function findAt(record: GameRecord, solver: Solver): Find | undefined {
  const position = positionAfter(record);
  const stars = squaresHolding(position.grid, 'star').length;
  if (record.moves.length < 2 || stars < STARS.least || stars > STARS.most) return undefined;
  const finish = quickestFinish(position);
  if (!finish || finish.moves < 2) return undefined;

  const options = previews(position).filter((move) => !burns(move));
  const [move] = playedOn(position, [finish.move]);
  const most = Math.max(...options.map(gainOf));
  const isRichest = most > 0 && gainOf(move) === most;
  if (options.length < 4 || (isRichest && finish.moves > 3)) return undefined;

  const fails = ({ position: next }: Move): boolean => {
    const { outcome } = solver.prove(next, { nodes: NODES });
    return outcome !== null && outcome !== move.side;
  };
  const others = options.filter(({ to }) => to !== move.to).sort((a, b) => gainOf(b) - gainOf(a));
  if (!others.every(fails)) return undefined;
  const idea = explainChoice(position, move.to, new Margins(solver, { nodes: REASON_NODES }))?.idea;
  if (!idea) return undefined;
  return {
    code: writeCode(record),
    solution: move.to,
    idea,
    depth: depthToFind(position, move.to),
    size: position.grid.length,
    stars,
    moves: finish.moves,
    choices: options.length,
    isRichest,
    tempts: most > Math.max(0, gainOf(move)),
  };
}

/** One more than the deepest search that still chooses another move. */
function depthToFind(position: Position, solution: Square): number {
  let needed = 1;
  for (let depth = 1; depth <= DEEPEST; depth++) {
    const { move, outlook } = think(position, { depth, everyLine: true });
    if (move !== solution) needed = depth + 1;
    else if (outlook.proved) break;
  }
  return needed;
}
