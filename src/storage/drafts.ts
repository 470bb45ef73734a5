import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { type Design, readDesign, writeDesign } from '../core/notation/design.js';
import { isRunning, namesIn, replaceFile, timeOf, withFile } from './files.js';
import { readText } from './game-files.js';

export interface FoundDraft {
  readonly design: Design;
  readonly savedAt: number;
  /** The board's file has been written since, so saving the draft would undo that. */
  readonly fileIsNewer: boolean;
}

/** One editor's unsaved work, in the data folder. Each process has a file of its own, so none can spoil another's. */
export class Drafts {
  private readonly folder: string;
  private readonly subject: string;
  private readonly own: string;

  /** Without `boardFile`, the drafts of a board that has no name yet. */
  constructor(
    home: string,
    private readonly boardFile?: string,
    private readonly pid: number = process.pid,
  ) {
    this.folder = path.join(home, 'drafts');
    this.subject = boardFile === undefined ? 'unnamed' : fingerprint(boardFile);
    this.own = path.join(this.folder, `${this.subject}-${pid}.txt`);
  }

  keep(design: Design): void {
    withFile(this.own, () => {
      fs.mkdirSync(this.folder, { recursive: true });
      replaceFile(this.own, writeDesign(design));
    });
  }

  /** Takes over the newest draft whose editor is gone. From then on `keep` replaces it and `drop` removes it. */
  find(): FoundDraft | undefined {
    for (const file of this.abandoned()) {
      try {
        const [design, savedAt] = [readDesign(readText(file)), timeOf(file)];
        // Of two editors that start together, only one can rename it.
        fs.renameSync(file, this.own);
        return {
          design,
          savedAt,
          fileIsNewer: this.boardFile !== undefined && timeOf(this.boardFile) > savedAt,
        };
      } catch {
        // Damaged or just taken: it stays, and the next is tried.
      }
    }
    return undefined;
  }

  drop(): void {
    if (fs.existsSync(this.own)) withFile(this.own, () => fs.rmSync(this.own));
  }

  private abandoned(): string[] {
    // Its own first, which taking over another would replace.
    if (fs.existsSync(this.own)) return [this.own];
    return namesIn(this.folder)
      .filter((name) => {
        const [, subject, pid] = /^(\w+)-(\d+)\.txt$/.exec(name) ?? [];
        return subject === this.subject && Number(pid) !== this.pid && !isRunning(Number(pid));
      })
      .map((name) => path.join(this.folder, name))
      .sort((a, b) => timeOf(b) - timeOf(a));
  }
}

/** The same for every path that leads to the file. */
function fingerprint(file: string): string {
  return createHash('sha256')
    .update(realPath(path.resolve(file)))
    .digest('hex')
    .slice(0, 16);
}

function realPath(file: string): string {
  if (fs.existsSync(file)) return fs.realpathSync.native(file);
  const folder = path.dirname(file);
  return folder === file ? file : path.join(realPath(folder), path.basename(file));
}
