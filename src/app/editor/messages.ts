import { SIDE_NAMES } from '../../core/engine/players.js';
import { plural } from '../../core/text/numbers.js';
import { printable } from '../../core/text/printable.js';
import { ownName } from '../../storage/own-boards.js';
import { commandLine } from '../base/command-line.js';
import type { BoardEditor } from './board-editor.js';

const OFFER_OF_COPY = 'The menu can save a copy.';
export const OFFER_OF_DRAFT = 'Another editor may still be open, with unsaved changes. Open a copy of them?';

/** Tells of a restored draft, or of a file that saving will not replace. */
export function describeOpening({ isRestored, conflict, file }: BoardEditor): string {
  if (conflict) return `Your unsaved draft is back, but ${conflict}. ${OFFER_OF_COPY}`;
  if (isRestored) return 'Your unsaved draft is back.';
  return file?.otherContent
    ? `This file holds ${file.otherContent}, so saving makes a copy of its board.`
    : '';
}

/** Empty if the latest resizes removed nothing. */
export function describeCutOff({ cutOff: { cells, pieces } }: BoardEditor): string {
  const kinds = cells.map(({ kind }) => kind).sort();
  const parts = [
    ...[...new Set(kinds)].map((kind) => plural(kinds.filter((each) => each === kind).length, kind)),
    ...pieces.map((side) => `${SIDE_NAMES[side]}'s piece`),
  ];
  if (parts.length === 0) return '';
  const them = cells.length + pieces.length > 1 ? 'them' : 'it';
  return `Cut off: ${parts.join(', ')}. Growing the board now brings ${them} back.`;
}

export function describeSaved(file: string, home: string): string {
  const name = ownName(home, file);
  return printable(name ? `Saved among your boards, as ${name}.` : `Saved to ${file}.`);
}

export function describeSavedCopy(file: string, home: string): string {
  return printable(`A copy is among your boards, as ${ownName(home, file) ?? file}.`);
}

export function describeFailedSave(problem: string): string {
  return `${problem.replace(/\.$/, '')}. ${OFFER_OF_COPY}`;
}

export function describeEditorNotWaiting(file: string, home: string): string[] {
  return [
    printable(`Your editor came back at once. If it still has ${file} open, save it there.`),
    `Then check it: ${commandLine(['show', ownName(home, file) ?? file])}`,
    'Next time, make the editor wait, as in EDITOR="code --wait".',
  ];
}
