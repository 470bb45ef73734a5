import { endingOf, type GameRecord, type Rules } from '../engine/record.js';
import type { Move } from '../engine/rules.js';
import { DEFAULT_STALL_LIMIT } from '../engine/start.js';
import { alignCells, writeCells } from './cells.js';
import { FORMAT, type Key } from './keys.js';
import { asNote } from './values.js';

const MOVES_PER_LINE = 20;

export function writeRecord(record: GameRecord): string {
  const { board, computer, helped } = record;
  const resigned = record.resigned && endingOf(record)?.reason === 'resigned' ? record.resigned : undefined;
  const lines = [
    ...keyLine('format', FORMAT),
    ...keyLine('title', record.title),
    ...keyLine('seed', record.seed),
    ...keyLine('id', record.id),
    ...keyLine('blue', record.blue),
    ...keyLine('red', record.red),
    ...keyLine('computer', computer?.level),
    ...keyLine('computer-side', computer?.side),
    ...ruleValues(record).flatMap(([key, value]) => keyLine(key, value)),
    ...keyLine('helped', helped ? 'yes' : undefined),
    ...keyLine('counts', record.counts === false ? 'no' : undefined),
    ...writeCells(board.grid, board.starts).map(alignCells),
    ...moveLines('moves', record.moves),
    ...moveLines('undone', record.undone ?? []),
    ...keyLine('resigned', resigned),
  ];
  return `${lines.join('\n')}\n`;
}

/** Undefined for a rule that is the usual one. */
export function ruleValues({ stallLimit, headStart, strict }: Rules): [Key, string | undefined][] {
  return [
    ['stall-limit', stallLimit === DEFAULT_STALL_LIMIT ? undefined : String(stallLimit)],
    ['head-start', headStart && `${headStart.side} ${headStart.points}`],
    ['strict', strict ? 'yes' : undefined],
  ];
}

export function keyLine(key: Key, value: string | number | undefined): string[] {
  return value === undefined ? [] : [`${key}: ${asNote(String(value))}`];
}

function moveLines(key: Key, moves: readonly Move[]): string[] {
  const lines: string[] = [];
  for (let first = 0; first < moves.length; first += MOVES_PER_LINE) {
    const squares = moves.slice(first, first + MOVES_PER_LINE).map((move) => move.to);
    lines.push(...keyLine(key, squares.join(' ')));
  }
  return lines;
}
