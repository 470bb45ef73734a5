import type { BySide, Side } from '../../core/engine/board.js';
import { samePlayers, swapped } from '../../core/engine/players.js';
import type { Ending } from '../../core/engine/record.js';
import type { HeadStart } from '../../core/engine/start.js';
import type { OutputFile } from '../../storage/game-files.js';
import type { App } from '../app.js';
import { Keeper } from './game-saver.js';
import { ladderDeed } from './ladder.js';
import { Match } from './match.js';
import { fromStart, generatedSetup, playedLike, type Setup, withChanges, withSidesSwapped } from './setup.js';

export interface SittingOptions {
  /** Also keeps this game, and no later one. */
  readonly copy?: OutputFile;
  /** The last game again, with sides swapped. */
  readonly isRematch?: boolean;
}

const NO_GAMES: BySide<number> = { blue: 0, red: 0 };

/** One of the app's own games: the match, who keeps it, and how its players stand in their run of games. */
export class Sitting {
  readonly match: Match;
  readonly keeper: Keeper | undefined;
  /** What makes the run fair next: each board is played from both sides. */
  readonly fairNext: 'rematch' | 'newBoard';
  private readonly tallyBefore: BySide<number>;
  /** The ids of the games that have ended in this run, each of which is tallied once. */
  private readonly tallied: Set<string | undefined>;
  private firstEnding: Ending | null = null;

  constructor(
    private readonly app: App,
    private readonly first: Setup,
    previous: Sitting | undefined,
    { copy, isRematch = false }: SittingOptions,
  ) {
    this.match = new Match(first.record, app.now);
    this.keeper = app.practice ? undefined : new Keeper(app, first, copy);
    this.fairNext =
      isRematch && previous?.fairNext === 'rematch' && previous.match.ending ? 'newBoard' : 'rematch';
    this.tallyBefore = previous?.tallyFor(first, isRematch) ?? NO_GAMES;
    this.tallied = previous?.tallied ?? new Set();
    this.match.watch(() => {
      const { record, ending } = this.match;
      if (ending && record.counts !== false && !this.tallied.has(record.id)) {
        this.firstEnding = ending;
        this.tallied.add(record.id);
      }
      const deed = ladderDeed(record);
      if (deed && !app.progress.read().hasCounted(deed.id)) app.progress.note(deed);
      this.keeper?.keep(record);
    });
  }

  /** As it stands now, with any names given since the start. */
  get setup(): Setup {
    return withChanges(this.first, this.match.record);
  }

  /** Whether the result goes on the high-score board. */
  get counts(): boolean {
    return this.keeper !== undefined && this.match.record.counts !== false;
  }

  /** The games that each side's player has won since they sat down, a draw being a half. */
  get tally(): BySide<number> {
    const { firstEnding, tallyBefore } = this;
    const shareOf = (side: Side): number =>
      firstEnding ? (firstEnding.winner ? Number(firstEnding.winner === side) : 0.5) : 0;
    return { blue: tallyBefore.blue + shareOf('blue'), red: tallyBefore.red + shareOf('red') };
  }

  /** `headStart` is for the player who is on that side now. */
  rematch(headStart: HeadStart | undefined = this.match.record.headStart): Sitting {
    return this.app.sit(withSidesSwapped(withChanges(fromStart(this.setup), { headStart })), {
      isRematch: true,
    });
  }

  newBoard(): Sitting {
    const { record } = this.match;
    return this.app.sit(playedLike(record, generatedSetup(record.board.grid.length)));
  }

  leave(): void {
    this.keeper?.retry(this.match.record);
  }

  private tallyFor({ record }: Setup, isRematch: boolean): BySide<number> {
    const { blue, red } = this.tally;
    if (!isRematch && samePlayers(this.match.record, record)) return { blue, red };
    return samePlayers(swapped(this.match.record), record) ? { blue: red, red: blue } : NO_GAMES;
  }
}
