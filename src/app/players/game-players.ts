import { isDeepStrictEqual } from 'node:util';
import type { BySide } from '../../core/engine/board.js';
import { SIDES } from '../../core/engine/board.js';
import type { Players } from '../../core/engine/players.js';
import { peopleIn, personOn, playersOf } from '../../core/engine/players.js';
import type { HeadToHead } from '../../core/scores/rivalries.js';
import { Watched } from '../base/watched.js';
import type { AutosavedGame } from '../saving/autosaved-game.js';
import type { ScoreStore } from '../scores/score-store.js';
import type { Names } from './known-players.js';
import { type KnownPlayers, knownNames } from './known-players.js';
import type { NamesRequest } from './names-form.js';
import { NamesForm } from './names-form.js';
import type { Ranking } from './rankings.js';
import { rankingsAfter, rivalryOf } from './rankings.js';

export interface PlayerStores {
  readonly scores: ScoreStore;
  readonly knownPlayers: KnownPlayers;
  readonly series: { readonly tally: BySide<number> };
  readonly now: () => number;
}

/** Who plays one game: the names that it shows, the form that asks for them, and how those people stand. */
export class GamePlayers extends Watched {
  form: NamesForm | undefined;
  /** Names that are shown, but that nobody has given. */
  assumed: Names = {};
  /** All the games between the two players, if they are named and have met. */
  rivalry: HeadToHead | undefined;
  /** Filled in once the game has been counted. */
  rankings: readonly Ranking[] = [];
  private lastShown: Players = {};

  /** With no person at the keys, no name is assumed or asked for. */
  constructor(
    private readonly game: AutosavedGame,
    private readonly app: PlayerStores,
    private readonly isInteractive: boolean,
  ) {
    super();
  }

  /** The same object for as long as the names are the same. */
  get shown(): Players {
    const shown = { ...playersOf(this.game.record), ...this.assumed };
    if (!isDeepStrictEqual(shown, this.lastShown)) this.lastShown = shown;
    return this.lastShown;
  }

  /** The games that each side's player has won against the other, a draw being a half: ever, or else in this run. */
  get wins(): BySide<number> | undefined {
    const { rivalry } = this;
    const { tally } = this.app.series;
    if (rivalry) return { blue: rivalry.won + rivalry.drawn / 2, red: rivalry.lost + rivalry.drawn / 2 };
    return tally.blue + tally.red > 0 ? tally : undefined;
  }

  /** Reads the scores again, if there is anything to tell from them. */
  refresh(): void {
    const { app, game, isInteractive } = this;
    const { ending } = game;
    this.assumed = isInteractive ? app.knownPlayers.assumedFor(game) : {};
    const named = SIDES.filter((side) => personOn(this.shown, side));
    const isTold = ending ? named.length > 0 : isInteractive && named.length === 2;
    const ledger = game.counts && isTold ? app.scores.read() : undefined;
    this.rivalry = ledger && rivalryOf(this.shown, ledger);
    this.rankings = ledger && ending ? rankingsAfter(game, ledger, app.now()) : [];
    this.changed();
  }

  /** Opens the form, if the game has ended with points that have no name. */
  askForMissingNames(): void {
    const { knownPlayers } = this.app;
    const sides = this.isInteractive ? knownPlayers.sidesToAskFor(this.game) : [];
    if (sides.length === 0) return;
    this.openForm({ purpose: 'result', sides }, (names) => {
      if (sides.some((side) => !names[side])) knownPlayers.noteSkip();
      this.game.setPlayers(names);
    });
  }

  /** A result stays with the names that it was counted under, so after one, new names are given to `startNext`. */
  askForNewNames(clicked: string, startNext: (names: Names) => void): void {
    const { game } = this;
    const { sidesHere, counts } = game;
    const mayChange = game.ending ? sidesHere.filter((side) => counts && !game.record[side]) : sidesHere;
    const isForNext = mayChange.length === 0;
    const sides = isForNext ? peopleIn(game.record) : mayChange;
    const first = sides.find((side) => side === clicked);
    this.openForm({ purpose: isForNext ? 'next' : 'change', sides, first }, (names) => {
      this.app.knownPlayers.stopAssuming();
      if (isForNext) startNext(names);
      else game.setPlayers(names);
    });
  }

  closeForm(): void {
    if (!this.form) return;
    this.form = undefined;
    this.refresh();
  }

  private openForm(
    request: Pick<NamesRequest, 'purpose' | 'sides' | 'first'>,
    take: (names: Names) => void,
  ): void {
    const { knownPlayers, scores } = this.app;
    const { blue, red } = this.shown;
    this.form = new NamesForm({
      ...request,
      names: { blue, red },
      known: knownNames(scores.read()),
      onDone: (names) => {
        take(names);
        this.closeForm();
      },
      onSkip: () => {
        if (request.purpose === 'result') knownPlayers.noteSkip();
        this.closeForm();
      },
    });
    this.form.watch(() => this.changed());
    this.changed();
  }
}
