import type { Players } from '../../core/engine/players.js';
import type { Ledger } from '../../core/scores/ledger.js';
import { allTimeStandings, mondayBoard, rankedBy, type Standing } from '../../core/scores/standings.js';
import { type Actions, action } from '../base/action.js';
import { Controller } from '../base/controller.js';
import type { Cancel } from '../base/front-end.js';
import type { Screens } from '../base/screens.js';
import { directionOf, optionAfter } from '../base/steps.js';
import { mondayHeading, NO_MONDAY_YET } from './messages.js';
import type { ScoreStore } from './score-store.js';

export const SCORE_BOARDS = ['all time', 'Monday', 'by wins'] as const;
export type ScoreBoardName = (typeof SCORE_BOARDS)[number];
export type ScoresAction = 'otherBoard';

type ScoresScreens = Screens<never, { readonly scores: ScoreStore; now(): number }>;

/** The high-score boards, kept up to date with what other windows add. */
export class ScoresController extends Controller<ScoresAction, ScoresScreens> {
  /** Those of the open game, who are marked. */
  readonly players: Players;
  shown: ScoreBoardName = 'all time';
  /** Undefined if the scores cannot be read, or nobody has played on a Monday. */
  standings: readonly Standing[] | undefined;
  intro: string | undefined;
  private ledger: Ledger | undefined;

  constructor(screens: ScoresScreens, { players = {} }: { readonly players?: Players }) {
    super(screens);
    this.players = players;
  }

  show(name: ScoreBoardName): void {
    const { ledger } = this;
    const now = this.app.now();
    const monday = ledger && name === 'Monday' ? mondayBoard(ledger, now) : undefined;
    const allTime = ledger && name !== 'Monday' ? allTimeStandings(ledger, now) : undefined;
    this.shown = name;
    this.standings =
      monday?.standings ?? (allTime && name === 'by wins' ? rankedBy('won', allTime) : allTime);
    this.intro = monday === null ? NO_MONDAY_YET : monday && mondayHeading(monday);
    this.changed();
  }

  override refresh(): void {
    this.ledger = this.app.scores.read();
    this.show(this.shown);
  }

  protected override watchFiles(): Cancel[] {
    return [this.app.scores.watch(() => this.refresh())];
  }

  protected listActions(): Actions<ScoresAction> {
    return {
      otherBoard: action((argument) =>
        this.show(optionAfter(SCORE_BOARDS, this.shown, directionOf(argument))),
      ),
    };
  }
}
