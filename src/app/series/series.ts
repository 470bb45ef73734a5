import { type BySide, DEFAULT_SIZE, type Side } from '../../core/engine/board.js';
import type { Level } from '../../core/engine/levels.js';
import { type Players, playersOf, samePlayers, swapped } from '../../core/engine/players.js';
import { endingOf, type GameRecord } from '../../core/engine/record.js';
import type { HeadStart } from '../../core/engine/start.js';
import { DEFAULT_STALL_LIMIT } from '../../core/engine/start.js';
import type { Preferences } from '../../core/training/progress-events.js';
import type { OutputFile } from '../../storage/game-files.js';
import { Watched } from '../base/watched.js';
import { againstLevel, nextLevel } from '../progress/ladder.js';
import type { ProgressStore } from '../progress/progress-store.js';
import { AutosavedGame } from '../saving/autosaved-game.js';
import type { GameStore } from '../saving/game-store.js';
import {
  codeSetup,
  fromStart,
  type GameSetup,
  generatedSetup,
  playedLike,
  uncountedIfOver,
  withChanges,
  withSidesSwapped,
} from '../setup/setup.js';
import { fittingHeadStart } from './even-up.js';

/** What can follow a game, besides a rematch and a new board. */
export interface Offers {
  /** Each board is fairest played from both sides: a rematch, then a new board, and so on. */
  readonly suggested: 'rematch' | 'newBoard';
  /** After a lopsided game, the head start for an even rematch. */
  readonly headStart?: HeadStart;
  /** After a win over the computer. */
  readonly nextLevel?: Level;
}

const NO_GAMES: BySide<number> = { blue: 0, red: 0 };

/** The games played one after another in a run: the one being played, the tally, and the ways to the next. */
export class Series extends Watched {
  /** For a new board. One that a board brings with it stays with that board. */
  usualStallLimit: number = DEFAULT_STALL_LIMIT;
  private current: AutosavedGame | undefined;
  private gamesStarted = 0;
  private wins = NO_GAMES;
  /** The ids of the games that have ended in this run, each of which is tallied once. */
  private readonly tallied = new Set<string | undefined>();
  private suggested: Offers['suggested'] = 'rematch';

  constructor(
    private readonly games: GameStore,
    private readonly progress: ProgressStore,
    private readonly now: () => number,
  ) {
    super();
  }

  get hasGame(): boolean {
    return this.current !== undefined;
  }

  get game(): AutosavedGame {
    if (!this.current) throw new Error('no game has been started');
    return this.current;
  }

  /** The place of the game being played among those of this run, from 1. */
  get gameNumber(): number {
    return this.gamesStarted;
  }

  get hasResults(): boolean {
    return this.tallied.size > 0;
  }

  /** The games that each side's player has won in this run, a draw being a half. */
  get tally(): BySide<number> {
    return this.wins;
  }

  get offers(): Offers {
    const { record } = this.game;
    return { suggested: this.suggested, headStart: fittingHeadStart(record), nextLevel: nextLevel(record) };
  }

  /** Leaves the game being played for another. `outputFile` is a file that keeps that game, and no later one. */
  start(setup: GameSetup, outputFile?: OutputFile): AutosavedGame {
    const isSameGame = setup.record.id !== undefined && setup.record.id === this.current?.record.id;
    const kept = isSameGame ? this.current?.saver?.outputFile : undefined;
    return this.open(setup, this.tallyFor(setup.record, this.current?.record), 'rematch', outputFile ?? kept);
  }

  /** Opens a code's game, or goes on with its save. Throws an `InputError` for a code that is cut or mistyped. */
  openCode(code: string): AutosavedGame {
    return this.start(this.games.joinedToSave(codeSetup(code)));
  }

  /** Answers `game.doubt`, and opens the game that follows, which may be in doubt about another save. */
  resolveDoubt(isSameGame: boolean): AutosavedGame {
    const { doubt, record, saver } = this.game;
    if (!doubt) return this.game;
    const setup = isSameGame ? doubt.ifSame : doubt.ifNot;
    const strict = setup.record.strict ?? record.strict;
    return this.start(withChanges(setup, { strict }), saver?.outputFile);
  }

  /** For input that cannot be asked: takes the likely answer to every doubt. */
  settleDoubts(): AutosavedGame {
    while (this.game.doubt) this.resolveDoubt(this.game.doubt.isLikelySame);
    return this.game;
  }

  /** The same board, with sides swapped. `headStart` is for the player who is on that side now. */
  rematch(headStart: HeadStart | undefined = this.game.record.headStart): AutosavedGame {
    const { setup, record, ending, isByMessage, side } = this.game;
    const next = withSidesSwapped(withChanges(fromStart(setup), { headStart }));
    const endsPair = this.suggested === 'rematch' && ending !== null;
    const tally = { blue: this.wins.red, red: this.wins.blue };
    const rematch = isByMessage ? this.games.rematchByMessage(record, next, side) : next;
    return this.open(rematch, tally, endsPair ? 'newBoard' : 'rematch');
  }

  /** For the same players, unless it is given other names. */
  newBoard(names?: Partial<BySide<string>>): AutosavedGame {
    const { record } = this.game;
    const like = { ...record, ...names, stallLimit: this.usualStallLimit };
    return this.start(playedLike(like, generatedSetup(record.board.grid.length)));
  }

  /** A game against a level, on a fresh board of the usual size, with no head start. */
  playLevel(level: Level): AutosavedGame {
    const last = this.current?.record;
    const usual = this.usualChoices();
    const setup = generatedSetup(usual.size);
    const players = againstLevel(level, usual);
    return this.start(
      last
        ? playedLike({ ...last, ...players, headStart: undefined, stallLimit: this.usualStallLimit }, setup)
        : withChanges(setup, players),
    );
  }

  /** Defaults for a new game: this game's players and size if they were chosen, or else those of the last form. */
  usualChoices(): Preferences {
    const setup = this.current?.setup;
    const remembered = this.progress.read().preferences;
    const hasPlayers = setup && (setup.record.blue || setup.record.red || setup.record.computer);
    const origin = setup?.origin;
    const keepsSize = origin?.kind === 'generated' && (!origin.isDefault || setup?.record.id);
    return {
      ...playersOf(hasPlayers ? setup.record : (remembered ?? {})),
      size: keepsSize ? origin.size : (remembered?.size ?? DEFAULT_SIZE),
    };
  }

  /** The last unfinished game other than the one being played. */
  waitingGame(): GameSetup | undefined {
    return this.games.waiting(this.current?.record.id);
  }

  /** Tries once more to save what could not be saved. */
  leave(): void {
    this.current?.saver?.retry(this.current.record);
  }

  private open(
    setup: GameSetup,
    tally: BySide<number>,
    suggested: Offers['suggested'],
    outputFile?: OutputFile,
  ): AutosavedGame {
    this.leave();
    const game = new AutosavedGame(uncountedIfOver(setup), this.games, this.now, outputFile);
    this.current = game;
    this.gamesStarted++;
    this.wins = tally;
    this.suggested = suggested;
    let players: Players = game.record;
    const follow = (): void => {
      const { record } = game;
      // Someone who gives their name is still the same player.
      const before = { ...record, blue: players.blue ?? record.blue, red: players.red ?? record.red };
      this.wins = this.tallyFor(record, before);
      players = record;
      this.noteResult(record);
      this.progress.followGame(record);
      this.changed();
    };
    game.watch(follow);
    follow();
    return game;
  }

  private noteResult(record: GameRecord): void {
    const ending = endingOf(record);
    if (!ending || record.counts === false || this.tallied.has(record.id)) return;
    this.tallied.add(record.id);
    const shareOf = (side: Side): number => (ending.winner ? Number(ending.winner === side) : 0.5);
    this.wins = { blue: this.wins.blue + shareOf('blue'), red: this.wins.red + shareOf('red') };
  }

  /** The tally goes on for as long as the same two play, on either side. */
  private tallyFor(players: Players, last: Players | undefined): BySide<number> {
    const { blue, red } = this.wins;
    if (last && samePlayers(last, players)) return { blue, red };
    return last && samePlayers(swapped(last), players) ? { blue: red, red: blue } : NO_GAMES;
  }
}
