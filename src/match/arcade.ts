import { mondayAt } from '../scores/monday.js';
import type { OutputFile } from '../storage/game-files.js';
import { Autosave, unfinishedGames } from '../storage/saved-games.js';
import { boardCommand, commandLine } from './board-command.js';
import { Match } from './match.js';
import { Scorekeeper } from './scorekeeper.js';
import { fileSetup, newBoardSetup, rematchSetup, type Setup } from './setup.js';
import { Warnings } from './warnings.js';

export interface ArcadeOptions {
  readonly home: string;
  /** Neither save nor count. */
  readonly practice: boolean;
  readonly now: () => number;
}

interface Seating {
  readonly setup: Setup;
  readonly match: Match;
  readonly autosave: Autosave;
}

const NOT_SAVED = 'The game was not saved';

/** One run of the program: the match on the table, and the saving and counting of each match in turn. */
export class Arcade {
  readonly warnings = new Warnings();
  readonly scorekeeper: Scorekeeper;
  private seating: Seating;

  /** `copy` also keeps the first game, and no later one. */
  constructor(
    readonly options: ArcadeOptions,
    first: Setup,
    copy?: OutputFile,
  ) {
    this.scorekeeper = new Scorekeeper(options.home, this.warnings);
    this.seating = this.seat(first, copy);
  }

  get match(): Match {
    return this.seating.match;
  }

  get bonusIsOn(): boolean {
    return !this.options.practice && mondayAt(this.options.now()) !== undefined;
  }

  /** Whether the match's result goes on the high-score board. */
  get counts(): boolean {
    return !this.options.practice && this.match.record.counts !== false;
  }

  start(setup: Setup): void {
    this.seating = this.seat(setup);
  }

  rematch(): void {
    this.start(rematchSetup(this.match.record, this.seating.setup.boardOptions));
  }

  newBoard(): void {
    this.start(newBoardSetup(this.match.record));
  }

  /** The last unfinished game other than the one on the table. */
  waitingGame(): Setup | undefined {
    return this.warnings.attempt('The saved games cannot be listed', () =>
      lastUnfinished(
        this.options.home,
        (problem) => this.warnings.set('damaged game', problem),
        this.match.record.id,
      ),
    );
  }

  /** Tries once more to keep what could not be kept. Returns the commands that lead back here. */
  close(): string[] {
    const { match, setup, autosave } = this.seating;
    const { record, position } = match;
    this.scorekeeper.flush();
    const { id } = record;
    if (id && this.warnings.has(NOT_SAVED))
      this.warnings.attempt(NOT_SAVED, () => autosave.write(record, id));
    const canResume = position.turn && autosave.file && !this.options.practice;
    return [
      ...(canResume ? [`Go on with it: ${commandLine(['--resume'])}`] : []),
      `Play this board again: ${boardCommand(setup)}`,
    ];
  }

  private seat(setup: Setup, copy?: OutputFile): Seating {
    const autosave = new Autosave(this.options.home, setup.source);
    const match = new Match(setup.record, (record, id) => {
      if (this.options.practice) return;
      // Counted before it is saved: after a crash in between, the last move is played again and counts once.
      this.scorekeeper.count(record, id, this.options.now());
      this.warnings.attempt(NOT_SAVED, () => autosave.write(record, id));
      if (copy) this.warnings.attempt('The copy was not saved', () => copy.write(record));
    });
    return { setup, match, autosave };
  }
}

export function lastUnfinished(
  home: string,
  warn: (problem: string) => void,
  exceptId?: string,
): Setup | undefined {
  for (const game of unfinishedGames(home, warn)) {
    if (exceptId === undefined || game.record.id !== exceptId) return fileSetup(game, true);
  }
  return undefined;
}
