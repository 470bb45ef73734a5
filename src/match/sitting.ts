import type { OutputFile } from '../storage/game-files.js';
import type { Arcade } from './arcade.js';
import { Keeper } from './keeper.js';
import { Match } from './match.js';
import { fromStart, generatedSetup, playedLike, type Setup, withChanges, withSidesSwapped } from './setup.js';

/** One of the arcade's own games: the match, where it came from, and who keeps it. */
export class Sitting {
  readonly match: Match;
  readonly keeper: Keeper | undefined;

  constructor(
    private readonly arcade: Arcade,
    private readonly first: Setup,
    copy?: OutputFile,
  ) {
    this.match = new Match(first.record, arcade.now);
    this.keeper = arcade.practice ? undefined : new Keeper(arcade, first, copy);
    this.match.watch(() => this.keeper?.keep(this.match.record));
  }

  /** As it stands now, with any names given since the start. */
  get setup(): Setup {
    return withChanges(this.first, this.match.record);
  }

  /** Whether the result goes on the high-score board. */
  get counts(): boolean {
    return this.keeper !== undefined && this.match.record.counts !== false;
  }

  rematch(): Sitting {
    return this.arcade.sit(withSidesSwapped(fromStart(this.setup)));
  }

  newBoard(): Sitting {
    const { record } = this.match;
    return this.arcade.sit(playedLike(record, generatedSetup(record.board.grid.length)));
  }

  leave(): void {
    this.keeper?.retry(this.match.record);
  }
}
