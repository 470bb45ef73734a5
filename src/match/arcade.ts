import { mondayAt } from '../scores/monday.js';
import { allTimeStandings, type Standing } from '../scores/standings.js';
import { unfinishedGames } from '../storage/saved-games.js';
import { Scorekeeper } from './scorekeeper.js';
import { fileSetup, type Setup } from './setup.js';
import { Sitting, type SittingOptions } from './sitting.js';
import { Warnings } from './warnings.js';

/** One run of the program: its data folder, its clock, and the game last sat down to. */
export class Arcade {
  readonly warnings = new Warnings();
  readonly scorekeeper: Scorekeeper;
  sitting: Sitting | undefined;

  /** In `practice` nothing is written. */
  constructor(
    readonly home: string,
    readonly practice: boolean,
    readonly now: () => number,
  ) {
    this.scorekeeper = new Scorekeeper(home, this.warnings);
  }

  get bonusIsOn(): boolean {
    return !this.practice && mondayAt(this.now()) !== undefined;
  }

  /** The all-time board as it stands now; undefined, with a warning, if the scores cannot be read. */
  standings(): Standing[] | undefined {
    const ledger = this.scorekeeper.read();
    return ledger && allTimeStandings(ledger, this.now());
  }

  /** Leaves one game for another. */
  sit(setup: Setup, options: SittingOptions = {}): Sitting {
    this.sitting?.leave();
    this.sitting = new Sitting(this, setup, this.sitting, options);
    return this.sitting;
  }

  /** The last unfinished game other than the one being played. */
  waitingGame(): Setup | undefined {
    const warn = (problem: string): void => this.warnings.set('damaged game', problem);
    return this.warnings.attempt('The saved games cannot be listed', () =>
      lastUnfinished(this.home, warn, this.sitting?.match.record.id),
    );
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
