import { isWorthShowing, type MoveReview, type Review, turningMove } from '../../core/computer/review.js';
import { playedOn } from '../../core/engine/game.js';
import { type GameRecord, gameAfter, positionAfter, withMoves } from '../../core/engine/record.js';
import type { Move } from '../../core/engine/rules.js';
import { clamp } from '../../core/text/numbers.js';
import { Watched } from '../watched.js';

/** A place in a game under review: after some of its moves, or some way into the better line for the last of them. */
export class ReviewStepper extends Watched {
  private known: Review = [];
  private made = 0;
  private intoBetter = 0;

  constructor(readonly record: GameRecord) {
    super();
  }

  /** It has gaps until `add` has been given every move. */
  get review(): Review {
    return this.known;
  }

  /** How many of the game's moves have been made. */
  get count(): number {
    return this.made;
  }

  /** How many moves of the better line are shown in place of the last move made. */
  get betterCount(): number {
    return this.intoBetter;
  }

  /** Of the last move made. */
  get moveReview(): MoveReview | undefined {
    return this.known[this.made - 1];
  }

  get betterLine(): Move[] {
    const { moveReview } = this;
    return moveReview ? playedOn(positionAfter(this.record, moveReview.index), moveReview.line) : [];
  }

  /** The game as it is to be shown. */
  get shown(): GameRecord {
    const { record, made, intoBetter } = this;
    if (intoBetter === 0) return gameAfter(record, made);
    return withMoves(record, [...record.moves.slice(0, made - 1), ...this.betterLine.slice(0, intoBetter)]);
  }

  /** Where a trial from here begins: at a mistake, just before it. Undefined once the game is over. */
  get trialStart(): GameRecord | undefined {
    const isAtMistake = this.intoBetter === 0 && this.betterLine.length > 0;
    const start = isAtMistake ? gameAfter(this.record, this.made - 1) : this.shown;
    return positionAfter(start).turn ? start : undefined;
  }

  add(moveReviews: readonly MoveReview[]): void {
    const known = [...this.known];
    for (const each of moveReviews) known[each.index] = each;
    this.known = known;
    this.changed();
  }

  goTo(count: number): void {
    this.made = clamp(count, 0, this.record.moves.length);
    this.intoBetter = 0;
    this.changed();
  }

  /** Along the better line while that is shown, and otherwise along the game. */
  step(direction: 1 | -1): void {
    if (this.intoBetter > 0) this.stepBetter(direction);
    else this.goTo(this.made + direction);
  }

  /** Past the line's end is the game again. */
  stepBetter(direction: 1 | -1 = 1): void {
    this.intoBetter = (this.intoBetter + direction) % (this.betterLine.length + 1);
    this.changed();
  }

  /** From a mistake, to the next one round. From anywhere else, to the one on which the game turned. */
  goToMistake(direction: 1 | -1): void {
    const mistakes = this.known.flatMap((each) => (each && isWorthShowing(each) ? each.index : []));
    const place = mistakes.indexOf(this.made - 1);
    const index =
      place < 0
        ? (turningMove(this.record, this.known) ?? mistakes.at(0))
        : mistakes.at((place + direction) % mistakes.length);
    if (index !== undefined) this.goTo(index + 1);
  }
}
