import { Autosave } from '../../storage/autosave.js';
import type { OutputFile } from '../../storage/game-files.js';
import { savesWithId, unfinishedGames, unfinishedGamesOn } from '../../storage/saved-games.js';
import { isShared, markShared } from '../../storage/shared-games.js';
import type { ScoreStore } from '../scores/score-store.js';
import type { Warnings } from '../warnings.js';
import { GameSaver } from './game-saver.js';
import { joinById, joinByMoves } from './received-code.js';
import { fileSetup, type Setup } from './setup.js';

/** The saved games, as one run finds and adds to them. A fault becomes a warning. */
export class GameStore {
  constructor(
    private readonly home: string,
    private readonly warnings: Warnings,
    private readonly scores: ScoreStore,
    private readonly mayWrite: boolean,
  ) {}

  /** Undefined if nothing may be written. `outputFile` is a file that keeps the game as well. */
  saverFor(setup: Setup, outputFile?: OutputFile): GameSaver | undefined {
    if (!this.mayWrite) return undefined;
    const autosave = new Autosave(this.home, setup.record, setup.source);
    return new GameSaver(autosave, this.scores, this.warnings, outputFile);
  }

  /** The last unfinished game, other than the one with this id. */
  waiting(exceptId: string | undefined): Setup | undefined {
    return this.listing((warn) => {
      for (const game of unfinishedGames(this.home, warn)) {
        if (exceptId === undefined || game.record.id !== exceptId) return fileSetup(game, true);
      }
      return undefined;
    });
  }

  /** A code's game, joined to its save if it has one here. Any other setup stays as it is. */
  joinedToSave(setup: Setup): Setup {
    const { origin, record } = setup;
    if (origin.kind !== 'code' || !this.mayWrite) return setup;
    const joined = this.listing((warn) => {
      if (record.id) return joinById(record, savesWithId(this.home, record.id, warn));
      if (record.moves.length === 0) return undefined;
      const games = unfinishedGamesOn(this.home, record.board, warn);
      return joinByMoves(record, games, (id) => this.isShared(id));
    });
    return joined ?? setup;
  }

  /** Whether the game has been sent or received as a code. */
  isShared(id: string | undefined): boolean {
    return id !== undefined && isShared(this.home, id);
  }

  markShared(id: string): void {
    if (this.mayWrite) markShared(this.home, id);
  }

  private listing(find: (warn: (problem: string) => void) => Setup | undefined): Setup | undefined {
    return this.warnings.attempt('The saved games cannot be listed', () =>
      find((problem) => this.warnings.set('damaged game', problem)),
    );
  }
}
