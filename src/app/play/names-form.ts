import type { BySide, Side } from '../../core/engine/board.js';
import { otherSide } from '../../core/engine/board.js';
import { InputError } from '../../core/engine/error.js';
import { checkTwoPlayers, isSamePlayer, parseName } from '../../core/scores/names.js';
import type { Actions } from '../screens/action.js';
import { action } from '../screens/action.js';
import { directionOf, optionAfter } from '../screens/steps.js';
import { Watched } from '../watched.js';
import type { Names } from './known-players.js';
import { namesToOffer } from './known-players.js';

export type NamesAction = 'choose' | 'otherField' | 'go' | 'skip';

export interface NamesRequest {
  /** To count the game that has just ended, to name those who are playing, or to start a game for other people. */
  readonly purpose: 'count' | 'change' | 'next';
  readonly sides: readonly Side[];
  /** What the fields start with, and the name of any side that has no field. */
  readonly names: Names;
  readonly known: readonly string[];
  readonly first?: Side;
  readonly onDone: (names: Names) => void;
  readonly onSkip: () => void;
}

/** One form for both players' names, with the known names to choose from under the field that is being filled in. */
export class NamesForm extends Watched {
  /** Whose field is being filled in. */
  side: Side;
  /** A place in `offered`, or -1 for the field itself. */
  selected = -1;
  private texts: BySide<string>;

  constructor(readonly request: NamesRequest) {
    super();
    const { names, sides, first } = request;
    this.texts = { blue: names.blue ?? '', red: names.red ?? '' };
    this.side = first ?? sides.find((side) => !names[side]) ?? sides[0];
  }

  textOf(side: Side): string {
    return this.texts[side];
  }

  /** A name that the form began with does not narrow the list. */
  get offered(): string[] {
    const { side, texts, request } = this;
    const isUntouched = texts[side] === request.names[side];
    const other = otherSide(side);
    const maySwap = request.sides.includes(other) && !this.wasTyped(other);
    return namesToOffer(request.known, isUntouched ? '' : texts[side], [
      isUntouched ? texts[side] : '',
      maySwap ? '' : texts[other],
    ]);
  }

  get actions(): Actions<NamesAction> {
    const { sides, onSkip } = this.request;
    return {
      choose: action((word) => this.step(directionOf(word))),
      otherField: action(
        () => this.select(otherSide(this.side)),
        sides.length < 2 && 'there is only one name',
      ),
      go: action(() => this.accept(this.offered[this.selected] ?? this.texts[this.side])),
      skip: action(onSkip),
    };
  }

  type(text: string): void {
    this.texts = { ...this.texts, [this.side]: text };
    this.selected = -1;
    this.changed();
  }

  select(side: Side, place = -1): void {
    if (side === this.side && place === this.selected) return;
    this.side = side;
    this.selected = place;
    this.changed();
  }

  /** To take the name that the other side began with is to swap the two. Throws an `InputError` for a bad name. */
  fill(text: string): void {
    const { side, request } = this;
    const other = otherSide(side);
    if (text.trim()) parseName(text);
    const isSwap =
      request.sides.includes(other) && !this.wasTyped(other) && isSamePlayer(text.trim(), this.texts[other]);
    if (isSwap) this.texts = { ...this.texts, [other]: request.names[side] ?? '' };
    this.type(text);
  }

  /** Fills in the present field, and goes on to an empty one or finishes. Throws an `InputError` for a bad name. */
  accept(text: string): void {
    const { side, request } = this;
    this.fill(text);
    const next = request.sides[request.sides.indexOf(side) + 1];
    if (next && !this.texts[next].trim()) this.select(next);
    else this.finish();
  }

  /** Throws an `InputError` for a bad name. */
  finish(): void {
    const { sides, names: before, purpose, onDone } = this.request;
    const typed = sides.map((side) => [
      side,
      this.texts[side].trim() ? parseName(this.texts[side]) : undefined,
    ]);
    const names: Names = Object.fromEntries(typed);
    // Otherwise a few taps of Enter would skip the form unseen.
    if (purpose === 'count' && sides.every((side) => !names[side])) {
      this.select(sides[0]);
      throw new InputError('type a name, or skip this');
    }
    const { blue, red } = { ...before, ...names };
    checkTwoPlayers(blue, red);
    onDone(names);
  }

  private wasTyped(side: Side): boolean {
    return this.texts[side] !== (this.request.names[side] ?? '');
  }

  /** Through the offered names, and on to the other field. */
  private step(direction: 1 | -1): void {
    const place = this.selected + direction;
    if (place >= -1 && place < this.offered.length) this.select(this.side, place);
    else this.select(optionAfter(this.request.sides, this.side, direction));
  }
}
