// What a game, a daily or the editor leaves in the shell: the commands that lead back to it.
import { isDeepStrictEqual } from 'node:util';
import type { Arcade } from '../app/app.js';
import { commandLine } from '../app/command-line.js';
import { builtInSetup, generatedSetup, type Origin, type Setup } from '../app/play/setup.js';
import { dailyResult } from '../app/training/daily-messages.js';
import { BUILT_IN_NAMES } from '../core/boards/built-in.js';
import { createBoard } from '../core/engine/create-board.js';
import type { GameRecord } from '../core/engine/record.js';
import { DEFAULT_STALL_LIMIT, startOf } from '../core/engine/start.js';
import { writeCode } from '../core/notation/code.js';
import { ownName } from '../storage/own-boards.js';

export function waysBack(arcade: Arcade): string[] {
  return [...editorLines(arcade), ...gameLines(arcade), ...dailyLines(arcade)];
}

function dailyLines({ dailyDate, progress, today }: Arcade): string[] {
  return dailyDate ? dailyResult(progress.read(), dailyDate, today) : [];
}

function gameLines({ sitting, scorekeeper }: Arcade): string[] {
  if (!sitting) return [];
  const { match, setup, keeper } = sitting;
  const { id, resigned } = match.record;
  const resume = commandLine(['--resume', ...(keeper?.copy ? ['--save', keeper.copy.file] : [])]);
  const lines = [
    keeper?.hasSaved && match.turn && `Go on with it: ${resume}`,
    keeper?.hasSaved &&
      scorekeeper.owes(id) &&
      `Count it later: ${resume}, then ${resigned ? 'resign' : 'redo'}`,
    `Play this board again: ${boardCommand(setup)}`,
    setup.origin.kind === 'code' && id && `Send your friend: ${writeCode(match.record)}`,
  ];
  return lines.filter((line) => typeof line === 'string');
}

function editorLines({ workshop, home, practice }: Arcade): string[] {
  const file = workshop?.file?.file;
  const name = file === undefined ? [] : [ownName(home, file) ?? file];
  if (workshop?.hasChanges && !practice) return [`Your draft is kept: ${commandLine(['edit', ...name])}`];
  const design = workshop?.file?.design;
  return design && createBoard(design.draft).board
    ? [`Play your board: ${commandLine(['--board', ...name])}`]
    : [];
}

function boardCommand({ record, origin }: Setup): string {
  // A seed or a name is shorter than a code, and can be said aloud.
  const known = origin.kind === 'generated' || origin.kind === 'built-in' ? origin : knownOrigin(record);
  if (known?.kind === 'generated')
    return commandLine(['--size', String(known.size), '--seed', known.seed, ...ruleOptions(record)]);
  if (known?.kind === 'built-in') return commandLine(['--board', known.name, ...ruleOptions(record)]);
  return commandLine(['--board', writeCode({ ...startOf(record), strict: record.strict, moves: [] })]);
}

function ruleOptions({ stallLimit, headStart, strict }: GameRecord): string[] {
  return [
    ...(stallLimit === DEFAULT_STALL_LIMIT ? [] : ['--stall-limit', String(stallLimit)]),
    ...(headStart ? ['--head-start', `${headStart.side}:${headStart.points}`] : []),
    ...(strict ? ['--strict'] : []),
  ];
}

/** A file's seed and title are only notes, so the grids are compared. */
function knownOrigin({ board, seed }: GameRecord): Origin | undefined {
  const candidates = seed ? [generatedSetup(board.grid.length, seed)] : BUILT_IN_NAMES.map(builtInSetup);
  return candidates.find((candidate) => isDeepStrictEqual(candidate?.record.board, board))?.origin;
}
