import { DEFAULT_SIZE } from '../core/engine/board.js';
import type { Level } from '../core/engine/levels.js';
import { playersOf } from '../core/engine/players.js';
import type { GameRecord } from '../core/engine/record.js';
import { writeCode } from '../core/notation/code.js';
import { mondayAt } from '../core/scores/monday.js';
import { localDate } from '../core/text/dates.js';
import type { Preferences } from '../core/training/progress-events.js';
import { unfinishedGames } from '../storage/saved-games.js';
import { BoardEditor } from './editor/board-editor.js';
import type { EditTarget } from './editor/edit-target.js';
import { againstLevel } from './play/ladder.js';
import { Sitting, type SittingOptions } from './play/series.js';
import { fileSetup, generatedSetup, playedLike, type Setup, withChanges } from './play/setup.js';
import { ScoreStore } from './scores/score-store.js';
import { ProgressStore } from './training/progress-store.js';
import { Warnings } from './warnings.js';

/** One run of the program: its data folder, its clock, and what was last opened. */
export class App {
  readonly warnings = new Warnings();
  readonly scores: ScoreStore;
  readonly progress: ProgressStore;
  sitting: Sitting | undefined;
  editor: BoardEditor | undefined;
  /** The date of the daily puzzle last opened. */
  dailyDate: string | undefined;

  /** In `practice` nothing is written. */
  constructor(
    readonly home: string,
    readonly practice: boolean,
    readonly now: () => number,
  ) {
    this.scores = new ScoreStore(home, this.warnings);
    this.progress = new ProgressStore(home, this.warnings, !practice, now);
  }

  get today(): string {
    return localDate(new Date(this.now()));
  }

  get bonusIsOn(): boolean {
    return !this.practice && mondayAt(this.now()) !== undefined;
  }

  /** Leaves one game for another. */
  sit(setup: Setup, options: SittingOptions = {}): Sitting {
    this.sitting?.leave();
    const earlier = this.gameLeadingTo(setup);
    this.sitting = new Sitting(
      this,
      earlier ? { ...earlier, origin: setup.origin } : setup,
      this.sitting,
      options,
    );
    if (earlier) this.sitting.match.catchUp(setup.record);
    return this.sitting;
  }

  /** Starts a game against a level, on a fresh board like the last. */
  climb(level: Level): Sitting {
    const last = this.sitting?.match.record;
    const usual = this.usualChoices();
    const setup = generatedSetup(usual.size);
    const players = againstLevel(level, usual);
    return this.sit(
      last ? playedLike({ ...last, ...players, headStart: undefined }, setup) : withChanges(setup, players),
    );
  }

  /** The players and size of the game being played, where those were chosen or played on, and otherwise of the last form. */
  usualChoices(): Preferences {
    const record = this.sitting?.match.record;
    const remembered = this.progress.read().preferences;
    const size = this.sitting?.setup.origin.kind === 'generated' ? record?.board.grid.length : undefined;
    const players = record && (record.blue || record.red || record.computer) ? record : remembered;
    return {
      ...playersOf(players ?? {}),
      size: size && (size !== DEFAULT_SIZE || record?.id) ? size : (remembered?.size ?? DEFAULT_SIZE),
    };
  }

  /** Opens a board in the editor. Throws a `FileError` for a file that cannot be read. */
  edit(target: EditTarget): BoardEditor {
    this.editor = new BoardEditor(this.home, this.warnings, target, !this.practice);
    return this.editor;
  }

  /** Whether nobody has yet finished a game or a lesson here. */
  isNewcomer(): boolean {
    const hasPlayed = this.scores.hasScores || this.sitting?.tally.blue || this.sitting?.tally.red;
    return !hasPlayed && this.progress.read().lessons.size === 0;
  }

  /** Tries once more to keep whatever could not be kept. */
  close(): void {
    this.sitting?.leave();
    this.progress.flush();
  }

  /** The last unfinished game other than the one being played. */
  waitingGame(): Setup | undefined {
    const id = this.sitting?.match.record.id;
    return this.lastUnfinished((record) => id === undefined || record.id !== id);
  }

  /** In play by message, the saved game that a friend's code goes on from. */
  private gameLeadingTo({ origin, record }: Setup): Setup | undefined {
    if (origin.kind !== 'code' || record.computer || record.moves.length === 0 || this.practice)
      return undefined;
    return this.lastUnfinished(
      (saved) =>
        !saved.computer &&
        saved.moves.length > 0 &&
        writeCode(saved) ===
          writeCode({ ...record, moves: record.moves.slice(0, saved.moves.length), resigned: undefined }),
    );
  }

  private lastUnfinished(isWanted: (record: GameRecord) => boolean): Setup | undefined {
    const warn = (problem: string): void => this.warnings.set('damaged game', problem);
    return this.warnings.attempt('The saved games cannot be listed', () => {
      for (const game of unfinishedGames(this.home, warn))
        if (isWanted(game.record)) return fileSetup(game, true);
      return undefined;
    });
  }
}
