// The phrases that the sentences about a reason share. Only a claim may say that a side takes stars.
import { Comparison, minesOf, takesAny } from '../../core/computer/reasons/comparison.js';
import { isSweep } from '../../core/computer/reasons/name-idea.js';
import type { Claim, Lines, Reason } from '../../core/computer/reasons/reason.js';
import type { Side } from '../../core/engine/board.js';
import { starsOf } from '../../core/engine/game.js';
import { labelOf, type Players } from '../../core/engine/players.js';
import type { Move } from '../../core/engine/rules.js';
import { columnLetter, columnOf, rowOf, type Square } from '../../core/engine/square.js';

export interface Audience {
  readonly players: Players;
  /** The side to be called "you". */
  readonly you?: Side;
  /** Someone who is still looking for the better move, and must not be told its square. */
  readonly isSolving?: boolean;
}

export class Wording {
  readonly comparison: Comparison;

  constructor(
    readonly reason: Reason,
    private readonly audience: Audience,
  ) {
    this.comparison = new Comparison(reason.position, reason.lines);
  }

  get mover(): string {
    return this.name(this.comparison.mover);
  }

  get opponent(): string {
    return this.name(this.comparison.opponent);
  }

  claimAfter(which: keyof Lines): Claim | undefined {
    return this.reason.claims.find(({ after }) => after === which);
  }

  /** "Red takes", or "you take". */
  does(side: Side, verb: string): string {
    return `${this.name(side)} ${this.inflected(side, verb)}`;
  }

  /** All of a claim: "Red plays h4 and sweeps row 4 for 14", or "you take the 5 on e7 within two moves". */
  tell(claim: Claim): string {
    const { comparison } = this;
    const { side, squares, within } = claim;
    const isSweeping = isSweep(comparison, claim);
    const verb = isSweeping ? 'sweep' : 'take';
    const sum = squares.length > 1 ? ` for ${comparison.pointsOn(squares)}` : '';
    const mines = minesOf(...comparison.movesFor(claim)).length > 1 ? 'mines' : 'a mine';
    const price = claim.price > 0 ? ` (less ${claim.price} for ${mines})` : '';
    const what = `${isSweeping ? lineThrough(squares) : this.stars(squares)}${sum}${price}`;
    if (within === 1 || this.firstStop(claim)) return `${this.setsOut(claim, verb)} ${what}`;
    return `${this.name(side)} can ${verb} ${what} within ${within === 2 ? 'two' : 'three'} moves`;
  }

  /** "Red plays h4 and takes", or just "Red takes". */
  setsOut(claim: Claim, verb: string): string {
    const { side } = claim;
    const stop = this.firstStop(claim);
    return stop
      ? `${this.does(side, 'play')} ${stop} and ${this.inflected(side, verb)}`
      : this.does(side, verb);
  }

  /** "the 5 on d4", or "e7 and f7". */
  stars(squares: readonly Square[]): string {
    const hidden = this.audience.isSolving ? this.reason.lines.better[0] : undefined;
    const worth = (square: Square): number => this.comparison.pointsOn([square]);
    const [only] = squares;
    if (squares.length === 1 && only !== hidden) return `the ${worth(only)} on ${only}`;
    const named = squares.filter((square) => square !== hidden);
    return listWithAnd(
      hidden && squares.includes(hidden) ? [...named, `a ${worth(hidden)} ${this.acrossBetterMove}`] : named,
    );
  }

  /** Some of the stars that were just told of: "it" or "them" if they are all of those. */
  starsOutOf(squares: readonly Square[], told: readonly Square[]): string {
    if (squares.length < told.length) return this.stars(squares);
    return squares.length > 1 ? 'them' : 'it';
  }

  /** The square from which the side's next move takes all the stars, if the claim has one that may be named. */
  private firstStop({ after, squares, within, by }: Claim): Square | undefined {
    const isHidden = this.audience.isSolving && by === this.reason.lines.better[0];
    return by && within === 2 && !isHidden && !takesAny(this.comparison[after][1], squares) ? by : undefined;
  }

  /** The row or column that the better move runs into. */
  private get acrossBetterMove(): string {
    const [{ from, to }] = this.comparison.better;
    return rowOf(from) === rowOf(to) ? `in column ${columnLetter(columnOf(to))}` : `on row ${rowOf(to) + 1}`;
  }

  private name(side: Side): string {
    return side === this.audience.you ? 'you' : labelOf(this.audience.players, side);
  }

  private inflected(side: Side, verb: string): string {
    return side === this.audience.you ? verb : `${verb}${verb.endsWith('o') ? 'es' : 's'}`;
  }
}

/** Of a move that could be made next: "aims along row 4", or "aims at e7". It promises no stars. */
export function describeAim(aim: Move): string {
  const stars = starsOf(aim);
  return stars.length > 1 ? `aims along ${lineThrough(stars)}` : `aims at ${stars[0]}`;
}

/** "row 4", or "column d". */
function lineThrough([first, second]: readonly Square[]): string {
  return rowOf(first) === rowOf(second)
    ? `row ${rowOf(first) + 1}`
    : `column ${columnLetter(columnOf(first))}`;
}

/** The mines that a move sets off. One on the square that the sentence has just named as a move is "there". */
export function theMines(move: Move, justNamed?: Square): string {
  const mines = minesOf(move).map(({ square }) => square);
  const named = mines.filter((mine) => mine !== justNamed);
  const places = [
    ...(named.length > 0 ? [`on ${listWithAnd(named)}`] : []),
    ...(named.length < mines.length ? ['there'] : []),
  ];
  return `the ${mines.length > 1 ? 'mines' : 'mine'} ${listWithAnd(places)}`;
}

export function listWithAnd(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}
