import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { type Design, isEmptyDesign, writeDesign } from '../core/notation/design.js';
import { type Draft, NewerDraftError, readDraft, writeDraft } from './draft-text.js';
import { ifPossible, isRunning, namesIn, replaceFile, timeOf, withFile } from './files.js';
import { readText } from './game-files.js';

/** What is being edited: the path of a file, or the starting design of a board that has no file. */
export type DraftSubject = string | Design;

const EMPTY_BOARD_KEY = 'unnamed';
const STARTING_BOARD_PREFIX = 'start_';
const KEY_HASH_LENGTH = 16;
/** The subject's key, the editor's pid, and a number if that name was taken. */
const FILE_NAME = /^(\w+)-\d+(?:-\d+)?\.txt$/;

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
  /** The newest that `restore` left to its editor. That editor may be dead, and its process id still in use. */
  inUse: Draft | undefined;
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

  /** No other editor takes the draft while this process runs. */
  keep(design: Design, base: string | undefined): void {
    this.writeOwn({ design, base, owner: this.pid });
  }

  /** Writes the draft for the next editor to take. */
  release(design: Design, base: string | undefined): void {
    this.writeOwn({ design, base });
  }

  /** Takes over the newest draft whose editor is gone. From then on `keep` replaces it and `drop` removes it. */
  restore(): Draft | undefined {
    for (const { file, key } of this.candidates()) {
      const draft = this.read(file);
      if (!draft) continue;
      if (this.isInUse(file, draft)) this.inUse ??= draft;
      else if (this.takeOver(file, key, draft)) return draft;
    }
    return undefined;
  }

  drop(): void {
    const { own } = this;
    if (own && fs.existsSync(own)) withFile(own, () => fs.rmSync(own));
    this.own = undefined;
  }

  /** Newest first. An empty board gets any draft with no file, since a random start cannot be asked for again. */
  private candidates(): { file: string; key: string }[] {
    return namesIn(this.folder)
      .flatMap((name) => {
        const [, key = ''] = FILE_NAME.exec(name) ?? [];
        const fits =
          key === this.key || (this.key === EMPTY_BOARD_KEY && key.startsWith(STARTING_BOARD_PREFIX));
        return fits ? [{ file: path.join(this.folder, name), key }] : [];
      })
      .sort((a, b) => timeOf(b.file) - timeOf(a.file));
  }

  private takeOver(file: string, key: string, draft: Draft): boolean {
    const own = this.freeFile(key);
    try {
      fs.renameSync(file, own);
    } catch {
      // Of two editors that start together, only one can rename it.
      return false;
    }
    this.own = own;
    this.isUpToDate = true;
    // If this fails the draft is still whole. Only its header does not name this process yet.
    ifPossible(() => this.write(own, { ...draft, owner: this.pid }));
    return true;
  }

  /** A draft from before the machine started has lost its editor, whichever process has that id now. */
  private isInUse(file: string, { owner }: Draft): boolean {
    const bootTime = Date.now() - os.uptime() * 1000;
    return owner !== undefined && owner !== this.pid && isRunning(owner) && timeOf(file) > bootTime;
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

  private writeOwn(draft: Draft): void {
    this.isUpToDate = false;
    this.own ??= this.freeFile(this.key);
    this.write(this.own, draft);
    this.isUpToDate = true;
  }

  private write(file: string, draft: Draft): void {
    withFile(file, () => {
      fs.mkdirSync(this.folder, { recursive: true });
      replaceFile(file, writeDraft(draft));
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
