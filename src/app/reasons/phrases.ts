// The phrases that the sentences about a reason share. Only a claim may say that a side takes stars.
import { Comparison, minesOf, priceOf, takesAny } from '../../core/computer/reasons/comparison.js';
import { isSweep } from '../../core/computer/reasons/name-idea.js';
import type { Claim, Lines, Reason } from '../../core/computer/reasons/reason.js';
import type { Side } from '../../core/engine/board.js';
import { pointsMet, starsOf } from '../../core/engine/game.js';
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

  get opponent(): string {
    return this.name(this.comparison.opponent);
  }

  claimAfter(which: keyof Lines): Claim | undefined {
    return this.reason.claims.find(({ after }) => after === which);
  }

  /** "Red takes", or "you take". */
  private does(side: Side, verb: string): string {
    return `${this.name(side)} ${this.inflected(side, verb)}`;
  }

  /** All of a claim: "Red plays h4 and sweeps row 4 for 14", or "you take the 5 on e7 within two moves". */
  tell(claim: Claim): string {
    const { comparison } = this;
    const { side, squares, within } = claim;
    const isSweeping = isSweep(comparison, claim);
    const verb = isSweeping ? 'sweep' : 'take';
    const worth = comparison.pointsOn(squares);
    const sum = squares.length > 1 ? ` for ${worth}` : '';
    const hasNet = squares.length > 1 && claim.price > 0 && worth > claim.price;
    const net = hasNet ? `, or ${worth - claim.price} after ${this.minesOnWay(claim)}` : this.paying(claim);
    const what = `${isSweeping ? lineThrough(squares) : this.stars(squares)}${sum}`;
    if (within === 1 || this.firstStop(claim)) return `${this.setsOut(claim, verb)} ${what}${net}`;
    const time = `within ${within === 2 ? 'two' : 'three'} moves`;
    return `${this.name(side)} can ${verb} ${what} ${time}${this.route(claim)}${net}`;
  }

  /** A claim to stars that were just `told` of: "Red plays d4 and takes them first". */
  tellFirst(claim: Claim, told: readonly Square[]): string {
    return `${this.setsOut(claim, 'take')} ${this.starsOutOf(claim.squares, told)} first${this.route(claim)}${this.paying(claim)}`;
  }

  /** Of stars that change hands with no claim to them: "best play gives it to Red, from d7". */
  tellLine(which: keyof Lines, squares: readonly Square[], told?: readonly Square[]): string {
    const { side, from } = this.comparison.moveOver(which, squares[0]) as Move;
    const isOneSlide = squares.every((star) => this.comparison.moveOver(which, star)?.from === from);
    const isNamed =
      isOneSlide &&
      this.mayName(from) &&
      ![this.reason.position.pieces[side], this.reason.lines[which][0]].includes(from);
    return `best play gives ${told ? this.starsOutOf(squares, told) : this.stars(squares)} to ${this.name(side)}${isNamed ? `, from ${from}` : ''}`;
  }

  /** What the better move does at once, as the start of a sentence: "From c7,", or "c7 gains 5, and from there". */
  get fromBetterMove(): string {
    const [move] = this.comparison.better;
    const { stars } = pointsMet(move);
    if (priceOf(move) === 0)
      return stars > 0 ? `${move.to} gains ${stars}, and from there` : `From ${move.to},`;
    const taking = stars > 0 ? `gains ${stars} but ` : '';
    return `${move.to} ${taking}pays ${priceOf(move)} for ${theMines(move, move.to)}, and from there`;
  }

  /** "Red plays h4 and takes", or just "Red takes". */
  private setsOut(claim: Claim, verb: string): string {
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

  /** Where the line stops on its way to the stars. Other replies may need other stops. */
  private route(claim: Claim): string {
    const stops = this.comparison
      .movesFor(claim)
      .slice(0, -1)
      .map(({ to }) => to);
    const isTold = !this.firstStop(claim) && this.comparison.shows(claim) && stops.length > 0;
    return isTold && stops.every((stop) => this.mayName(stop))
      ? ` (one way starts ${stops.join(', then ')})`
      : '';
  }

  /** A stop is not named if it is also a star of the reason, or would give the solution away. */
  private mayName(stop: Square): boolean {
    const { claims, lines } = this.reason;
    const isHidden = this.audience.isSolving && stop === lines.better[0];
    return !isHidden && !claims.some(({ squares }) => squares.includes(stop));
  }

  private paying(claim: Claim): string {
    return claim.price > 0 ? `, paying ${claim.price} for ${this.minesOnWay(claim)}` : '';
  }

  private minesOnWay(claim: Claim): string {
    const mines = this.comparison.minesFor(claim);
    const noun = mines.length > 1 ? 'mines' : 'mine';
    return mines.every((mine) => this.mayName(mine)) ? `the ${noun} on ${listWithAnd(mines)}` : `the ${noun}`;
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
