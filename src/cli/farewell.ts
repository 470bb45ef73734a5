// What a game, a daily or the editor leaves in the shell: the commands that lead back to it.
import { isDeepStrictEqual } from 'node:util';
import type { App } from '../app/app.js';
import { commandLine } from '../app/command-line.js';
import { builtInSetup, generatedSetup, type Origin, type Setup } from '../app/play/setup.js';
import { dailyResult } from '../app/training/daily-messages.js';
import { BUILT_IN_NAMES } from '../core/boards/built-in.js';
import { createBoard } from '../core/engine/create-board.js';
import type { GameRecord } from '../core/engine/record.js';
import { DEFAULT_STALL_LIMIT, startOf } from '../core/engine/start.js';
import { writeCode } from '../core/notation/code.js';
import { ownName } from '../storage/own-boards.js';

export function waysBack(app: App): string[] {
  return [...editorLines(app), ...gameLines(app), ...dailyLines(app)];
}

function dailyLines({ dailyDate, progress, today }: App): string[] {
  return dailyDate ? dailyResult(progress.read(), dailyDate, today) : [];
}

function gameLines({ sitting, scores }: App): string[] {
  if (!sitting) return [];
  const { match, setup, keeper } = sitting;
  const { id, resigned } = match.record;
  const resume = commandLine(['--resume', ...(keeper?.copy ? ['--save', keeper.copy.file] : [])]);
  const lines = [
    keeper?.hasSaved && match.turn && `Go on with it: ${resume}`,
    keeper?.hasSaved && scores.owes(id) && `Count it later: ${resume}, then ${resigned ? 'resign' : 'redo'}`,
    `Play this board again: ${boardCommand(setup)}`,
    setup.origin.kind === 'code' && id && `Send your friend: ${writeCode(match.record)}`,
  ];
  return lines.filter((line) => typeof line === 'string');
}

function editorLines({ editor, home, practice }: App): string[] {
  const file = editor?.file?.file;
  const name = file === undefined ? [] : [ownName(home, file) ?? file];
  if (editor?.hasChanges && !practice) return [`Your draft is kept: ${commandLine(['edit', ...name])}`];
  const design = editor?.file?.design;
  return design && createBoard(design.board).board
    ? [`Play your board: ${commandLine(['--board', ...name])}`]
    : [];
}

function boardCommand({ record, origin }: Setup): string {
  // A seed or a name is shorter than a code, and can be said aloud.
  const known = origin.kind === 'generated' || origin.kind === 'built-in' ? origin : knownOrigin(record);
  if (known?.kind === 'generated')
    return commandLine(['--size', String(known.size), '--seed', known.seed, ...ruleOptions(record)]);
  if (known?.kind === 'built-in') return commandLine(['--board', known.name, ...ruleOptions(record)]);
  return commandLine(['--board', writeCode({ ...startOf(record), moves: [] })]);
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
