import { DEFAULT_SIZE } from '../../core/engine/board.js';
import type { Level } from '../../core/engine/levels.js';
import { playersOf } from '../../core/engine/players.js';
import { endingOf } from '../../core/engine/record.js';
import { DEFAULT_STALL_LIMIT, type HeadStart } from '../../core/engine/start.js';
import { leaderOf } from '../../core/scores/duel.js';
import type { Preferences } from '../../core/training/progress-events.js';
import type { OutputFile } from '../../storage/game-files.js';
import type { KnownPlayers } from '../players/known-players.js';
import { againstLevel, nextLevel } from '../progress/ladder.js';
import type { ProgressStore } from '../progress/progress-store.js';
import { AutosavedGame } from '../saving/autosaved-game.js';
import type { GameStore } from '../saving/game-store.js';
import type { Tally } from '../scores/tally.js';
import {
  codeSetup,
  fromStart,
  type GameSetup,
  generatedSetup,
  playedLike,
  withChanges,
  withSidesSwapped,
} from '../setup/setup.js';
import { fittingHeadStart } from './even-up.js';
import { rematchOf, withSavedDuel } from './rematch.js';

/** What can follow a game, besides a rematch and a new board. */
export interface Offers {
  /** The rematch, unless it has just ended a duel. Then the next level for its winner, or else a new board. */
  readonly suggested: 'nextLevel' | 'rematch' | 'newBoard';
  /** After a lopsided game, the head start for an even rematch. */
  readonly headStart?: HeadStart;
  /** After a game or a duel that is won against the computer. */
  readonly nextLevel?: Level;
}

/** The games played one after another in a run: the one being played, the tally, and the ways to the next. */
export class Series {
  /** For a new board. One that a board brings with it stays with that board. */
  usualStallLimit: number = DEFAULT_STALL_LIMIT;
  private current: AutosavedGame | undefined;
  private gamesStarted = 0;

  constructor(
    private readonly games: GameStore,
    private readonly progress: ProgressStore,
    private readonly knownPlayers: KnownPlayers,
  ) {}

  get hasGame(): boolean {
    return this.current !== undefined;
  }

  get game(): AutosavedGame {
    if (!this.current) throw new Error('no game has been started');
    return this.current;
  }

  get isFirstOfRun(): boolean {
    return this.gamesStarted === 1;
  }

  get tally(): Tally {
    return this.games.recorder.tally;
  }

  get offers(): Offers {
    const { record, duel } = this.game;
    const duelWinner = duel && leaderOf(duel.totals);
    const afterDuel = nextLevel(record, duelWinner);
    return {
      suggested: duel ? (afterDuel ? 'nextLevel' : 'newBoard') : 'rematch',
      headStart: fittingHeadStart(record, duel),
      nextLevel: afterDuel ?? nextLevel(record, endingOf(record)?.winner),
    };
  }

  /** Leaves the game being played for another. `outputFile` is a file that keeps that game, and no later one. */
  start(setup: GameSetup, outputFile?: OutputFile): AutosavedGame {
    const isSameGame = setup.record.id !== undefined && setup.record.id === this.current?.record.id;
    const kept = isSameGame ? this.current?.saver?.outputFile : undefined;
    this.open(setup, outputFile ?? kept);
    if (!setup.ambiguity) this.takeOtherCodes(setup);
    return this.game;
  }

  /** Opens the game of the codes in a text, or goes on with its save. Throws an `InputError` for a code that is cut or mistyped. */
  openCode(text: string): AutosavedGame {
    this.leave();
    return this.start(this.games.joinedToSave(codeSetup(text)));
  }

  /** Answers `game.ambiguity`, and opens the game that follows, which may be ambiguous about another save. */
  answerAmbiguity(isSameGame: boolean): AutosavedGame {
    const { ambiguity, record, saver } = this.game;
    if (!ambiguity) return this.game;
    const setup = isSameGame ? ambiguity.ifSame : ambiguity.ifNot;
    const strict = setup.record.strict ?? record.strict;
    return this.start(
      withChanges({ ...setup, otherCodes: this.game.setup.otherCodes }, { strict }),
      saver?.outputFile,
    );
  }

  /** For input that cannot be asked: an ambiguous code makes a game of its own, which harms no other. */
  keepAmbiguousCodesApart(): AutosavedGame {
    while (this.game.ambiguity) this.answerAmbiguity(false);
    return this.game;
  }

  /** The same board, with sides swapped. `headStart` is for the player who is on that side now. */
  rematch(headStart: HeadStart | undefined = this.game.record.headStart): AutosavedGame {
    this.tally.swapSides();
    return this.open(rematchOf(this.game, headStart, this.games));
  }

  /** For the same players. */
  newBoard(): AutosavedGame {
    const { record } = this.likeThisGame;
    return this.start(
      playedLike({ ...record, stallLimit: this.usualStallLimit }, generatedSetup(record.board.grid.length)),
    );
  }

  /** A game against a level, on a fresh board of the usual size, with no head start. */
  playLevel(level: Level): AutosavedGame {
    const last = this.current?.record;
    const usual = this.usualChoices();
    const setup = generatedSetup(usual.size);
    // A remembered pair does not say which of the two is to play the computer.
    const players = againstLevel(level, this.knownPlayers.wereFilledIn(usual) ? {} : usual);
    return this.start(
      last
        ? playedLike({ ...last, ...players, headStart: undefined, stallLimit: this.usualStallLimit }, setup)
        : withChanges(setup, players),
    );
  }

  /** This game's players and rules, for a new board. After a game by message the player here moves first, as Blue. */
  get likeThisGame(): GameSetup {
    const { setup, side } = this.game;
    return side === 'red' ? withSidesSwapped(fromStart(setup)) : setup;
  }

  /** Defaults for a new game: this game's players and size if they were chosen, or else those of the last form. */
  usualChoices(): Preferences {
    const { record, origin } = this.current ? this.likeThisGame : {};
    const form = this.progress.read().preferences;
    const hasPlayers = record && (record.blue || record.red || record.computer);
    const keepsSize = origin?.kind === 'generated' && (origin.chosen.size || this.current?.record.id);
    return {
      ...playersOf(hasPlayers ? record : { ...form, ...(form && this.knownPlayers.asCalledNow(form)) }),
      size: keepsSize ? origin.size : (form?.size ?? DEFAULT_SIZE),
    };
  }

  /** Takes in what other programs have done to the game. True if it had to be opened afresh, since it was saved elsewhere. */
  reopenIfChanged(): boolean {
    const save = this.current?.saver?.saveMadeElsewhere();
    if (save) this.start(this.games.setupOf(save));
    else this.current?.followRenames();
    return save !== undefined;
  }

  /** Tries once more to save what is not saved. */
  leave(): void {
    this.current?.leave();
  }

  /** A reply often quotes older codes, which say nothing new. A rematch that comes with a last move waits behind its result. */
  private takeOtherCodes(shown: GameSetup): void {
    const [record, ...otherCodes] = shown.otherCodes ?? [];
    if (!record) return;
    const other = this.games.joinedToSave({ record, origin: { kind: 'code' }, otherCodes });
    const isNew = (setup: GameSetup): boolean => this.games.hasUnsavedChanges(setup);
    const isNewResult = (setup: GameSetup): boolean => isNew(setup) && endingOf(setup.record) !== null;
    const waits = isNewResult(shown) && !isNewResult(other) && other.record.id !== shown.record.id;
    if (other.ambiguity || (isNew(other) && !waits)) this.start(other);
    else {
      new AutosavedGame(withSavedDuel(other, this.games), this.games).keepChangesFromOpening();
      this.takeOtherCodes({ ...shown, otherCodes });
    }
  }

  private open(setup: GameSetup, outputFile?: OutputFile): AutosavedGame {
    this.leave();
    const game = new AutosavedGame(withSavedDuel(setup, this.games), this.games, outputFile);
    this.current = game;
    this.gamesStarted++;
    game.keepChangesFromOpening();
    let players = game.record;
    game.watch(() => {
      this.tally.followNames(players, game.record);
      players = game.record;
    });
    return game;
  }
}
