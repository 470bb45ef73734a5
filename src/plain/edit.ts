import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { commandLine } from '../app/command-line.js';
import type { EditTarget } from '../app/editor/edit-target.js';
import { describeBoardVerdict } from '../app/editor/verdict-messages.js';
import { verdictsOn } from '../core/computer/board-verdict.js';
import { createBoard } from '../core/engine/create-board.js';
import { InputError } from '../core/engine/error.js';
import { positionAfter } from '../core/engine/record.js';
import { type Design, designOf, emptyDesign, readDesign, writeDesign } from '../core/notation/design.js';
import { causeOf, FileError, withFile } from '../storage/files.js';
import { peekGameFile, readGameFile, readText } from '../storage/game-files.js';
import { GuardedFile } from '../storage/guarded-file.js';
import { freeBoardFile, ownName } from '../storage/own-boards.js';
import { drawPosition, heading } from './reports.js';

/** A few seconds' worth. */
const PROOF_NODES = 5_000_000;

const TEMPLATE = `// Change the grid: B and R are the two starts, 1 to 5 are stars, # is a wall,
// and -5, -10, -15 and -20 are mines. Keep the grid square, 4 to 26 a side.
format: 1
title:
`;

export interface EditOptions {
  readonly home: string;
  readonly print: (line: string) => void;
  readonly env?: NodeJS.ProcessEnv;
}

/** Opens the board in the person's text editor, then prints it or its problems. False if it has problems. */
export function editInTextEditor(
  target: EditTarget,
  { home, print, env = process.env }: EditOptions,
): boolean {
  const editor = env.VISUAL || env.EDITOR;
  if (!editor) throw new InputError('set VISUAL or EDITOR to your text editor, such as EDITOR=nano');
  const copy = target.design ?? copyOfGame(target.file, print);
  const file = (copy ? undefined : target.file) ?? freeBoardFile(home, copy?.title);
  if (copy) withFile(file, () => fs.mkdirSync(path.dirname(file), { recursive: true }));

  const guarded = new GuardedFile(file);
  const isNew = !fs.existsSync(file);
  const start = writeDesign(copy ?? emptyDesign(), TEMPLATE);
  if (guarded.bytes.length === 0) withFile(file, () => guarded.replace(start));
  const failure = runEditor(editor, file, env);
  const isUntouched = isNew && (!fs.existsSync(file) || fs.readFileSync(file, 'utf8') === start);
  if (isUntouched) fs.rmSync(file, { force: true });
  if (failure) throw new InputError(isUntouched ? failure : `${failure}; the board is in ${file}`);
  if (!isUntouched) return report(copy ? namedByTitle(file, copy, home) : file, home, print);
  print('Nothing was changed, so no board was made.');
  return true;
}

/** Other squares would make a game's moves illegal. */
function copyOfGame(file: string, print: EditOptions['print']): Design | undefined {
  const game = fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? peekGameFile(file) : null;
  if (!game || (game.moves.length === 0 && !game.undone?.length && !game.resigned)) return undefined;
  print(`${file} holds a game's moves, so this is a copy of its board.`);
  return designOf(game);
}

/** Returns what went wrong, if anything did. The editor's name may come with options, as in `code --wait`. */
function runEditor(editor: string, file: string, env: NodeJS.ProcessEnv): string | undefined {
  const options = { stdio: 'inherit', env } as const;
  const { status, signal, error } =
    process.platform === 'win32'
      ? spawnSync(`${editor} "${path.resolve(file)}"`, { ...options, shell: true })
      : spawnSync('/bin/sh', ['-c', `${editor} "$1"`, 'sh', path.resolve(file)], options);
  if (status === 0) return undefined;
  return `the editor (${editor}) failed: ${error ? causeOf(error) : (signal ?? `status ${status}`)}`;
}

/** A new board needed a name before it had its title. */
function namedByTitle(file: string, start: Design, home: string): string {
  const title = peekGameFile(file)?.title;
  if (!title || title === start.title) return file;
  const named = freeBoardFile(home, title);
  withFile(file, () => fs.renameSync(file, named));
  return named;
}

function report(file: string, home: string, print: EditOptions['print']): boolean {
  const name = ownName(home, file) ?? file;
  try {
    const { problems } = createBoard(withFile(file, () => readDesign(readText(file))).board);
    for (const { message } of problems) print(`${file}: ${message}`);
    if (problems.length === 0) {
      const record = readGameFile(file);
      for (const line of [`${file}: ${heading(record)}`, ...drawPosition(positionAfter(record))]) print(line);
      const verdict = [...verdictsOn(record, { nodes: PROOF_NODES })].at(-1);
      for (const line of verdict ? describeBoardVerdict(verdict) : []) print(line);
      print(`Play it: ${commandLine(['--board', name])}`);
      return true;
    }
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    print(error.message);
  }
  print(`Mend it: ${commandLine(['edit', name, '--plain'])}`);
  return false;
}
