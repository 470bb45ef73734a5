import { isDeepStrictEqual } from 'node:util';
import { type Design, emptyDesign } from '../../core/notation/design.js';
import { BoardFile, saveOwnBoard } from '../../storage/board-file.js';
import { Drafts, type FoundDraft } from '../../storage/drafts.js';
import type { Warnings } from '../warnings.js';
import { Watched } from '../watched.js';
import type { EditTarget } from './edit-target.js';

const NOT_KEPT = 'The draft is not being kept';

/** A board being made: its undo history, its file, and the draft that outlives a kill. */
export class BoardEditor extends Watched {
  design: Design;
  /** Undefined for a board that has yet to be saved. */
  file: BoardFile | undefined;
  /** The unsaved work of an earlier editor, which this one took up. Undo cannot throw it away. */
  readonly restored: FoundDraft | undefined;
  private saved: Design;
  private readonly past: Design[] = [];
  private future: Design[] = [];
  private isStepOpen = false;
  private drafts: Drafts | undefined;

  /** Throws a `FileError` for a file that cannot be read. */
  constructor(
    private readonly home: string,
    private readonly warnings: Warnings,
    target: EditTarget,
    private readonly keepsDrafts: boolean,
  ) {
    super();
    this.takeUp(target.file === undefined ? undefined : new BoardFile(target.file));
    this.saved = target.design ?? this.file?.design ?? emptyDesign();
    // A draft with no file waits for an empty board, and does not take the place of one that was asked for.
    const isAskedFor =
      target.design && !sameDesign(target.design, emptyDesign(target.design.board.grid.length));
    this.restored = isAskedFor ? undefined : warnings.attempt(NOT_KEPT, () => this.drafts?.find());
    this.design = this.restored?.design ?? this.saved;
  }

  get hasChanges(): boolean {
    return !sameDesign(this.design, this.saved);
  }

  /** A change that `continues` the last, as a drag does, is undone with it. */
  change(design: Design, continues = false): void {
    this.isStepOpen &&= continues;
    if (sameDesign(design, this.design)) return;
    if (!this.isStepOpen) this.past.push(this.design);
    this.isStepOpen = true;
    this.future = [];
    this.show(design);
  }

  /** False if there is nothing to undo. */
  undo(): boolean {
    return this.step(this.past, this.future);
  }

  redo(): boolean {
    return this.step(this.future, this.past);
  }

  /** A file that holds a game's moves is left alone, and a copy is made. Throws a `FileError`. */
  save(asCopy = false): BoardFile {
    const own = asCopy || this.file?.holdsMoves ? undefined : this.file;
    own?.save(this.design);
    const file = own ?? saveOwnBoard(this.home, this.design);
    this.discard();
    this.takeUp(file);
    return file;
  }

  /** Lets the unsaved changes go. */
  discard(): void {
    this.saved = this.design;
    this.warnings.attempt(NOT_KEPT, () => this.drafts?.drop());
  }

  private takeUp(file: BoardFile | undefined): void {
    this.file = file;
    this.drafts = this.keepsDrafts ? new Drafts(this.home, file?.file) : undefined;
  }

  private step(from: Design[], to: Design[]): boolean {
    const design = from.pop();
    if (!design) return false;
    to.push(this.design);
    this.isStepOpen = false;
    this.show(design);
    return true;
  }

  private show(design: Design): void {
    this.design = design;
    this.warnings.attempt(NOT_KEPT, () =>
      this.hasChanges ? this.drafts?.keep(design) : this.drafts?.drop(),
    );
    this.changed();
  }
}

/** Through JSON, to which a key that is undefined and one that is absent are the same. */
function sameDesign(a: Design, b: Design): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
}
