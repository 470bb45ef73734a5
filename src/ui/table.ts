import { SIDES, type Side } from '../engine/board.js';
import { positionAfter } from '../engine/game.js';
import type { Square } from '../engine/square.js';
import type { Arcade } from '../match/arcade.js';
import type { Match } from '../match/match.js';
import { levelOf } from '../match/seats.js';
import type { Sitting } from '../match/sitting.js';
import * as say from '../words/sentences.js';
import type { App } from './app.js';
import { choosingScene, type Scene, stillScene } from './board/scene.js';
import { Viewport } from './board/viewport.js';
import type { BoardProps } from './components/board-stage.js';

/** The computer waits at least this long, so that the move before its own can be seen. */
const COMPUTER_PAUSE_MS = 450;

/** The match as it lies on the screen, for the game screen and the pages beside it. */
export class Table {
  readonly viewport = new Viewport();
  cursor: Square = 'a1';
  /** Answers what the player last asked for, until the game changes. */
  note = '';
  /** The sides that have been asked for a name since the game last changed. */
  readonly asked = new Set<Side>();
  private waitingNotice: string;
  private pause: NodeJS.Timeout | undefined;

  constructor(
    readonly app: App,
    readonly arcade: Arcade,
  ) {
    const waiting = this.match.record.id ? undefined : arcade.waitingGame();
    this.waitingNotice = waiting ? `${say.describeWaiting(waiting.record)} Esc to resume.` : '';
    this.centreCursor();
  }

  get sitting(): Sitting {
    return this.arcade.sitting as Sitting;
  }

  get match(): Match {
    return this.sitting.match;
  }

  get isPersonsTurn(): boolean {
    return this.match.position.turn !== null && !this.match.computerToMove;
  }

  /** The people whose result would count if they gave a name. */
  get unnamedSides(): Side[] {
    const { record } = this.match;
    return SIDES.filter((side) => this.sitting.counts && !levelOf(record, side) && !record[side]);
  }

  play(to: Square): void {
    const before = this.match.position;
    const move = this.match.play(to);
    if (!move.legal) return;
    this.changed();
    this.app.slide.start(before, move);
  }

  undo(): void {
    this.changed(say.describeUndo(this.match.undo()));
  }

  redo(): void {
    const move = this.match.redo().at(-1);
    this.changed(move ? '' : say.NOTHING_TO_REDO);
    if (move) this.app.slide.start(positionAfter(this.match.record, move.position.moveCount - 1), move);
  }

  hint(): void {
    if (!this.isPersonsTurn) return;
    this.note = 'Looking for the best move...';
    this.app.host.thinker.advise(this.match.position, 'hard', (advice) => {
      this.moveCursor(advice.move);
      this.note = say.describeAdvice(advice);
      this.app.redraw();
    });
  }

  moveCursor(square: Square, byMouse = false): void {
    this.cursor = square;
    this.viewport.steady = byMouse;
  }

  /** Starts the computer thinking, if the turn is its own. */
  wakeComputer(): void {
    const level = this.match.computerToMove;
    if (!level) return;
    const askedAt = performance.now();
    this.app.host.thinker.advise(this.match.position, level, ({ move }) => {
      const playIt = (): void => {
        this.play(move);
        this.app.redraw();
      };
      this.pause = setTimeout(playIt, Math.max(0, askedAt + COMPUTER_PAUSE_MS - performance.now()));
    });
  }

  /** Drops a move that the computer has found but not yet played, and what was being said. */
  rest(): void {
    clearTimeout(this.pause);
    this.note = '';
  }

  /** To be called when the match has changed, or another has begun. */
  changed(note = ''): void {
    this.waitingNotice = '';
    this.asked.clear();
    this.centreCursor();
    this.app.goHome();
    this.note = note;
  }

  /** `prompt` is what the screen in front has to say. */
  boardProps(prompt = ''): BoardProps {
    const { record, position } = this.match;
    const { theme } = this.app.host;
    const lastMove = record.moves.at(-1);
    const { bonusIsOn, warnings, practice, scorekeeper } = this.arcade;
    const progress = position.turn ? `move ${position.moveCount + 1}` : 'over';
    return {
      record,
      position,
      scene: this.app.slide.scene ?? this.scene(),
      viewport: this.viewport,
      progress: practice ? `practice ${theme.glyphs.separator} ${progress}` : progress,
      bonusIsOn,
      messages: [
        prompt,
        this.note,
        theme.danger(say.announcements(record, position).join(' ')),
        ...warnings.all.map((warning) => theme.danger(warning)),
        theme.gold(this.waitingNotice),
        position.result && scorekeeper.wasRepeat ? theme.gold(say.FIRST_RESULT_STANDS) : '',
        lastMove
          ? theme.muted(say.describeMove(record, lastMove))
          : theme.gold(bonusIsOn ? say.BONUS_IS_ON : ''),
      ],
    };
  }

  private scene(): Scene {
    const { record, position } = this.match;
    const lastMove = record.moves.at(-1);
    if (this.isPersonsTurn) return choosingScene(position, lastMove, this.cursor);
    const still = stillScene(position, lastMove);
    // While the computer thinks, the cursor is still good for looking around.
    return position.turn ? { ...still, cursor: this.cursor, focus: this.cursor } : still;
  }

  /** On the mover's own piece a held Enter plays nothing. */
  private centreCursor(): void {
    const { pieces, turn } = this.match.position;
    this.moveCursor(pieces[turn ?? 'blue']);
  }
}
