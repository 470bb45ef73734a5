// Ways to look at a position without seeing it.

import {
  describeEvents,
  describeStarsLeft,
  describeState,
  nameAndSide,
  rules,
  sentence,
} from '../app/play/messages.js';
import { describeRace } from '../app/play/rival-messages.js';
import type { Cell } from '../core/engine/board.js';
import { cellAt, otherSide, pointsOf, SIDES, squaresHolding } from '../core/engine/board.js';
import { InputError } from '../core/engine/error.js';
import { burns, gainOf, previews } from '../core/engine/game.js';
import { labelOf, type Players } from '../core/engine/players.js';
import { type GameRecord, positionAfter } from '../core/engine/record.js';
import type { Move, Position } from '../core/engine/rules.js';
import { columnLetter, isOnBoard, type Square, squareAt } from '../core/engine/square.js';
import { signed } from '../core/text/numbers.js';
import { quoted } from '../core/text/printable.js';
import type { Commands } from './conversation.js';
import { drawPosition } from './reports.js';

export function lookingCommands(current: () => GameRecord): Commands {
  const here = (): Position => positionAfter(current());
  return {
    moves: { help: 'the legal moves, with what each gains', run: () => listMoves(here()) },
    threats: { help: 'what the other side could take next', run: () => listThreats(current(), here()) },
    row: {
      help: 'what lies along a row',
      takes: '2',
      run: (name) => [listLine(current(), here(), 'row', name)],
    },
    column: {
      help: 'what lies down a column',
      takes: 'c',
      run: (name) => [listLine(current(), here(), 'column', name)],
    },
    stars: { help: 'the stars, by square', run: () => [listSquares(here(), 'star')] },
    mines: { help: 'the mines, by square', run: () => [listSquares(here(), 'mine')] },
    walls: { help: 'the walls, by square', run: () => [listSquares(here(), 'wall')] },
    board: { help: 'the board as a grid, and where the pieces are', run: () => showBoard(current()) },
    score: {
      help: 'the scores and the points left',
      run: () => [
        describeState(current(), here()),
        sentence(describeStarsLeft(here().grid)),
        ...(here().turn ? [describeRace(current(), here())] : []),
      ],
    },
    rules: { help: 'the rules', run: () => rules(current().stallLimit) },
  };
}

export function showBoard(record: GameRecord): string[] {
  const position = positionAfter(record);
  const pieces = SIDES.map((side) => `${nameAndSide(record, side)} is on ${position.pieces[side]}.`);
  return [...drawPosition(position), pieces.join(' ')];
}

const GAME_OVER = 'There are no moves: the game is over.';

function describeOption(move: Move): string {
  return `${move.to}: ${burns(move) ? 'burns' : signed(gainOf(move))} (${describeEvents(move)})`;
}

function listMoves(position: Position): string[] {
  const moves = previews(position);
  if (moves.length === 0) return [GAME_OVER];
  const quiet = moves.filter((move) => move.events.length === 0).map((move) => move.to);
  return [
    ...moves.filter((move) => move.events.length > 0).map(describeOption),
    ...(quiet.length > 0 ? [`Gaining nothing: ${quiet.join(', ')}.`] : []),
  ];
}

function listThreats(players: Players, position: Position): string[] {
  if (!position.turn) return [GAME_OVER];
  const rival = otherSide(position.turn);
  const threats = previews({ ...position, turn: rival })
    .filter((move) => gainOf(move) > 0 && !burns(move) && cellAt(position.grid, move.to).kind === 'star')
    .sort((a, b) => gainOf(b) - gainOf(a));
  const who = `${labelOf(players, rival)}, on ${position.pieces[rival]},`;
  return threats.length > 0
    ? [`${who} could take:`, ...threats.map(describeOption)]
    : [`${who} can take nothing next.`];
}

function listLine(
  players: Players,
  { grid, pieces }: Position,
  kind: 'row' | 'column',
  name: string,
): string {
  const size = grid.length;
  const squares = grid.map(
    (_, each): Square => (kind === 'row' ? columnLetter(each) + name : `${name}${each + 1}`),
  );
  if (!squares.every((square) => isOnBoard(square, size)) || (kind === 'column' && name.length > 1)) {
    const range = kind === 'row' ? `1 to ${size}` : `a to ${squareAt(size - 1, 0)[0]}`;
    throw new InputError(`there is no ${kind} ${quoted(name)}; they go from ${range}`);
  }
  const found = squares.flatMap((square) => {
    const side = SIDES.find((each) => pieces[each] === square);
    const cell = cellAt(grid, square);
    if (side) return `${square} ${labelOf(players, side)}`;
    return cell.kind === 'empty' ? [] : `${square} ${nameOfCell(cell)}`;
  });
  return sentence(`${kind} ${name}: ${found.join(', ') || 'empty'}`);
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

function listSquares({ grid }: Position, kind: 'star' | 'mine' | 'wall'): string {
  const found = squaresHolding(grid, kind).map((square) =>
    kind === 'wall' ? square : `${square} ${signed(pointsOf(cellAt(grid, square)))}`,
  );
  return sentence(found.length > 0 ? `${kind}s: ${found.join(', ')}` : `there are no ${kind}s`);
}
