import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '../core/engine/error.js';
import { type Design, holdsMoves, readDesign, writeDesign } from '../core/notation/design.js';
import type { Separator } from '../core/notation/lines.js';
import { codesIn } from '../core/notation/read.js';
import { MAX_FILE_BYTES, TOO_LARGE } from '../core/notation/sheet.js';
import { withFile } from './files.js';
import { textIn } from './game-files.js';
import { GuardedFile } from './guarded-file.js';
import { freeBoardFile } from './own-boards.js';

/** A file that the editor has open. It need not exist yet. Whatever goes wrong is a `FileError`. */
export class BoardFile {
  /** As last read or saved; undefined while the file is new or blank. */
  design: Design | undefined;
  /** Set for a file that can be read but never saved, since a new grid would destroy this. */
  readonly otherContent: "a game's moves" | 'a code' | undefined;
  /** As last read or saved. */
  text: string;
  private readonly target: GuardedFile;

  constructor(readonly file: string) {
    this.target = new GuardedFile(file);
    this.text = withFile(file, () => textIn(this.target.bytes));
    this.design = this.text.trim() === '' ? undefined : withFile(file, () => readDesign(this.text));
    if (codesIn(this.text)) this.otherContent = 'a code';
    else if (holdsMoves(this.text)) this.otherContent = "a game's moves";
  }

  save(design: Design): void {
    withFile(this.file, () => {
      if (this.otherContent) throw new InputError(`it holds ${this.otherContent}, so it is left alone`);
      const text = writeDesign(design, this.text, separatorFor(this.file));
      if (Buffer.byteLength(text) > MAX_FILE_BYTES) throw new InputError(TOO_LARGE);
      this.target.replace(text);
      this.text = text;
      this.design = design;
    });
  }
}

/** What stands between the cells of a new file with this name. */
export function separatorFor(file: string): Separator {
  if (/\.csv$/i.test(file)) return ',';
  return /\.tsv$/i.test(file) ? '\t' : ' ';
}

/** Saves a new board of one's own, under a free name made from its title. */
export function saveOwnBoard(home: string, design: Design): BoardFile {
  const file = freeBoardFile(home, design.title);
  withFile(file, () => fs.mkdirSync(path.dirname(file), { recursive: true }));
  const board = new BoardFile(file);
  // Another editor may have taken the name in the same moment.
  if (board.design) return saveOwnBoard(home, design);
  board.save(design);
  return board;
}
