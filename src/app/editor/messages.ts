import { printable } from '../../core/text/printable.js';
import { ownName } from '../../storage/own-boards.js';
import type { BoardEditor } from './board-editor.js';

/** What has to be known of a board that has just been opened. */
export function describeOpening({ restored, file }: BoardEditor): string {
  if (restored) {
    const since = restored.fileIsNewer ? ', though the file has changed since' : '';
    return `Your unsaved draft is back${since}.`;
  }
  return file?.holdsMoves ? "This file holds a game's moves, so saving makes a copy of its board." : '';
}

export function describeSaved(file: string, home: string): string {
  const name = ownName(home, file);
  return printable(name ? `Saved among your boards, as ${name}.` : `Saved to ${file}.`);
}
