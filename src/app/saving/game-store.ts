import type { Side } from '../../core/engine/board.js';
import type { GameRecord } from '../../core/engine/record.js';
import { comparableCode, derivedId, idInCodes } from '../../core/notation/code.js';
import { designOf, sameDesign } from '../../core/notation/design.js';
import { Autosave } from '../../storage/autosave.js';
import { saveOwnBoard } from '../../storage/board-file.js';
import type { OutputFile } from '../../storage/game-files.js';
import { boardName, ownBoards } from '../../storage/own-boards.js';
import { savesWithId, unfinishedGames, unfinishedGamesOn, type Warn } from '../../storage/saved-games.js';
import { gamesWithYourMove, readSharing, type Sharing, writeSharing } from '../../storage/shared-games.js';
import type { Warnings } from '../base/warnings.js';
import { joinById, joinByMoves, newGame, type SavedGame } from '../by-message/received-code.js';
import { sharingOnReceiving } from '../by-message/sharing.js';
import type { ScoreStore } from '../scores/score-store.js';
import { fileSetup, type GameSetup } from '../setup/setup.js';
import { GameSaver } from './game-saver.js';

/** The saved games, as one run finds and adds to them. A fault becomes a warning. */
export class GameStore {
  constructor(
    private readonly home: string,
    private readonly warnings: Warnings,
    private readonly scores: ScoreStore,
    private readonly mayWrite: boolean,
  ) {}

  /** Undefined if nothing may be written. `outputFile` is a file that keeps the game as well. */
  saverFor(setup: GameSetup, outputFile?: OutputFile): GameSaver | undefined {
    if (!this.mayWrite) return undefined;
    const autosave = new Autosave(this.home, setup.record, setup.source);
    return new GameSaver(autosave, this.scores, this.warnings, outputFile);
  }

  /** The game as it is saved now. */
  load(id: string): GameSetup | undefined {
    const [newest] = this.listing((warn) => savesWithId(this.home, id, warn)) ?? [];
    return newest && fileSetup(newest, true);
  }

  /** The last unfinished game, other than the one with this id. */
  waiting(exceptId: string | undefined): GameSetup | undefined {
    return this.listing((warn) => {
      for (const game of unfinishedGames(this.home, warn)) {
        if (exceptId === undefined || game.record.id !== exceptId) return fileSetup(game, true);
      }
      return undefined;
    });
  }

  /** The games by message in which it is your move, newest first, other than the one with this id. */
  waitingForYourMove(exceptId?: string): GameSetup[] {
    const games = this.listing((warn) => gamesWithYourMove(this.home, warn)) ?? [];
    return games.filter(({ record }) => record.id !== exceptId).map((game) => fileSetup(game, true));
  }

  /** A code's game, joined to its save if it has one here. Any other setup stays as it is. */
  joinedToSave(setup: GameSetup): GameSetup {
    const { origin, record } = setup;
    if (origin.kind !== 'code') return setup;
    if (!this.mayWrite) return newGame(record);
    const joined = this.listing((warn) => {
      if (record.id) return joinById(record, this.gamesWithId(record.id, warn));
      if (record.moves.length === 0) return undefined;
      const games = unfinishedGamesOn(this.home, record.board, warn);
      return joinByMoves(record, games, (id) => this.sharingOf(id));
    });
    return joined ?? newGame(record);
  }

  /** Its id follows from the last game, so two friends who both ask for a rematch get the same one. */
  rematchByMessage(last: GameRecord, rematch: GameSetup, lastSide: Side | undefined): GameSetup {
    const id = derivedId([idInCodes(last.id ?? ''), comparableCode(last)]);
    // The friend now has the side that was played here, so it opens as if they had sent it.
    const code = { ...rematch.record, id, sender: lastSide };
    const joined = this.joinedToSave({ record: code, origin: { kind: 'code' } });
    if (joined.source) return { ...joined, news: undefined };
    return { record: joined.record, origin: rematch.origin, sharing: sharingOnReceiving(code) };
  }

  /** Undefined unless the game has been sent or received as a code. */
  sharingOf(id: string | undefined): Sharing | undefined {
    return id === undefined ? undefined : readSharing(this.home, id);
  }

  noteSharing(id: string, sharing: Sharing): void {
    if (this.mayWrite) writeSharing(this.home, id, sharing);
  }

  /** Keeps the game's board among one's own, unless it is there, and returns its name. Undefined if that fails. */
  keepBoard(record: GameRecord): string | undefined {
    const design = designOf(record);
    const kept = ownBoards(this.home).find((own) => own.record && sameDesign(designOf(own.record), design));
    if (kept) return kept.name;
    return this.warnings.attempt('The board was not kept', () =>
      boardName(saveOwnBoard(this.home, design).file),
    );
  }

  /** A game stands as its newest file has it. */
  private gamesWithId(id: string, warn: Warn): SavedGame[] {
    const saves = savesWithId(this.home, id, warn);
    return [...new Set(saves.map(({ record }) => record.id))].map((each) => {
      const [newest, ...older] = saves.filter(({ record }) => record.id === each);
      return { ...newest, olderLines: older.map(({ record }) => record), sharing: this.sharingOf(each) };
    });
  }

  private listing<T>(find: (warn: Warn) => T): T | undefined {
    return this.warnings.attempt('The saved games cannot be listed', () =>
      find((problem) => this.warnings.set('damaged game', problem)),
    );
  }
}
