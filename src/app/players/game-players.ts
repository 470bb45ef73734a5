import { type BySide, SIDES } from '../../core/engine/board.js';
import { peopleIn, personOn } from '../../core/engine/players.js';
import type { HeadToHead } from '../../core/scores/ledger.js';
import type { Names } from '../../core/scores/names.js';
import { Watched } from '../base/watched.js';
import type { ProgressStore } from '../progress/progress-store.js';
import type { AutosavedGame } from '../saving/autosaved-game.js';
import type { ScoreStore } from '../scores/score-store.js';
import { type KnownPlayers, knownNames } from './known-players.js';
import { NamesForm, type NamesRequest } from './names-form.js';
import { type Ranking, rankingsAfter, rivalryOf, rivalryWithLevel } from './rankings.js';

export interface PlayerStores {
  readonly scores: ScoreStore;
  readonly progress: ProgressStore;
  readonly knownPlayers: KnownPlayers;
  readonly series: { readonly tally: BySide<number> };
  readonly now: () => number;
}

/** Who plays one game: the form that asks for their names, and how they stand. */
export class GamePlayers extends Watched {
  form: NamesForm | undefined;
  /** All the games between two named people, or against this level of the computer, if there are any. */
  rivalry: HeadToHead | undefined;
  /** Filled in once the game has been counted. */
  rankings: readonly Ranking[] = [];

  /** With no person at the keys, no name is filled in or asked for. */
  constructor(
    private readonly game: AutosavedGame,
    private readonly app: PlayerStores,
    private readonly isInteractive: boolean,
  ) {
    super();
    if (isInteractive) app.knownPlayers.fillIn(game);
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
    const { app, game } = this;
    const { ending, record } = game;
    const named = SIDES.filter((side) => personOn(record, side));
    const isTold = ending
      ? game.counts && named.length > 0
      : game.mayCount && this.isInteractive && named.length === 2;
    const ledger = isTold ? app.scores.read() : undefined;
    const isAgainstLevel =
      peopleIn(record).length === 1 && game.mayCount && (this.isInteractive || ending !== null);
    this.rivalry = isAgainstLevel
      ? rivalryWithLevel(record, app.progress.read())
      : ledger && rivalryOf(record, ledger);
    this.rankings = ledger && ending ? rankingsAfter(game, ledger, app.now()) : [];
    this.changed();
  }

  /** Opens the form, if the game has ended with points that have no name. */
  askForMissingNames(): void {
    const sides = this.isInteractive ? this.app.knownPlayers.sidesToAskFor(this.game) : [];
    if (sides.length > 0) this.openForm({ purpose: 'result', sides });
  }

  /** `clicked` may name the side to begin with. Once the game has been counted, its points move with the names. */
  askForNewNames(clicked: string): void {
    const sides = peopleIn(this.game.record);
    this.openForm({
      purpose: 'change',
      sides,
      first: sides.find((side) => side === clicked) ?? this.game.side,
    });
  }

  closeForm(): void {
    if (!this.form) return;
    this.form = undefined;
    this.changed();
  }

  private openForm(request: Pick<NamesRequest, 'purpose' | 'sides' | 'first'>): void {
    const { knownPlayers, scores } = this.app;
    const { blue, red } = this.game.record;
    const close = (names: Names): void => {
      if (request.purpose === 'result' && request.sides.some((side) => !names[side]))
        knownPlayers.stopAsking();
      this.closeForm();
    };
    this.form = new NamesForm({
      ...request,
      names: { blue, red },
      known: knownNames(scores.read()),
      onDone: (names) => {
        this.game.setPlayers(names);
        knownPlayers.stopFillingIn();
        close(names);
      },
      onSkip: () => close({}),
    });
    this.form.watch(() => this.changed());
    this.changed();
  }
}
