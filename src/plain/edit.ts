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
import { commandByEar } from './by-ear.js';
import { drawPosition, heading } from './reports.js';
import { runTextEditor, textEditorCommand } from './text-editor.js';

/** How far the search for perfect play goes: a few seconds' work. */
const PROOF_NODES = 5_000_000;
const MOST_PROBLEMS_BY_EAR = 5;

export interface EditOptions {
  readonly home: string;
  readonly print: (line: string) => void;
  readonly byEar?: boolean;
  readonly env?: NodeJS.ProcessEnv;
  /** The descriptor that the text editor reads, if not standard input. */
  readonly input?: number;
  readonly now?: () => number;
}

/** Opens the board in the person's text editor, then prints it or its problems. False if it has problems. */
export function editInTextEditor(
  target: EditTarget,
  { home, print, byEar = false, env = process.env, input, now = Date.now }: EditOptions,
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
  return isUntouched || report(file, { home, print, byEar });
}

function report(file: string, { home, print, byEar }: EditOptions): boolean {
  const name = ownName(home, file) ?? file;
  try {
    const { problems } = createBoard(withFile(file, () => readDesign(readText(file))).board);
    const told = byEar ? problems.slice(0, MOST_PROBLEMS_BY_EAR) : problems;
    for (const { message } of told) print(byEar ? message : `${file}: ${message}`);
    if (problems.length === 0) {
      const record = readGameFile(file);
      if (!byEar)
        for (const line of [`${file}: ${heading(record)}`, ...drawPosition(positionAfter(record))])
          print(line);
      const verdict = [...verdictsOn(record, { nodes: PROOF_NODES })].at(-1);
      for (const line of verdict ? describeBoardVerdict(verdict) : []) print(line);
      print(`Play it: ${(byEar ? commandByEar : commandLine)(['--board', name])}`);
      return true;
    }
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    print(error.message);
  }
  print(`Mend it: ${byEar ? commandByEar(['edit', name]) : commandLine(['edit', name, '--plain'])}`);
  return false;
}
