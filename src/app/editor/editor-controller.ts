import { isDeepStrictEqual } from 'node:util';
import { type Brush, nextMine } from '../../core/boards/painting.js';
import type { BoardVerdict } from '../../core/computer/board-verdict.js';
import { cellAt, cellWorth, EMPTY, WALL } from '../../core/engine/board.js';
import { createBoard, type Problem } from '../../core/engine/create-board.js';
import type { GameRecord } from '../../core/engine/record.js';
import { isOnBoard, type Square } from '../../core/engine/square.js';
import { boardCode } from '../../core/notation/code.js';
import type { Design } from '../../core/notation/design.js';
import { ownName } from '../../storage/own-boards.js';
import { type Actions, action } from '../base/action.js';
import { Controller, type Work } from '../base/controller.js';
import { problemWith } from '../base/sentences.js';
import { directionOf, stepped } from '../base/steps.js';
import type { Watched } from '../base/watched.js';
import { NOTHING_TO_REDO, NOTHING_TO_UNDO } from '../game/messages.js';
import type { BoardEditor } from './board-editor.js';
import { nameIfNew } from './board-name-form.js';
import type { EditorScreens } from './editor-screens.js';
import {
  describeFailedSave,
  describeOpening,
  describeSaved,
  describeSavedCopy,
  OFFER_OF_DRAFT,
} from './messages.js';

export type EditorAction =
  | 'cursor'
  | 'goTo'
  | 'put'
  | 'star'
  | 'mine'
  | 'wall'
  | 'bluePiece'
  | 'redPiece'
  | 'erase'
  | 'resize'
  | 'undo'
  | 'redo'
  | 'save'
  | 'saveCopy'
  | 'details'
  | 'tryOut'
  | 'send'
  | 'closeEditor'
  | 'help'
  | 'menu';

/** What is known of a design. It has a `game` if it can be played, and then in time a `verdict`. */
interface Checked {
  readonly design: Design;
  readonly game: GameRecord | undefined;
  readonly problems: readonly Problem[];
  verdict?: BoardVerdict;
}

/** Makes a board, and finds out as it goes what is wrong with it or how it plays. */
export class EditorController extends Controller<EditorAction, EditorScreens> {
  readonly editor: BoardEditor;
  brush: Brush = cellWorth(3);
  private aim: Square = 'a1';
  private lastChecked: Checked | undefined;

  constructor(screens: EditorScreens, { editor }: { readonly editor: BoardEditor }) {
    super(screens);
    this.editor = editor;
    const tellOpening = (): void => this.dialogue.say(describeOpening(editor) || undefined);
    const copyDraft = (): void => {
      editor.copyDraft();
      tellOpening();
    };
    if (!editor.canCopyDraft) tellOpening();
    else
      this.dialogue.ask(
        OFFER_OF_DRAFT,
        [{ name: 'yes', label: 'Yes, open it', run: copyDraft }],
        tellOpening,
      );
  }

  get cursor(): Square {
    return isOnBoard(this.aim, this.editor.size) ? this.aim : 'a1';
  }

  get checked(): Readonly<Checked> {
    const { design } = this.editor;
    if (this.lastChecked?.design !== design) {
      const { board, problems } = createBoard(design.board);
      this.lastChecked = { design, game: board && { ...design, board, moves: [] }, problems };
    }
    return this.lastChecked;
  }

  moveCursor(square: Square): void {
    if (square === this.cursor || this.question) return;
    this.aim = square;
    this.changed();
  }

  pickBrush(brush: Brush): void {
    if (isDeepStrictEqual(brush, this.brush)) return;
    this.brush = brush;
    this.changed();
  }

  /** A click, or a drag that has come `from` another square. */
  paint(square: Square, from?: Square): void {
    if (this.question) return;
    this.dialogue.say(undefined);
    if (from) this.editor.drag(from, square, this.brush);
    else this.editor.paint(square, this.brush);
  }

  protected override get models(): Watched[] {
    return [this.editor];
  }

  protected override get wayBack(): object {
    return {};
  }

  protected override get work(): Work | undefined {
    const checked: Checked = this.checked;
    const { game, verdict } = checked;
    if (!game || verdict?.outcome !== undefined) return undefined;
    const take = (found: BoardVerdict): void => {
      checked.verdict = found;
      this.changed();
    };
    return { subject: game, start: () => this.frontEnd.thinker.ask('verdict', game, take) };
  }

  protected listActions(): Actions<EditorAction> {
    const { editor, screens, cursor } = this;
    const { game } = this.checked;
    const notPlayable = !game && 'it cannot be played yet';
    const put = (brush: Brush): void => {
      this.pickBrush(brush);
      this.paint(cursor);
    };
    const topic = { stallLimit: editor.design.stallLimit, boardSize: editor.size, isEditor: true };
    return {
      cursor: action((step) => this.moveCursor(stepped(cursor, step, editor.size))),
      goTo: action((square) => this.moveCursor(square)),
      put: action(() => this.paint(cursor)),
      star: action((worth) => put(cellWorth(Number(worth)))),
      mine: action(() => put(nextMine(cellAt(editor.design.board.grid, cursor)))),
      wall: action(() => put(WALL)),
      bluePiece: action(() => put('blue')),
      redPiece: action(() => put('red')),
      erase: action(() => put(EMPTY)),
      resize: action((argument) => editor.resize(editor.size + directionOf(argument))),
      undo: action(() => editor.undo(), !editor.canUndo && NOTHING_TO_UNDO),
      redo: action(() => editor.redo(), !editor.canRedo && NOTHING_TO_REDO),
      save: action(() => nameIfNew(screens, editor, (title) => this.save(title))),
      saveCopy: action(() =>
        screens.open({ screen: 'boardName', editor, onNamed: (title) => this.saveCopy(title) }),
      ),
      details: action(() => screens.open({ screen: 'details', editor })),
      tryOut: action(() => game && screens.open({ screen: 'trial', from: game }), notPlayable),
      send: action(() => game && this.send(game), notPlayable),
      closeEditor: action(() => screens.afterSaving(() => screens.back())),
      help: action(() => screens.open({ screen: 'help', ...topic })),
      menu: action(() => screens.open({ screen: 'menu' })),
    };
  }

  private save(title?: string): void {
    const problem = problemWith(() =>
      this.dialogue.say(describeSaved(this.editor.save(title).file, this.app.home)),
    );
    if (problem) this.dialogue.say(describeFailedSave(problem), 'danger');
  }

  private saveCopy(title: string): void {
    this.dialogue.say(describeSavedCopy(this.editor.saveCopy(title).file, this.app.home));
  }

  private send(game: GameRecord): void {
    const { file, hasChanges } = this.editor;
    const shareArguments = file && !hasChanges ? [ownName(this.app.home, file.file) ?? file.file] : undefined;
    this.screens.send({ kind: 'code', text: boardCode(game), shareArguments }, false);
  }
}
