import { positionAfter } from '../engine/game.js';
import type { GameRecord } from '../notation/record.js';
import { mondayAt } from '../scores/monday.js';
import { allTimeStandings, type Standing } from '../scores/standings.js';
import type { OutputFile } from '../storage/game-files.js';
import { Autosave, unfinishedGames } from '../storage/saved-games.js';
import { boardCommand, commandLine } from './board-command.js';
import { Match } from './match.js';
import { Scorekeeper } from './scorekeeper.js';
import { swapped } from './seats.js';
import { fileSetup, fromStart, newBoardSetup, type Setup, withChanges } from './setup.js';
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
  readonly copy?: OutputFile;
}

const NOT_SAVED = 'The game was not saved';
const NOT_COPIED = 'The copy was not saved';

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

  /** The all-time board as it stands now; undefined, with a warning, if the scores cannot be read. */
  standings(): Standing[] | undefined {
    const ledger = this.scorekeeper.read();
    return ledger && allTimeStandings(ledger, this.options.now());
  }

  start(setup: Setup): void {
    this.retry();
    this.seating = this.seat(setup);
  }

  rematch(): void {
    this.start(withChanges(fromStart(this.seating.setup), swapped(this.match.record)));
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

  /** Returns the commands that lead back here. */
  close(): string[] {
    this.retry();
    const { match, setup, autosave, copy } = this.seating;
    const resume = commandLine(['--resume', ...(copy ? ['--save', copy.file] : [])]);
    const lines = [`Play this board again: ${boardCommand(setup)}`];
    if (!autosave.file || this.options.practice) return lines;
    if (match.position.turn) return [`Go on with it: ${resume}`, ...lines];
    return this.scorekeeper.owes(match.record.id ?? '')
      ? [`Count it later: ${resume}, then redo`, ...lines]
      : lines;
  }

  private seat(setup: Setup, copy?: OutputFile): Seating {
    const match = new Match(setup.record, (record, id) => this.keep(record, id));
    if (match.record.moves.length > 0) this.warnings.attempt(NOT_COPIED, () => copy?.write(match.record));
    return { setup, match, copy, autosave: new Autosave(this.options.home, setup.record, setup.source) };
  }

  private keep(record: GameRecord, id: string): void {
    if (this.options.practice) return;
    const { autosave, copy } = this.seating;
    const save = (state: GameRecord): void =>
      this.warnings.attempt(NOT_SAVED, () => autosave.write(state, id));
    // A finished file never counts, so the last move is saved as played only once its result is in the log.
    // After a failure in between it is played again, under the same id, and counts once.
    if (!autosave.file && positionAfter(record).result) save(beforeLastMove(record));
    this.scorekeeper.count(record, id, this.options.now());
    save(this.scorekeeper.owes(id) ? beforeLastMove(record) : record);
    if (copy) this.warnings.attempt(NOT_COPIED, () => copy.write(record));
  }

  /** Tries once more to keep what could not be kept. */
  private retry(): void {
    const { record } = this.match;
    const { id } = record;
    const hasFailed =
      (id && this.scorekeeper.owes(id)) || [NOT_SAVED, NOT_COPIED].some((what) => this.warnings.has(what));
    if (id && hasFailed) this.keep(record, id);
    else this.scorekeeper.flush();
  }
}

function beforeLastMove(record: GameRecord): GameRecord {
  return { ...record, moves: record.moves.slice(0, -1), undone: record.moves.slice(-1) };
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
