import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { type Design, isEmptyDesign, writeDesign } from '../core/notation/design.js';
import { type Draft, NewerDraftError, readDraft, writeDraft } from './draft-text.js';
import { namesIn, replaceFile, timeOf, withFile } from './files.js';
import { readText } from './game-files.js';
import { processStart } from './process-start.js';

/** What is being edited: the path of a file, or the starting design of a board that has no file. */
export type DraftSubject = string | Design;

const EMPTY_BOARD_KEY = 'unnamed';
const STARTING_BOARD_PREFIX = 'start_';
const KEY_HASH_LENGTH = 16;
/** The subject's key, the editor's pid, and a number if that name was taken. */
const FILE_NAME = /^(\w+)-(\d+)(?:-\d+)?\.txt$/;

export interface UnreadableDraft {
  readonly file: string;
  /** Otherwise it is cut off or damaged. */
  readonly isNewer: boolean;
}

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** One editor's unsaved work, in the data folder. Each editor writes a file of its own. */
export class Drafts {
  /** Those that `restore` had to pass over. They are left as they are. */
  readonly unreadable: UnreadableDraft[] = [];
  private readonly folder: string;
  private readonly key: string;
  private own: string | undefined;
  private isUpToDate = false;

  constructor(
    home: string,
    subject: DraftSubject,
    private readonly pid: number = process.pid,
  ) {
    this.folder = path.join(home, 'drafts');
    this.key = keyOf(subject);
  }

  /** Whether the design last kept or restored is on the disk now. */
  get isKept(): boolean {
    return this.isUpToDate && this.own !== undefined && fs.existsSync(this.own);
  }

  keep(design: Design, base: string | undefined): void {
    this.isUpToDate = false;
    this.own ??= this.freeFile(this.key);
    this.write(this.own, { design, base });
    this.isUpToDate = true;
  }

  /** Takes over the newest draft whose editor is gone. From then on `keep` replaces it and `drop` removes it. */
  restore(): Draft | undefined {
    for (const { file, key, pid } of this.candidates()) {
      const draft = this.takeOver(file, key, pid);
      if (draft) return draft;
    }
    return undefined;
  }

  drop(): void {
    const { own } = this;
    if (own && fs.existsSync(own)) withFile(own, () => fs.rmSync(own));
    this.own = undefined;
  }

  /** Newest first. An empty board gets any draft with no file, since a random start cannot be asked for again. */
  private candidates(): { file: string; key: string; pid: number }[] {
    return namesIn(this.folder)
      .flatMap((name) => {
        const [, key = '', pid] = FILE_NAME.exec(name) ?? [];
        const fits =
          key === this.key || (this.key === EMPTY_BOARD_KEY && key.startsWith(STARTING_BOARD_PREFIX));
        return fits ? [{ file: path.join(this.folder, name), key, pid: Number(pid) }] : [];
      })
      .sort((a, b) => timeOf(b.file) - timeOf(a.file));
  }

  private takeOver(file: string, key: string, pid: number): Draft | undefined {
    const draft = this.read(file);
    // A pid alone proves nothing, as pids are used again.
    const isInUse = pid !== this.pid && draft?.processStart && draft.processStart === processStart(pid);
    if (!draft || isInUse) return undefined;
    const own = this.freeFile(key);
    try {
      fs.renameSync(file, own);
    } catch {
      // Of two editors that start together, only one can rename it.
      return undefined;
    }
    this.own = own;
    this.isUpToDate = true;
    try {
      this.write(own, draft);
    } catch {
      // The draft is still whole. Only its header does not name this process yet.
    }
    return draft;
  }

  private read(file: string): Draft | undefined {
    try {
      return readDraft(readText(file));
    } catch (error) {
      // One that is gone has just been taken by another editor.
      if (fs.existsSync(file)) this.unreadable.push({ file, isNewer: error instanceof NewerDraftError });
      return undefined;
    }
  }

  private write(file: string, draft: Draft): void {
    withFile(file, () => {
      fs.mkdirSync(this.folder, { recursive: true });
      replaceFile(file, writeDraft({ ...draft, processStart: processStart(this.pid) }));
    });
  }

  /** An earlier process with the same pid may have left a draft, which must not be replaced. */
  private freeFile(key: string): string {
    const stem = path.join(this.folder, `${key}-${this.pid}`);
    let file = `${stem}.txt`;
    for (let number = 2; fs.existsSync(file); number++) file = `${stem}-${number}.txt`;
    return file;
  }
}

/** The same for every path that leads to one file, and for empty boards of every size. */
function keyOf(subject: DraftSubject): string {
  if (typeof subject === 'string') return hashOf(realPath(path.resolve(subject))).slice(0, KEY_HASH_LENGTH);
  if (isEmptyDesign(subject)) return EMPTY_BOARD_KEY;
  return STARTING_BOARD_PREFIX + hashOf(writeDesign(subject)).slice(0, KEY_HASH_LENGTH);
}

/** Follows symbolic links, even on the way to a file that does not exist yet. */
function realPath(file: string): string {
  if (fs.existsSync(file)) return fs.realpathSync.native(file);
  const folder = path.dirname(file);
  return folder === file ? file : path.join(realPath(folder), path.basename(file));
}
