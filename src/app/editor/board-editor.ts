import {
  type Brush,
  type CutOff,
  cutOff,
  painted,
  resized,
  squaresBetween,
} from '../../core/boards/painting.js';
import { MAX_SIZE, MIN_SIZE } from '../../core/engine/board.js';
import type { UncheckedBoard } from '../../core/engine/create-board.js';
import type { Square } from '../../core/engine/square.js';
import { type Design, emptyDesign, sameDesign, writeDesign } from '../../core/notation/design.js';
import { clamp } from '../../core/text/numbers.js';
import { BoardFile, saveOwnBoard } from '../../storage/board-file.js';
import { Drafts, hashOf, type UnreadableDraft } from '../../storage/drafts.js';
import { FileError } from '../../storage/files.js';
import type { Warnings } from '../base/warnings.js';
import { Watched } from '../base/watched.js';
import type { EditTarget } from './edit-target.js';

const NOT_KEPT = 'The draft is not being kept';

/** A board being made: its undo history, its file, and its draft, which is the autosave of unsaved changes. */
export class BoardEditor extends Watched {
  /** Whether it opened on an earlier editor's draft. Undo stops there. */
  isRestored: boolean;
  design: Design;
  hasChanges: boolean;
  /** Undefined for a board that has yet to be saved. */
  file: BoardFile | undefined;
  /** What this editor last wrote, be it the open file or a copy. */
  lastSaved: BoardFile | undefined;
  private saved: Design;
  private drafts: Drafts | undefined;
  /** The hash of the content that the unsaved changes began from. An old draft does not say. */
  private base: string | undefined;
  private readonly past: Design[] = [];
  private future: Design[] = [];
  /** The design as it was before the last click and its drag, until some other change is made. */
  private beforeStroke: Design | undefined;
  /** For each board that came of resizing, the board before the first resize in a row. */
  private readonly beforeResizing = new WeakMap<UncheckedBoard, UncheckedBoard>();

  /** Throws a `FileError` for a file that cannot be read. */
  constructor(
    private readonly home: string,
    private readonly warnings: Warnings,
    target: EditTarget,
    private readonly keepsDrafts: boolean,
  ) {
    super();
    this.file = target.file === undefined ? undefined : new BoardFile(target.file);
    this.saved = target.design ?? this.file?.design ?? emptyDesign();
    this.drafts = this.newDrafts();
    const draft = warnings.attempt(NOT_KEPT, () => this.drafts?.restore());
    warnings.set('unreadable drafts', this.drafts?.unreadable.map(describeUnreadableDraft).join(' '));
    this.design = draft?.design ?? this.saved;
    this.hasChanges = !sameDesign(this.design, this.saved);
    this.isRestored = this.hasChanges;
    this.base = this.isRestored ? draft?.base : this.hashOfSaved();
    if (draft && !this.isRestored) this.updateDraft();
  }

  /** Whether there is other work to start from, in a draft that seems to belong to a running editor. */
  get canCopyDraft(): boolean {
    const draft = this.drafts?.inUse;
    return draft !== undefined && !this.hasChanges && !sameDesign(draft.design, this.saved);
  }

  /** Starts from that work, and leaves its draft as it is. */
  copyDraft(): void {
    const draft = this.drafts?.inUse;
    if (!draft) return;
    this.isRestored = true;
    this.base = draft.base;
    this.setDesign(draft.design);
  }

  get size(): number {
    return this.design.board.grid.length;
  }

  /** Whether saving makes a new board of one's own, since there is no file, or it holds a game or a code. */
  get savesAsNew(): boolean {
    return !this.file || this.file.otherContent !== undefined;
  }

  /** Whether there are unsaved changes, and all of them are in a draft on the disk. */
  get isDraftKept(): boolean {
    return this.hasChanges && this.drafts?.isKept === true;
  }

  /** Why a restored draft may not be saved over the file, if it may not. */
  get conflict(): string | undefined {
    const wouldReplaceWork = this.hasChanges && this.file?.design && !this.savesAsNew;
    if (!wouldReplaceWork || this.base === this.hashOfSaved()) return undefined;
    return `the file ${this.base ? 'has' : 'may have'} changed since the draft began`;
  }

  /** What the latest resizes in a row have removed. */
  get cutOff(): CutOff {
    const { board } = this.design;
    return cutOff(this.beforeResizing.get(board) ?? board, board);
  }

  /** One undo step. */
  change(design: Design): void {
    this.beforeStroke = undefined;
    if (sameDesign(design, this.design)) return;
    this.past.push(this.design);
    this.future = [];
    this.setDesign(design);
  }

  paint(square: Square, brush: Brush): void {
    const before = this.design;
    this.change({ ...before, board: painted(before.board, square, brush) });
    this.beforeStroke = before;
  }

  /** Paints on from the last `paint` or `drag`, in the same undo step. A piece erases only where it ends up. */
  drag(from: Square, to: Square, brush: Brush): void {
    const before = this.beforeStroke;
    if (!before) {
      this.paint(to, brush);
      return;
    }
    const board =
      typeof brush === 'string'
        ? painted(before.board, to, brush)
        : squaresBetween(from, to).reduce((each, square) => painted(each, square, brush), this.design.board);
    const design = { ...before, board };
    if (sameDesign(design, this.design)) return;
    // The stroke has no undo step yet if it has changed nothing so far.
    if (this.design === before) this.past.push(before);
    this.future = [];
    this.setDesign(design);
  }

  /** Resizes in a row all start from the board before the first, so growing brings back what was cut off. */
  resize(size: number): void {
    this.change({ ...this.design, board: this.boardOfSize(size) });
  }

  /** Both in one undo step. */
  setTitleAndSize(title: string, size: number): void {
    this.change({ ...withTitle(this.design, title), board: this.boardOfSize(size) });
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  /** Saves to the open file, or to a new one that then becomes the open file. Throws a `FileError`. */
  save(title: string = this.design.title ?? ''): BoardFile {
    this.change(withTitle(this.design, title));
    const writable = this.savesAsNew ? undefined : this.file;
    if (writable && this.conflict)
      throw new FileError(writable.file, `${this.conflict}, so it is left alone`);
    writable?.save(this.design);
    const file = writable ?? this.saveCopy();
    this.file = file;
    this.lastSaved = file;
    this.forgetChanges();
    this.drafts = this.newDrafts();
    this.changed();
    return file;
  }

  /** Makes a board of one's own. The editor stays on its file, with its changes unsaved. Throws a `FileError`. */
  saveCopy(title: string = this.design.title ?? ''): BoardFile {
    this.lastSaved = saveOwnBoard(this.home, withTitle(this.design, title));
    return this.lastSaved;
  }

  /** Drops the draft, for an editor that is about to close. */
  discard(): void {
    this.forgetChanges();
    this.changed();
  }

  /** Writes any unsaved changes once more, in case their draft has gone, and leaves them to the next editor. */
  close(): void {
    if (this.hasChanges) this.warnings.attempt(NOT_KEPT, () => this.drafts?.release(this.design, this.base));
  }

  private forgetChanges(): void {
    this.saved = this.design;
    this.hasChanges = false;
    this.base = this.hashOfSaved();
    this.updateDraft();
  }

  private boardOfSize(wanted: number): UncheckedBoard {
    const size = clamp(wanted, MIN_SIZE, MAX_SIZE);
    const { board } = this.design;
    if (size === this.size) return board;
    const original = this.beforeResizing.get(board) ?? board;
    const result = resized(original, size);
    this.beforeResizing.set(result, original);
    return result;
  }

  private step(from: Design[], to: Design[]): void {
    const design = from.pop();
    if (!design) return;
    to.push(this.design);
    this.beforeStroke = undefined;
    this.setDesign(design);
  }

  private setDesign(design: Design): void {
    this.design = design;
    this.hasChanges = !sameDesign(design, this.saved);
    this.updateDraft();
    this.changed();
  }

  private newDrafts(): Drafts | undefined {
    return this.keepsDrafts ? new Drafts(this.home, this.file?.file ?? this.saved) : undefined;
  }

  private updateDraft(): void {
    this.warnings.attempt(NOT_KEPT, () =>
      this.hasChanges ? this.drafts?.keep(this.design, this.base) : this.drafts?.drop(),
    );
  }

  private hashOfSaved(): string {
    return hashOf(this.file?.text ?? writeDesign(this.saved));
  }
}

function describeUnreadableDraft({ file, isNewer }: UnreadableDraft): string {
  return isNewer
    ? `A draft needs a newer Star Duel, so it is left as it is: ${file}`
    : `A draft is cut off or damaged. What is left of it stays until you mend or delete it: ${file}`;
}

function withTitle(design: Design, title: string): Design {
  return { ...design, title: title.trim() || undefined };
}
