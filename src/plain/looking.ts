// Ways to look at a position without seeing it.

import { sentence } from '../app/base/sentences.js';
import { withoutBlanks } from '../app/base/without-blanks.js';
import {
  describeEvents,
  describeRace,
  describeStarsLeft,
  describeState,
  describeSureWinner,
  rules,
} from '../app/game/messages.js';
import { describeDuelTotals } from '../app/players/duel-messages.js';
import {
  type Cell,
  cellAt,
  type Grid,
  otherSide,
  pointsOf,
  SIDES,
  squaresHolding,
} from '../core/engine/board.js';
import { InputError } from '../core/engine/error.js';
import { burns, gainOf, previews } from '../core/engine/game.js';
import { labelOf, type Players } from '../core/engine/players.js';
import { type GameRecord, positionAfter } from '../core/engine/record.js';
import type { Move, Position } from '../core/engine/rules.js';
import { columnLetter, isOnBoard, isSquare, type Square, squareAt } from '../core/engine/square.js';
import { threatsOf } from '../core/engine/threats.js';
import type { Duel } from '../core/scores/duel.js';
import { signed } from '../core/text/numbers.js';
import { quoted } from '../core/text/printable.js';
import { tellBySize, tellChange, tellMoves } from './by-ear.js';
import type { TellingCommand } from './commands.js';
import type { Voice } from './narrator.js';
import { raysFrom } from './rays.js';
import { showBoard } from './reports.js';

const GAME_OVER = 'There are no moves: the game is over.';

interface LookingWording {
  moves(position: Position): string[];
  threats(who: string, threats: readonly Move[]): string[];
  squares(grid: Grid, kind: 'star' | 'mine'): string[];
}

const LOOKING_WORDING: Record<Voice, LookingWording> = {
  written: {
    moves: listMoves,
    threats: (who, threats) => [`${who}, could take:`, ...threats.map(describeOption)],
    squares: (grid, kind) => {
      const found = squaresHolding(grid, kind).map(
        (square) => `${square} ${signed(pointsOf(cellAt(grid, square)))}`,
      );
      return [sentence(`${kind}s: ${found.join(', ')}`)];
    },
  },
  spoken: {
    moves: tellMoves,
    threats: (who, threats) => [`${who}: ${threats.map((move) => tellChange(move)).join(', ')}.`],
    squares: tellBySize,
  },
};

export function lookingCommands(
  current: () => GameRecord,
  voice: Voice,
  duel?: () => Duel | undefined,
): TellingCommand[] {
  const wording = LOOKING_WORDING[voice];
  const here = (): Position => positionAfter(current());
  const ifInPlay = (tell: () => string[]) => (): string[] => (here().turn ? tell() : [GAME_OVER]);
  const commands: Omit<TellingCommand, 'group'>[] = [
    {
      word: 'moves',
      help: 'the legal moves, with what each gains',
      tell: ifInPlay(() => wording.moves(here())),
    },
    {
      word: 'look',
      help: 'what lies in the four lines from that square, or from your piece',
      takes: 'c3',
      isWordOptional: true,
      tell: (square) => lookFrom(current(), here(), square || here().pieces[here().turn ?? 'blue']),
    },
    {
      word: 'threats',
      help: 'what the other side could take next',
      tell: ifInPlay(() => listThreats(current(), here(), voice)),
    },
    {
      word: 'row',
      help: 'what lies along a row',
      takes: '2',
      tell: (name) => [listRowOrColumn(current(), here(), 'row', name)],
    },
    {
      word: 'column',
      help: 'what lies down a column',
      takes: 'c',
      tell: (name) => [listRowOrColumn(current(), here(), 'column', name)],
    },
    { word: 'stars', help: 'the stars, by square', tell: () => listSquares(here(), 'star', voice) },
    { word: 'mines', help: 'the mines, by square', tell: () => listSquares(here(), 'mine', voice) },
    { word: 'walls', help: 'the walls, by square', tell: () => listSquares(here(), 'wall', voice) },
    {
      word: 'board',
      help: 'the board as a grid, and where the pieces are',
      tell: () => showBoard(current()),
    },
    {
      word: 'score',
      help: 'the scores and the points left',
      tell: () => tellScore(current(), here(), duel?.()),
    },
    { word: 'rules', help: 'the rules', tell: () => rules(current().stallLimit) },
  ];
  return commands.map((command) => ({ ...command, group: 'Looking' }));
}

function tellScore(record: GameRecord, position: Position, duel: Duel | undefined): string[] {
  const race = describeRace(position, duel);
  return withoutBlanks([
    describeState(record, position),
    sentence(describeStarsLeft(position.grid)),
    duel && describeDuelTotals(record, duel),
    race
      ? `${race}${duel ? '' : ' to win'}.`
      : describeSureWinner(record, { position, duel, beginsDuel: false }),
  ]);
}

function describeOption(move: Move): string {
  return `${move.to}: ${burns(move) ? 'burns' : signed(gainOf(move))} (${describeEvents(move)})`;
}

function listMoves(position: Position): string[] {
  const moves = previews(position);
  const quiet = moves.filter((move) => move.events.length === 0).map((move) => move.to);
  return [
    ...moves.filter((move) => move.events.length > 0).map(describeOption),
    ...(quiet.length > 0 ? [`Gaining nothing: ${quiet.join(', ')}.`] : []),
  ];
}

function listThreats(players: Players, position: Position, voice: Voice): string[] {
  const rival = otherSide(position.turn ?? 'blue');
  const threats = threatsOf(rival, position);
  const who = `${labelOf(players, rival)}, on ${position.pieces[rival]}`;
  if (threats.length === 0) return [`${who}, can take nothing next.`];
  return LOOKING_WORDING[voice].threats(who, threats);
}

/** Each line as far as its first wall. */
function lookFrom(players: Players, position: Position, from: Square): string[] {
  const { grid } = position;
  if (!isSquare(from) || !isOnBoard(from, grid.length))
    throw new InputError(
      `${quoted(from)} is not a square; they go from a1 to ${squareAt(grid.length - 1, grid.length - 1)}`,
    );
  const lines = raysFrom(from, grid.length).map(({ direction, squares }) => {
    const wall = squares.findIndex((square) => cellAt(grid, square).kind === 'wall');
    const found = contentsOf(players, position, wall < 0 ? squares : squares.slice(0, wall + 1));
    return `${direction}: ${found.join(', ') || `empty to ${squares.at(-1)}`}.`;
  });
  return [`From ${contentsOf(players, position, [from]).at(0)?.replace(' ', ', ') ?? from}.`, ...lines];
}

function listRowOrColumn(players: Players, position: Position, kind: 'row' | 'column', name: string): string {
  const size = position.grid.length;
  const squares = position.grid.map(
    (_, each): Square => (kind === 'row' ? columnLetter(each) + name : `${name}${each + 1}`),
  );
  if (!squares.every((square) => isOnBoard(square, size)) || (kind === 'column' && name.length > 1)) {
    const range = kind === 'row' ? `1 to ${size}` : `a to ${squareAt(size - 1, 0)[0]}`;
    throw new InputError(`there is no ${kind} ${quoted(name)}; they go from ${range}`);
  }
  return sentence(`${kind} ${name}: ${contentsOf(players, position, squares).join(', ') || 'empty'}`);
}

/** Each of the squares that holds something, with what it is. */
function contentsOf(players: Players, { grid, pieces }: Position, squares: readonly Square[]): string[] {
  return squares.flatMap((square) => {
    const side = SIDES.find((each) => pieces[each] === square);
    const cell = cellAt(grid, square);
    if (side) return `${square} ${labelOf(players, side)}`;
    return cell.kind === 'empty' ? [] : `${square} ${nameOfCell(cell)}`;
  });
}

function nameOfCell(cell: Cell): string {
  switch (cell.kind) {
    case 'empty':
    case 'wall':
      return cell.kind;
    case 'star':
    case 'mine':
      return `${cell.kind} ${signed(pointsOf(cell))}`;
  }
}

function listSquares({ grid }: Position, kind: 'star' | 'mine' | 'wall', voice: Voice): string[] {
  const found = squaresHolding(grid, kind);
  if (found.length === 0) return [`There are no ${kind}s.`];
  return kind === 'wall' ? [`Walls: ${found.join(', ')}.`] : LOOKING_WORDING[voice].squares(grid, kind);
}
