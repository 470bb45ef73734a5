import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '../../core/engine/error.js';
import { type Design, emptyDesign, writeDesign } from '../../core/notation/design.js';
import { BoardFile, separatorFor } from '../../storage/board-file.js';
import { ifPossible, stateOf, withFile } from '../../storage/files.js';
import { readGameFile } from '../../storage/game-files.js';
import { GuardedFile } from '../../storage/guarded-file.js';
import { freeBoardFile } from '../../storage/own-boards.js';
import type { EditTarget } from './edit-target.js';

const TEMPLATE = `// Change the grid: B and R are the two starts, 1 to 5 are stars, # is a wall,
// and -5, -10, -15 and -20 are mines. Keep the grid square, 4 to 26 a side.
format: 1
title:
`;

/** An editor that is back this soon, with nothing changed, may have only opened a window. */
const AT_ONCE_MS = 3000;

export interface TextEditing {
  /** Waits while the person edits the file. Returns what went wrong, if anything did. */
  edit(file: string): string | undefined;
  /** Told beforehand if the file holds more than a board, so that a copy is edited. */
  onCopy(file: string, otherContent: string): void;
  now(): number;
}

export interface EditedText {
  readonly file: string;
  /** Whether it is a new file that still holds what it started with. */
  readonly isUntouched: boolean;
  /** Whether the editor seems not to have waited, so that the changes are still to come. */
  readonly mayBeOpen: boolean;
}

/** Has a board edited as text. Returns undefined for a new board that was left unchanged, which is not kept. */
export function editAsText(
  target: EditTarget,
  home: string,
  { edit, onCopy, now }: TextEditing,
): EditedText | undefined {
  const copy = target.design ?? copyOfReadOnly(target.file, onCopy);
  const file = (copy ? undefined : target.file) ?? freeBoardFile(home, copy?.title);
  if (copy) withFile(file, () => fs.mkdirSync(path.dirname(file), { recursive: true }));

  const guarded = new GuardedFile(file);
  const isNew = !fs.existsSync(file);
  const start = writeDesign(copy ?? emptyDesign(), TEMPLATE, separatorFor(file));
  if (guarded.bytes.length === 0) withFile(file, () => guarded.replace(start));
  const before = { state: stateOf(file), time: now() };
  const failure = edit(file);
  const mayBeOpen = !failure && stateOf(file) === before.state && now() - before.time < AT_ONCE_MS;
  const isUntouched = isNew && (!fs.existsSync(file) || fs.readFileSync(file, 'utf8') === start);
  if (mayBeOpen) return { file, isUntouched, mayBeOpen };
  if (isUntouched) fs.rmSync(file, { force: true });
  if (failure) throw new InputError(isUntouched ? failure : `${failure}; the board is in ${file}`);
  if (isUntouched) return undefined;
  return { file: copy ? namedByTitle(file, copy, home) : file, isUntouched, mayBeOpen };
}

/** The board of a file that holds a game's moves or a code, which editing in place would spoil. */
function copyOfReadOnly(file: string, onCopy: TextEditing['onCopy']): Design | undefined {
  // A file that cannot be read is opened as it is, to be mended.
  const { otherContent, design } = ifPossible(() => readGameFile(file) && new BoardFile(file)) ?? {};
  if (otherContent) onCopy(file, otherContent);
  return otherContent && design;
}

/** Renames a new board after the title that it was given in the text editor. Returns its file. */
function namedByTitle(file: string, start: Design, home: string): string {
  const title = ifPossible(() => readGameFile(file))?.title;
  if (!title || title === start.title) return file;
  const named = freeBoardFile(home, title);
  withFile(file, () => fs.renameSync(file, named));
  return named;
}
