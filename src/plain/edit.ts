import fs from 'node:fs';
import path from 'node:path';
import { commandLine } from '../app/command-line.js';
import type { EditTarget } from '../app/editor/edit-target.js';
import { describeBoardVerdict } from '../app/editor/verdict-messages.js';
import { verdictsOn } from '../core/computer/board-verdict.js';
import { createBoard } from '../core/engine/create-board.js';
import { InputError } from '../core/engine/error.js';
import { positionAfter } from '../core/engine/record.js';
import { type Design, emptyDesign, readDesign, writeDesign } from '../core/notation/design.js';
import { BoardFile, separatorFor } from '../storage/board-file.js';
import { FileError, withFile } from '../storage/files.js';
import { peekGameFile, readGameFile, readText } from '../storage/game-files.js';
import { GuardedFile } from '../storage/guarded-file.js';
import { freeBoardFile, ownName } from '../storage/own-boards.js';
import { drawPosition, heading } from './reports.js';
import { runTextEditor, textEditorCommand } from './text-editor.js';

/** How far the search for perfect play goes: a few seconds' work. */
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
  /** The descriptor that the text editor reads, if not standard input. */
  readonly input?: number;
}

/** Opens the board in the person's text editor, then prints it or its problems. False if it has problems. */
export function editInTextEditor(
  target: EditTarget,
  { home, print, env = process.env, input }: EditOptions,
): boolean {
  const editor = textEditorCommand(env);
  const copy = target.design ?? copyOfReadOnly(target.file, print);
  const file = (copy ? undefined : target.file) ?? freeBoardFile(home, copy?.title);
  if (copy) withFile(file, () => fs.mkdirSync(path.dirname(file), { recursive: true }));

  const guarded = new GuardedFile(file);
  const isNew = !fs.existsSync(file);
  const start = writeDesign(copy ?? emptyDesign(), TEMPLATE, separatorFor(file));
  if (guarded.bytes.length === 0) withFile(file, () => guarded.replace(start));
  const failure = runTextEditor(editor, file, env, input);
  const isUntouched = isNew && (!fs.existsSync(file) || fs.readFileSync(file, 'utf8') === start);
  if (isUntouched) fs.rmSync(file, { force: true });
  if (failure) throw new InputError(isUntouched ? failure : `${failure}; the board is in ${file}`);
  if (!isUntouched) return report(copy ? namedByTitle(file, copy, home) : file, home, print);
  print('Nothing was changed, so no board was made.');
  return true;
}

/** The board of a file that holds a game's moves or a code, which editing in place would spoil. */
function copyOfReadOnly(file: string, print: EditOptions['print']): Design | undefined {
  try {
    const { holds, design } = new BoardFile(file);
    // A game that cannot be read is opened as it is, to be mended.
    if (!holds || !peekGameFile(file)) return undefined;
    print(`${file} holds ${holds}, so this is a copy of its board.`);
    return design;
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

/** Renames a new board after the title that it was given in the text editor. Returns its file. */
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
