import { SIDES, type Side } from '../../core/engine/board.js';
import { peopleIn, personOn } from '../../core/engine/players.js';
import { gamesOf, type HeadToHead } from '../../core/scores/ledger.js';
import type { Names } from '../../core/scores/names.js';
import { Watched } from '../base/watched.js';
import type { ProgressStore } from '../progress/progress-store.js';
import type { AutosavedGame } from '../saving/autosaved-game.js';
import type { ScoreStore } from '../scores/score-store.js';
import { type Tally, type TallyRow, tallyRowsOf } from '../scores/tally.js';
import { withoutRememberedNames } from '../setup/setup.js';
import { timesNamed } from '../setup/sharing.js';
import { type KnownPlayers, knownNames } from './known-players.js';
import { NamesForm, type NamesRequest } from './names-form.js';
import { type Ranking, rankingsAfter, rivalryOf, rivalryWithLevel } from './rankings.js';

export interface PlayerStores {
  readonly scores: ScoreStore;
  readonly progress: ProgressStore;
  readonly knownPlayers: KnownPlayers;
  readonly series: { readonly tally: Tally };
  readonly now: () => number;
}

/** Who plays one game: the form that asks for their names, and how they stand. */
export class GamePlayers extends Watched {
  form: NamesForm | undefined;
  /** All the games between two named people, or against this level of the computer, if there are any. */
  rivalry: HeadToHead | undefined;
  /** The rivalry, if it has more games than those of this run. */
  allTime: HeadToHead | undefined;
  /** Only the rows that have something in them. */
  tallyRows: readonly TallyRow[] = [];
  /** Filled in once the game has been counted. */
  rankings: readonly Ranking[] = [];
  /** Whether the game has counted for someone on a Monday that is not yet over. */
  hasEarnedBonus = false;

  /** With no person at the keys, no name is filled in or asked for. */
  constructor(
    private readonly game: AutosavedGame,
    private readonly app: PlayerStores,
    private readonly isInteractive: boolean,
  ) {
    super();
  }

  /** Whether the tally says more than the result of this game does. */
  get hasEarlierGames(): boolean {
    return this.tallyRows.some(({ wins }) => wins.blue + wins.red > 1);
  }

  /** Reads the scores again, if there is anything to tell from them. */
  refresh(): void {
    const { app, game } = this;
    const { ending, record } = game;
    const named = SIDES.filter((side) => personOn(record, side));
    const needsScores = ending
      ? game.counts && named.length > 0
      : game.mayCount && this.isInteractive && named.length === 2;
    const ledger = needsScores ? app.scores.read() : undefined;
    const isAgainstLevel =
      peopleIn(record).length === 1 && game.mayCount && (this.isInteractive || ending !== null);
    this.rivalry = isAgainstLevel
      ? rivalryWithLevel(record, app.progress.read(), app.scores.read())
      : ledger && rivalryOf(record, ledger);
    const evening = app.series.tally.eveningOf(record);
    this.allTime = this.rivalry && gamesOf(this.rivalry) > evening.games.length ? this.rivalry : undefined;
    this.tallyRows = tallyRowsOf(evening, this.allTime);
    this.rankings = ledger && ending ? rankingsAfter(game, ledger, app.now()) : [];
    this.hasEarnedBonus = (ledger?.resultOf(record.id ?? '')?.monday?.endsAt ?? 0) > app.now();
    this.changed();
  }

  /** Opens the form if the game has ended with points that have no name, or is a friend's opening. */
  askForMissingNames(): void {
    const { game, isInteractive } = this;
    const { knownPlayers } = this.app;
    const { side, turn, sharing, ambiguity, setup } = game;
    const sides = isInteractive ? knownPlayers.sidesToAskFor(game) : [];
    const isJoining = turn && !ambiguity && !setup.playedHere && timesNamed(sharing) === 0;
    if (isJoining && this.mayAskFor(side)) this.askForOwnName('join', side, (name) => game.giveOwnName(name));
    else if (sides.length > 0)
      this.openForm({
        purpose: 'result',
        sides,
        onDone: (names) => {
          if (sides.some((each) => !names[each])) knownPlayers.stopAsking();
          this.changeNames(names);
        },
        onSkip: () => knownPlayers.stopAsking(),
      });
  }

  /** `clicked` may name the side to begin with. Once the game has been counted, its points move with the names. */
  askForNewNames(clicked: string): void {
    const { record, side: own } = this.game;
    const sides = peopleIn(record);
    // A field that was left alone changes nothing, since its player may have been renamed meanwhile.
    const typedIn = (names: Names): Names =>
      Object.fromEntries(
        sides.filter((side) => names[side] !== record[side]).map((side) => [side, names[side]]),
      );
    this.openForm({
      purpose: 'change',
      sides,
      first: sides.find((side) => side === clicked) ?? own,
      onDone: (names) => this.changeNames(typedIn(names)),
    });
  }

  /** A game's first sending waits for the sender's name, and does not happen if the form is skipped. */
  askBeforeSending(send: (ownName?: Names) => unknown): unknown {
    const side = this.game.sideOnSending;
    return this.mayAskFor(side) ? this.askForOwnName('send', side, send) : send();
  }

  closeForm(): void {
    if (!this.form) return;
    this.form = undefined;
    this.changed();
  }

  private mayAskFor(side: Side | undefined): side is Side {
    return this.isInteractive && side !== undefined && !this.game.setup.namedAtStart?.includes(side);
  }

  private askForOwnName(purpose: 'send' | 'join', side: Side, onDone: NamesRequest['onDone']): void {
    const { knownPlayers } = this.app;
    const { blue, red } = withoutRememberedNames(this.game.setup).record;
    this.openForm({
      purpose,
      sides: [side],
      names: { blue, red, [side]: knownPlayers.likelyName(this.game, side) },
      onDone: (name) => {
        knownPlayers.rememberOwnName(name[side]);
        return onDone(name);
      },
    });
  }

  private changeNames(names: Names): void {
    if (Object.keys(names).length > 0) this.game.setPlayers(names);
    this.app.knownPlayers.stopFillingIn();
  }

  private openForm(
    request: Pick<NamesRequest, 'purpose' | 'sides' | 'onDone'> & Partial<NamesRequest>,
  ): void {
    const { blue, red } = this.game.record;
    this.form = new NamesForm({
      names: { blue, red },
      known: knownNames(this.app.scores.read()),
      ...request,
      onDone: (names) => {
        this.closeForm();
        return request.onDone(names);
      },
      onSkip: () => {
        this.closeForm();
        request.onSkip?.();
      },
    });
    this.form.watch(() => this.changed());
    this.changed();
  }
}
