// What a game, a daily or the editor leaves in the shell: the commands that lead back to it.

import { isDeepStrictEqual } from 'node:util';
import { commandLine } from '../app/base/command-line.js';
import { describeCodeDue } from '../app/by-message/messages.js';
import type { AutosavedGame } from '../app/saving/autosaved-game.js';
import type { App } from '../app/screens/app.js';
import { builtInSetup, type GameSetup, generatedSetup, type Origin } from '../app/setup/setup.js';
import { dailyResult } from '../app/training/daily-messages.js';
import { BUILT_IN_NAMES } from '../core/boards/built-in.js';
import { createBoard } from '../core/engine/create-board.js';
import { levelOf } from '../core/engine/players.js';
import type { GameRecord } from '../core/engine/record.js';
import { endingOf } from '../core/engine/record.js';
import { DEFAULT_STALL_LIMIT } from '../core/engine/start.js';
import { boardCode, codeToSend } from '../core/notation/code.js';
import { commandByEar } from '../plain/by-ear.js';
import type { BoardFile } from '../storage/board-file.js';
import { STANDARD_INPUT } from '../storage/files.js';
import { ownName } from '../storage/own-boards.js';
import { savedGames } from '../storage/saved-games.js';

/** The open game, unless its board was only looked at or passed through. */
export function playedGame({ series }: App): AutosavedGame | undefined {
  if (!series.hasGame) return undefined;
  const { record } = series.game.match;
  const { id, moves, undone = [], resigned, computer } = record;
  // The computer's opening move gives a game its id too.
  const tookPart =
    resigned || computer?.side === 'both' || [...moves, ...undone].some(({ side }) => !levelOf(record, side));
  return (id && tookPart) || series.game.isByMessage ? series.game : undefined;
}

export function farewell(app: App, game: AutosavedGame | undefined, ascii: boolean): string[] {
  const { daily, progress, today } = app;
  return [
    ...editorLines(app),
    ...(game ? gameLines(game, app) : []),
    ...(daily ? dailyResult(progress.read(), daily, today, ascii) : []),
  ];
}

/** With no picture, and no code unless it would be lost. A daily's result has been heard already. */
export function farewellByEar(app: App, game: AutosavedGame | undefined): string[] {
  if (!game) return [];
  const { saver, isByMessage, hasCodeToSend, isCodeDue, isYourTurn, setup } = game;
  const { goOn, countLater } = resumeLines(game, app, commandByEar);
  const board = knownBoard(setup);
  if (!isByMessage) {
    const again = goOn.length === 0 && board ? [`Play this board again: ${commandByEar(board)}`] : [];
    return [...goOn, ...countLater, ...again];
  }
  if (!hasCodeToSend || (isYourTurn && !isCodeDue)) return [...countLater, ...goOn];
  if (!saver?.file) return [...countLater, describeCodeDue(game.code)];
  const file = savedGames(app.home).at(0)?.file === saver.file ? [] : [saver.file];
  return [...countLater, `For the code to send: ${commandLine(['share', ...file])}`];
}

function resumeLines(
  { match, saver, isByMessage }: AutosavedGame,
  { scores, games }: App,
  command: typeof commandLine,
): { goOn: string[]; countLater: string[] } {
  const { record, turn } = match;
  // Friends' codes come in any order, so the last game may be another by the time that the command is used.
  const needsId = saver?.hasSaved && (isByMessage || games.waiting(undefined)?.source?.file !== saver.file);
  const resume = command([
    '--resume',
    ...(needsId && record.id ? [record.id] : []),
    ...(saver?.outputFile ? ['--save', saver.outputFile.file] : []),
  ]);
  const countLater =
    saver?.hasSaved && scores.hasUnwrittenResult(record.id)
      ? [`Count it later: ${resume}, then ${record.resigned ? 'resign' : 'redo'}`]
      : [];
  const goOn = saver?.hasSaved && turn ? [`Go on with it: ${resume}`] : [];
  return { goOn, countLater };
}

function gameLines(game: AutosavedGame, app: App): string[] {
  const { setup, isByMessage, hasCodeToSend, isCodeDue, isYourTurn } = game;
  const { goOn, countLater } = resumeLines(game, app, commandLine);
  if (!isByMessage) return [...goOn, ...countLater, ...boardLines(setup)];
  if (!hasCodeToSend) return [...countLater, ...goOn];
  return [...countLater, ...(isYourTurn && !isCodeDue ? goOn : []), describeCodeDue(game.code)];
}

function editorLines({ editor, home, practice }: App): string[] {
  const nameOf = (board: BoardFile | undefined): string[] =>
    board ? [ownName(home, board.file) ?? board.file] : [];
  if (editor?.hasChanges && !practice) {
    return [
      editor.isDraftKept
        ? `Your draft is kept: ${commandLine(['edit', ...nameOf(editor.file)])}`
        : 'Your changes could not be kept.',
    ];
  }
  const saved = editor?.lastSaved;
  return saved?.design && createBoard(saved.design.board).board
    ? [`Play your board: ${commandLine(['--board', ...nameOf(saved)])}`]
    : [];
}

/** The options for a board that has a seed or a name, which is shorter than a code and can be said aloud. */
function knownBoard({ record, origin }: GameSetup): string[] | undefined {
  const known = origin.kind === 'generated' || origin.kind === 'built-in' ? origin : knownOrigin(record);
  if (known?.kind === 'generated')
    return ['--size', String(known.size), '--seed', known.seed, ...ruleOptions(record)];
  return known?.kind === 'built-in' ? ['--board', known.name, ...ruleOptions(record)] : undefined;
}

function boardLines(setup: GameSetup): string[] {
  const { record, source } = setup;
  const again = (...options: string[]): string => `Play this board again: ${commandLine(options)}`;
  const known = knownBoard(setup);
  if (known) return [again(...known)];
  const isUnderWay = record.moves.length > 0 && !endingOf(record) && !record.computer;
  if (!isUnderWay) return [again('--board', boardCode(record))];
  // Whoever copies a code now wants the game, and not its empty board, so the board is named by its file.
  const file = source && !source.resumed && source.file !== STANDARD_INPUT ? [source.file] : [];
  return [
    ...file.map((name) => again('--board', name, '--from-start', ...ruleOptions(record))),
    describeCodeDue(codeToSend(record)),
  ];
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
