import { commandLine } from '../app/base/command-line.js';
import type { EditTarget } from '../app/editor/edit-target.js';
import { describeEditorNotWaiting } from '../app/editor/messages.js';
import { editAsText } from '../app/editor/text-edit.js';
import { describeBoardVerdict } from '../app/editor/verdict-messages.js';
import { verdictsOn } from '../core/computer/board-verdict.js';
import { createBoard } from '../core/engine/create-board.js';
import { positionAfter } from '../core/engine/record.js';
import { readDesign } from '../core/notation/design.js';
import { FileError, withFile } from '../storage/files.js';
import { readGameFile, readText } from '../storage/game-files.js';
import { ownName } from '../storage/own-boards.js';
import type { Voice } from './narrator.js';
import { drawPosition, heading } from './reports.js';
import { runTextEditor, textEditorCommand } from './text-editor.js';
import { WORDING } from './voices.js';

/** How far the search for perfect play goes: a few seconds' work. */
const PROOF_NODES = 5_000_000;
const MOST_PROBLEMS_BY_EAR = 5;

export interface EditOptions {
  readonly home: string;
  readonly print: (line: string) => void;
  readonly voice?: Voice;
  readonly env?: NodeJS.ProcessEnv;
  /** The descriptor that the text editor reads, if not standard input. */
  readonly input?: number;
  readonly now?: () => number;
}

/** Opens the board in the person's text editor, then prints it or its problems. False if it has problems. */
export function editInTextEditor(
  target: EditTarget,
  { home, print, voice = 'written', env = process.env, input, now = Date.now }: EditOptions,
): boolean {
  const editor = textEditorCommand(env);
  const edited = editAsText(target, home, {
    edit: (file) => runTextEditor(editor, file, env, input),
    onCopy: (file, otherContent) => print(`${file} holds ${otherContent}, so this is a copy of its board.`),
    now,
  });
  if (!edited) {
    print('Nothing was changed, so no board was made.');
    return true;
  }
  const { file, isUntouched, mayBeOpen } = edited;
  if (mayBeOpen) for (const line of describeEditorNotWaiting(file, home)) print(line);
  return isUntouched || report(file, { home, print, voice });
}

function report(file: string, { home, print, voice = 'written' }: EditOptions): boolean {
  const isSpoken = voice === 'spoken';
  const name = ownName(home, file) ?? file;
  try {
    const { problems } = createBoard(withFile(file, () => readDesign(readText(file))).board);
    for (const { message } of isSpoken ? problems.slice(0, MOST_PROBLEMS_BY_EAR) : problems)
      print(isSpoken ? message : `${file}: ${message}`);
    if (problems.length === 0) {
      const record = readGameFile(file);
      const drawing = [`${file}: ${heading(record)}`, ...drawPosition(positionAfter(record))];
      if (!isSpoken) for (const line of drawing) print(line);
      const verdict = [...verdictsOn(record, { nodes: PROOF_NODES })].at(-1);
      for (const line of verdict ? describeBoardVerdict(verdict) : []) print(line);
      print(`Play it: ${WORDING[voice].command(['--board', name])}`);
      return true;
    }
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    print(error.message);
  }
  print(`Mend it: ${commandLine(['edit', name, isSpoken ? '--screen-reader' : '--plain'])}`);
  return false;
}
