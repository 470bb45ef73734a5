import { haveSameSteps, leadsTo } from '../../core/engine/line-of-play.js';
import { peopleIn } from '../../core/engine/players.js';
import { endingOf, type GameRecord } from '../../core/engine/record.js';
import { designOf, sameDesign } from '../../core/notation/design.js';
import { writeRecord } from '../../core/notation/write.js';
import type { GameResult } from '../../core/scores/entries.js';
import { namesAfter } from '../../core/scores/names.js';
import { Autosave } from '../../storage/autosave.js';
import { saveOwnBoard } from '../../storage/board-file.js';
import type { OutputFile } from '../../storage/game-files.js';
import { boardName, ownBoards } from '../../storage/own-boards.js';
import type { IndexEntry } from '../../storage/save-index.js';
import { localFactsOf, sharingFrom } from '../../storage/save-text.js';
import { type Save, SavedGames } from '../../storage/saved-games.js';
import type { Warnings } from '../base/warnings.js';
import { type KnownGame, newGame } from '../by-message/received-code.js';
import { hasSameStart, joinById, joinByMoves } from '../by-message/which-game.js';
import { haveSameEnding, type ScoreStore } from '../scores/score-store.js';
import { asFirstSent, type GameSetup, withChanges, withNames } from '../setup/setup.js';
import { asSent } from '../setup/sharing.js';
import { GameSaver, NOT_LISTED, type SavingStores } from './game-saver.js';
import type { Recorder } from './recorder.js';
import { resultToCount } from './what-counts.js';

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

  /** Applies the renames and removals that the game's names have not yet followed. Names with no mark yet follow only later ones. */
  withRenames(game: GameSetup): GameSetup {
    const { record, nameEditMark } = game;
    if (!record.blue && !record.red) return { ...game, nameEditMark: undefined };
    const ledger = this.scores.read();
    if (!ledger) return game;
    const edits = nameEditMark ? ledger.nameEditsAfter(nameEditMark) : [];
    // One at a time, so that a friend's copy can tell a second rename from the first.
    const renamed = edits.reduce((each, edit) => withNames(each, namesAfter(each.record, [edit])), game);
    if (nameEditMark && edits.length === 0) return game;
    const firstGame = game.firstGame && { ...game.firstGame, ...namesAfter(game.firstGame, edits) };
    return { ...renamed, firstGame, nameEditMark: ledger.nameEditMark };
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
    const byMoves = (): GameSetup | undefined =>
      record.moves.length > 0
        ? this.listing(() =>
            joinByMoves(record, this.saves.unfinishedOn(record.board), (save) => this.setupOf(save)),
          )
        : undefined;
    const joined = this.mayWrite && (record.id ? joinById(record, this.gamesKnownAs(record.id)) : byMoves());
    return { ...(joined || newGame(record)), otherCodes };
  }

  /** The games that codes know by this id, newest first: several if one opening went to several friends. */
  gamesKnownAs(id: string): KnownGame[] {
    const saves = this.listing(() => this.saves.knownInCodesAs(id)) ?? [];
    return [...new Set(saves.map(({ record }) => record.id))].map((each) => {
      const [current, ...older] = saves.filter(({ record }) => record.id === each);
      return { ...this.setupOf(current), olderLines: older.map(({ record }) => record) };
    });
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
    const result = resultToCount(record);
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

  private listing<T>(find: () => T): T | undefined {
    return this.warnings.attempt(NOT_LISTED, find);
  }
}

function withNamesOf({ blue, red }: GameResult, game: GameSetup): GameSetup {
  return withNames(game, { blue: blue?.name, red: red?.name });
}
