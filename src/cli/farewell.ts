// What a game, a daily or the editor leaves in the shell: the commands that lead back to it.

import { isDeepStrictEqual } from 'node:util';
import { commandLine } from '../app/base/command-line.js';
import { inWords } from '../app/base/wording.js';
import { describeCodeDue, resumeCommand } from '../app/by-message/messages.js';
import type { GameStatus } from '../app/by-message/status.js';
import { describeEvening } from '../app/players/duel-messages.js';
import type { AutosavedGame } from '../app/saving/autosaved-game.js';
import type { App } from '../app/screens/app.js';
import { builtInSetup, type GameSetup, generatedSetup, type Origin } from '../app/setup/setup.js';
import { dailyResult } from '../app/training/daily-messages.js';
import { BUILT_IN_NAMES } from '../core/boards/built-in.js';
import { createBoard } from '../core/engine/create-board.js';
import { levelOf } from '../core/engine/players.js';
import { endingOf, type GameRecord } from '../core/engine/record.js';
import { DEFAULT_STALL_LIMIT } from '../core/engine/start.js';
import { boardCode } from '../core/notation/code.js';
import type { Voice } from '../plain/narrator.js';
import { WORDING } from '../plain/voices.js';
import type { BoardFile } from '../storage/board-file.js';
import { STANDARD_INPUT } from '../storage/files.js';
import { ownName } from '../storage/own-boards.js';

/** The open game, unless its board was only looked at or passed through. */
export function playedGame({ series }: App): AutosavedGame | undefined {
  if (!series.hasGame) return undefined;
  const { record } = series.game;
  const { id, moves, undone = [], resigned, computer } = record;
  // The computer's opening move gives a game its id too.
  const tookPart =
    resigned || computer?.side === 'both' || [...moves, ...undone].some(({ side }) => !levelOf(record, side));
  return (id && tookPart) || series.game.isByMessage ? series.game : undefined;
}

/** By ear there is no picture, and the tally and a daily's result have been heard already. */
export function farewell(
  app: App,
  game: AutosavedGame | undefined,
  ascii: boolean,
  voice: Voice = 'written',
): string[] {
  const { daily, progress, today } = app;
  const evening = app.series.tally.lastEvening;
  return [
    ...editorLines(app),
    ...(evening && voice === 'written' ? [describeEvening(evening, ascii)] : []),
    ...(game ? gameLines(game, app, voice) : unbegunDuelLines(app, voice)),
    ...(daily && voice === 'written' ? dailyResult(progress.read(), daily, today, ascii) : []),
  ];
}

function gameLines(game: AutosavedGame, app: App, voice: Voice): string[] {
  const { command } = WORDING[voice];
  const { goOn, countLater } = resumeLines(game, app, command);
  const known = knownBoard(game.setup);
  const again = (options: string[] | undefined): string[] =>
    options ? [`Play this board again: ${command(options)}`] : [];
  // By ear a code is told only if it would otherwise be lost.
  const wording = {
    written: { board: () => (known ? again(known) : ownBoardLines(game, again)), code: describeCodeDue },
    spoken: {
      board: () => (goOn.length > 0 ? [] : again(known)),
      code: (code: string) => shareAdvice(game, app) ?? describeCodeDue(code),
    },
  }[voice];
  const ofStatus = inWords<GameStatus, string[]>(game.status, {
    'code-to-send': ({ code }) => [wording.code(code)],
    waiting: () => goOn,
    'your-move': () => goOn,
    'nothing-to-send': () => (game.isByMessage ? goOn : [...goOn, ...wording.board()]),
    ambiguous: () => [],
    'for-review': wording.board,
  });
  return [...countLater, ...ofStatus];
}

/** A second game is saved only from its first move, so until then the way back is through the first. */
function unbegunDuelLines({ series, practice }: App, voice: Voice): string[] {
  const first =
    series.hasGame && series.game.turn && series.game.duel && !practice && series.game.setup.firstGame;
  return first ? [`Go on with the duel: ${resumeCommand(first, WORDING[voice].command)}`] : [];
}

function shareAdvice({ saver }: AutosavedGame, { games }: App): string | undefined {
  const file = saver?.last?.file;
  const isLast = games.saves.index().at(0)?.order === saver?.last?.order;
  return file && `For the code to send: ${commandLine(isLast ? ['share'] : ['share', file])}`;
}

function resumeLines(
  { record, turn, saver, isByMessage }: AutosavedGame,
  { scores, games }: App,
  command: typeof commandLine,
): { goOn: string[]; countLater: string[] } {
  // Friends' codes come in any order, so the last game may be another by the time that the command is used.
  const needsId =
    saver?.last && turn && (isByMessage || games.saves.lastUnfinished()?.file !== saver.last.file);
  const resume = command([
    '--resume',
    ...(needsId && record.id ? [record.id] : []),
    ...(saver?.outputFile ? ['--save', saver.outputFile.file] : []),
  ]);
  const countLater =
    saver?.last && scores.isUnwritten(record.id)
      ? [`Count it later: ${resume}, then ${record.resigned ? 'resign' : 'redo'}`]
      : [];
  const goOn = saver?.last && turn ? [`Go on with it: ${resume}`] : [];
  return { goOn, countLater };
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

/** For a board with no seed or name. Until the other side has moved, it may be an opening that is meant for a friend. */
function ownBoardLines({ setup, code }: AutosavedGame, again: (options: string[]) => string[]): string[] {
  const { record, sourceFile } = setup;
  const isUnderWay = record.moves.length > 0 && !endingOf(record) && !record.computer;
  const isOpening = isUnderWay && new Set(record.moves.map(({ side }) => side)).size === 1;
  const hasFile = isUnderWay && sourceFile && sourceFile !== STANDARD_INPUT;
  const byFile = hasFile ? again(['--board', sourceFile, '--from-start', ...ruleOptions(record)]) : [];
  // With two codes in the shell, the wrong one would be sent.
  if (isOpening) return [...byFile, describeCodeDue(code)];
  return hasFile ? byFile : again(['--board', boardCode(record)]);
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
