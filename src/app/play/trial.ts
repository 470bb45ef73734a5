import { otherSide } from '../../core/engine/board.js';
import { DEFAULT_LEVEL } from '../../core/engine/levels.js';
import { type GameRecord, positionAfter } from '../../core/engine/record.js';
import { startOf } from '../../core/engine/start.js';
import { Watched } from '../watched.js';
import { Match } from './match.js';

/** A game from where another stands. It is neither saved nor counted, and changes nothing in the other. */
export class Trial extends Watched {
  private readonly start: GameRecord;
  private current: Match;

  /** The person takes the side to move, against the computer. */
  constructor(
    from: GameRecord,
    private readonly now: () => number,
  ) {
    super();
    const { title, seed, blue, red, moves } = from;
    const computer = {
      level: from.computer?.level ?? DEFAULT_LEVEL,
      side: otherSide(positionAfter(from).turn ?? 'blue'),
    };
    this.start = { ...startOf(from), title, seed, blue, red, moves, computer };
    this.current = new Match(this.start, now);
  }

  get match(): Match {
    return this.current;
  }

  /** Goes on with a friend in the computer's place, or the other way round. */
  changeOpponent(): void {
    const { record } = this.current;
    this.playFrom({ ...record, computer: record.computer ? undefined : this.start.computer });
  }

  /** From the trial's first position again, against the same opponent. */
  restart(): void {
    this.playFrom({ ...this.start, computer: this.current.record.computer });
  }

  private playFrom(record: GameRecord): void {
    this.current = new Match(record, this.now);
    this.changed();
  }
}
