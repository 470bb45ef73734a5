import { otherSide, SIDES } from '../../core/engine/board.js';
import { haveSameSteps, leadsTo } from '../../core/engine/line-of-play.js';
import { peopleIn } from '../../core/engine/players.js';
import { endingOf, type GameRecord, type Identity } from '../../core/engine/record.js';
import { comparableCode, derivedId, idInCodes } from '../../core/notation/code.js';
import { designOf, sameDesign } from '../../core/notation/design.js';
import { writeRecord } from '../../core/notation/write.js';
import { duelOf, firstGameId, secondGameId } from '../../core/scores/duel.js';
import type { GameResult } from '../../core/scores/entries.js';
import { isSamePlayer, namesAfter } from '../../core/scores/names.js';
import { Autosave } from '../../storage/autosave.js';
import { saveOwnBoard } from '../../storage/board-file.js';
import type { OutputFile } from '../../storage/game-files.js';
import { boardName, ownBoards } from '../../storage/own-boards.js';
import type { IndexEntry } from '../../storage/save-index.js';
import { localFactsOf, type Sharing, sharingFrom } from '../../storage/save-text.js';
import { type Save, SavedGames } from '../../storage/saved-games.js';
import type { Warnings } from '../base/warnings.js';
import { type KnownGame, newGame } from '../by-message/received-code.js';
import { hasSameStart, joinById, joinByMoves } from '../by-message/which-game.js';
import { haveSameEnding, type ScoreStore } from '../scores/score-store.js';
import { asFirstSent, type GameSetup, withChanges, withNames } from '../setup/setup.js';
import { asSent } from '../setup/sharing.js';
import { GameSaver, NOT_LISTED, type SavingStores } from './game-saver.js';
import type { Recorder } from './recorder.js';
import { resultOf } from './what-counts.js';

/** The unfinished games besides the open one. */
export interface OtherGames {
  /** The games by message in which it is your move, newest first. */
  readonly yourMove: readonly GameSetup[];
  /** The last game that is worth a reminder: a friend's, or one that was left after the last finished game. */
  readonly toRemindOf?: GameSetup;
  /** That one, or else the last of the older ones. */
  readonly toResume?: GameSetup;
}

/** The saved games, as one run finds and adds to them. A fault becomes a warning. */
export class GameStore implements SavingStores {
  readonly saves: SavedGames;
  /** Whether this run has put a game away, which may have made a reminder out of date. */
  hasPutAway = false;

  constructor(
    home: string,
    readonly warnings: Warnings,
    readonly scores: ScoreStore,
    readonly recorder: Recorder,
    private readonly mayWrite: boolean,
    readonly now: () => number,
  ) {
    this.saves = new SavedGames(home, (problem) => warnings.set('damaged game', problem), mayWrite);
  }

  /** Undefined if nothing may be written. `outputFile` is a file that keeps the game as well. */
  saverFor(setup: GameSetup, outputFile?: OutputFile): GameSaver | undefined {
    return this.mayWrite ? new GameSaver(this, setup, outputFile) : undefined;
  }

  /** The game as its current save has it. */
  load(id: string): GameSetup | undefined {
    const save = this.listing(() => this.saves.current(id));
    return save && this.setupOf(save);
  }

  /** The same game as it stands now, which may have gone on since it was listed. */
  reloaded(game: GameSetup): GameSetup {
    return (game.record.id && this.load(game.record.id)) || game;
  }

  /** A save, with its players under their present names. A counted game's players are those who have its points. */
  setupOf(save: Save): GameSetup {
    const { record, sharing } = save;
    const isOver = endingOf(record) !== null;
    const game = this.withRenames({
      ...localFactsOf({ ...save, putAway: undefined }),
      record,
      origin: { kind: 'file' },
      save,
      isResultFinal: isOver && !sharing,
    });
    const counted = isOver && record.id ? this.scores.read()?.resultOf(record.id) : undefined;
    return counted ? withNamesOf(counted, game) : game;
  }

  /** Applies the renames and removals that the game's names have not yet followed. New names start from the last. */
  withRenames(game: GameSetup): GameSetup {
    const { record, nameEditMark } = game;
    if (!record.blue && !record.red) return { ...game, nameEditMark: undefined };
    const ledger = this.scores.read();
    if (!ledger) return game;
    const edits = nameEditMark ? ledger.nameEditsAfter(nameEditMark) : [];
    // One at a time, so that a friend's copy can tell a second rename from the first.
    const renamed = edits.reduce((each, edit) => withNames(each, namesAfter(each.record, [edit])), game);
    return nameEditMark && edits.length === 0 ? game : { ...renamed, nameEditMark: ledger.nameEditMark };
  }

  /** Whether the game was opened with something that is not stored yet: a code's moves, take-backs or names, or a flag's name. */
  hasUnsavedChanges({ record, origin, save, sharing, playedHere, ambiguity }: GameSetup): boolean {
    if (ambiguity || !record.id) return false;
    if (!save) return sharing !== undefined || playedHere === true;
    const saved = this.setupOf(save);
    if (origin.kind !== 'code') return peopleIn(record).some((side) => record[side] !== saved.record[side]);
    const [now, before] = [sharing, saved.sharing].map((each) => JSON.stringify(sharingFrom(each)));
    return now !== before || writeRecord(record) !== writeRecord(saved.record);
  }

  otherGames(exceptId: string | undefined): OtherGames {
    const index = this.listing(() => this.saves.index()) ?? [];
    const lastFinished = index.find(({ state }) => state === 'finished')?.order ?? -1;
    const find = (isWanted: (entry: IndexEntry) => boolean, most: number): GameSetup[] => {
      const found: GameSetup[] = [];
      this.listing(() => {
        for (const save of this.saves.unfinished(
          (entry) => entry.state !== 'put-away' && isWanted(entry),
          index,
        )) {
          if (exceptId === undefined || save.record.id !== exceptId) found.push(this.setupOf(save));
          if (found.length >= most) return;
        }
      });
      return found;
    };
    const [toRemindOf] = find(({ state, order }) => state !== 'unfinished' || order > lastFinished, 1);
    return {
      yourMove: find(({ state }) => state === 'your-move', Infinity),
      toRemindOf,
      toResume: toRemindOf ?? find(() => true, 1).at(0),
    };
  }

  /** Stops the reminders of a game, until it goes on. Throws a `FileError` if it cannot. */
  putAway(game: GameSetup): void {
    this.rewrite({ ...this.reloaded(game), putAway: true });
    this.hasPutAway = true;
  }

  /** The game as its code is to have it. One that is saved here is played by message from now on. */
  share(record: GameRecord): GameRecord {
    const saved = record.id ? this.load(record.id) : undefined;
    if (!saved) return record;
    const { blue, red } = saved.record;
    const sent = asFirstSent({ ...saved, record: { ...record, blue, red } });
    const marked = withChanges(
      { ...sent, record: saved.record },
      { blue: sent.record.blue, red: sent.record.red },
    );
    if (sent.sharing !== saved.sharing)
      this.warnings.attempt('The game was not marked as sent', () => this.rewrite(marked));
    return asSent(sent.record, sent.sharing);
  }

  /** The game of a code or a file, joined to its save if it has one here. Any other setup stays as it is. */
  joinedToSave(setup: GameSetup): GameSetup {
    const { origin, record, otherCodes } = setup;
    if (origin.kind !== 'code')
      return record.id && this.mayWrite ? this.fileJoinedToSave(setup, record.id) : setup;
    const joined = this.listing(() => {
      if (!this.mayWrite) return undefined;
      if (record.id) return joinById(record, this.gamesKnownAs(record.id));
      if (record.moves.length === 0) return undefined;
      return joinByMoves(record, this.saves.unfinishedOn(record.board), (save) => this.setupOf(save));
    });
    return { ...(joined ?? newGame(record)), otherCodes };
  }

  /** The saved game that this one is the rematch of. If one opening went to several friends, the tokens tell which. */
  firstGameOf({ record, sharing }: GameSetup): GameRecord | undefined {
    const id = record.id && firstGameId(record.id);
    const games = (id && this.listing(() => this.gamesKnownAs(id))) || [];
    const hasSamePeople = (first: GameSetup): boolean =>
      SIDES.every(
        (side) => first.sharing?.identities[side]?.token === sharing?.identities[otherSide(side)]?.token,
      );
    return (games.find(hasSamePeople) ?? games.at(0))?.record;
  }

  /** The saved rematch that makes a duel with this finished game. */
  secondGameOf(record: GameRecord): GameSetup | undefined {
    return record.id && endingOf(record) ? this.load(secondGameId(record)) : undefined;
  }

  /** Its id follows from the last game, so two friends who both ask for a rematch get the same one. */
  rematchByMessage(last: GameRecord, rematch: GameSetup, { side, identities }: Sharing): GameSetup {
    const id = duelOf(rematch.firstGame, rematch.record)
      ? secondGameId(last)
      : derivedId([idInCodes(last.id ?? ''), comparableCode(last)]);
    // The friend now has the side that was played here, so it opens as if they had sent it.
    const code = {
      ...rematch.record,
      id,
      sender: side,
      identities: { blue: asNamed(identities.red), red: asNamed(identities.blue) },
    };
    const joined = this.joinedToSave({ record: code, origin: { kind: 'code' } });
    // The friend may have sent the rematch before they learnt the name of the player here.
    const own = joined.sharing?.side;
    const name = own && !joined.record[own] && rematch.record[own];
    const named =
      name && !isSamePlayer(name, joined.record[otherSide(own)])
        ? withNames(joined, { [own]: name })
        : joined;
    return {
      ...named,
      origin: joined.save ? joined.origin : rematch.origin,
      news: undefined,
      firstGame: rematch.firstGame,
    };
  }

  /** Keeps the game's board among one's own, unless it is there, and returns its name. Undefined if that fails. */
  keepBoard(record: GameRecord): string | undefined {
    const { home } = this.saves;
    const design = designOf(record);
    const kept = ownBoards(home).find((own) => own.record && sameDesign(designOf(own.record), design));
    return (
      kept?.name ??
      this.warnings.attempt('The board was not kept', () => boardName(saveOwnBoard(home, design).file))
    );
  }

  /** A file goes on from its own moves, except that it cannot rewind a friend's game or replay one that has counted. */
  private fileJoinedToSave(setup: GameSetup, id: string): GameSetup {
    const { record, sourceFile } = setup;
    const saved = this.load(id);
    const counted = saved ? undefined : this.scores.read()?.resultOf(id);
    const result = resultOf(record);
    const uncountedCopy = withChanges({ ...setup, isResultFinal: true }, { counts: false });
    if (counted && result && haveSameEnding(counted, result))
      return withNamesOf(counted, { ...setup, playedHere: true });
    if (!saved) return counted ? uncountedCopy : setup;
    if (!hasSameStart(saved.record, record)) return withChanges(setup, { id: undefined });
    if (haveSameSteps(saved.record, record))
      return { ...withChanges(saved, { strict: record.strict }), sourceFile };
    if (saved.sharing && (!leadsTo(saved.record, record) || result))
      return { ...saved, sourceFile, news: { kind: 'older-file' } };
    if (saved.isResultFinal || result) return uncountedCopy;
    return { ...saved, sourceFile, record: { ...record, blue: saved.record.blue, red: saved.record.red } };
  }

  /** Replaces the game's save, and keeps its place among the others. */
  private rewrite(game: GameSetup): void {
    if (game.save) new Autosave(this.saves, game.record.id, game.save).write(game.record, game);
  }

  private gamesKnownAs(id: string): KnownGame[] {
    const saves = this.saves.knownInCodesAs(id);
    return [...new Set(saves.map(({ record }) => record.id))].map((each) => {
      const [current, ...older] = saves.filter(({ record }) => record.id === each);
      return { ...this.setupOf(current), olderLines: older.map(({ record }) => record) };
    });
  }

  private listing<T>(find: () => T): T | undefined {
    return this.warnings.attempt(NOT_LISTED, find);
  }
}

function withNamesOf({ blue, red }: GameResult, game: GameSetup): GameSetup {
  return withNames(game, { blue: blue?.name, red: red?.name });
}

/** A player in a rematch is not asked for their name, even if they gave none. */
function asNamed(identity: Identity | undefined): Identity | undefined {
  return identity && { ...identity, nameChanges: Math.max(1, identity.nameChanges) };
}
