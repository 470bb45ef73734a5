import { type BySide, otherSide, type Side } from '../../core/engine/board.js';
import { InputError } from '../../core/engine/error.js';
import { checkTwoPlayers, isSamePlayer, type Names, parseName } from '../../core/scores/names.js';
import { parseWholeNumber } from '../../core/text/numbers.js';
import { type Actions, action } from '../base/action.js';
import { directionOf, optionAfter } from '../base/steps.js';
import { Watched } from '../base/watched.js';
import { namesToOffer } from './known-players.js';

export type NamesAction = 'choose' | 'otherField' | 'go' | 'skip' | 'typeName';

export interface NamesRequest {
  /** To get the names that a result lacks, to change who is playing, or to get your own for a game by message. */
  readonly purpose: 'result' | 'change' | 'send' | 'join';
  readonly sides: readonly Side[];
  /** What the fields start with, and the name of any side that has no field. */
  readonly names: Names;
  readonly known: readonly string[];
  readonly first?: Side;
  readonly onDone: (names: Names) => unknown;
  readonly onSkip: () => void;
}

/** One form for the players' names, with the known names to choose from for the field that is being filled in. */
export class NamesForm extends Watched {
  /** Whose field is being filled in. */
  side: Side;
  /** A place in `offered`, or -1 for the field itself. */
  selected = -1;
  /** Whether the selection is on the button, and not in a field. */
  isOnButton = false;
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

  /** The known names that fit what is typed, less those of the players. */
  get offered(): string[] {
    const { side, texts, request } = this;
    const isTyped = this.wasTyped(side);
    return namesToOffer(request.known, isTyped ? texts[side] : '', [
      isTyped ? '' : texts[side],
      texts[otherSide(side)],
    ]);
  }

  get actions(): Actions<NamesAction> {
    const { sides, onSkip } = this.request;
    return {
      choose: action((argument) => this.step(directionOf(argument))),
      otherField: action(
        () => this.select(this.isOnButton ? sides[0] : otherSide(this.side)),
        sides.length < 2 && !this.isOnButton && 'there is only one name',
      ),
      go: action(() => this.go()),
      skip: action(onSkip),
      typeName: action((text) => this.takeTyped(text)),
    };
  }

  type(text: string): void {
    this.texts = { ...this.texts, [this.side]: text };
    this.selected = -1;
    this.changed();
  }

  select(side: Side, place = -1): void {
    if (side === this.side && place === this.selected && !this.isOnButton) return;
    this.isOnButton = false;
    this.side = side;
    this.selected = place;
    this.changed();
  }

  /** If the other side has this name, the two players swap. Throws an `InputError` for a bad name. */
  fill(text: string): void {
    const { side, request } = this;
    const other = otherSide(side);
    if (text.trim()) parseName(text);
    const isSwap =
      request.sides.includes(other) && !this.wasTyped(other) && isSamePlayer(text.trim(), this.texts[other]);
    if (isSwap) this.texts = { ...this.texts, [other]: request.names[side] ?? '' };
    this.type(text);
  }

  /** Fills in the field, and goes on to the next that is empty, or else finishes. */
  pick(name: string): unknown {
    this.fill(name);
    return this.goToEmptyField() || this.finish();
  }

  /** Throws an `InputError` for a bad name. */
  finish(): unknown {
    const { sides, names: before, purpose, onDone } = this.request;
    const typed = sides.map((side) => [
      side,
      this.texts[side].trim() ? parseName(this.texts[side]) : undefined,
    ]);
    const names: Names = Object.fromEntries(typed);
    // Otherwise a few taps of Enter would skip the form unseen.
    if (purpose === 'result' && sides.every((side) => !names[side])) {
      this.select(sides[0]);
      throw new InputError('type a name, or skip this');
    }
    const { blue, red } = { ...before, ...names };
    checkTwoPlayers(blue, red);
    return onDone(names);
  }

  /** A whole answer for one side: a name, the number of an offered one, or nothing to keep the one that is there. */
  private takeTyped(text: string): unknown {
    const { side, texts, request } = this;
    const name = this.offered[(parseWholeNumber(text) ?? 0) - 1] ?? (text || texts[side]);
    const next = request.sides[request.sides.indexOf(side) + 1];
    try {
      if (request.purpose === 'result' && !next && !name && request.sides.every((each) => texts[each] === ''))
        return request.onSkip();
      this.fill(name);
      return next ? this.select(next) : this.finish();
    } catch (error) {
      this.texts = texts;
      throw error;
    }
  }

  private wasTyped(side: Side): boolean {
    return this.texts[side] !== (this.request.names[side] ?? '');
  }

  private go(): unknown {
    return this.isOnButton ? this.finish() : this.pick(this.offered[this.selected] ?? this.texts[this.side]);
  }

  /** False if there is none after this one. */
  private goToEmptyField(): boolean {
    const { sides } = this.request;
    const next = sides.slice(sides.indexOf(this.side) + 1).find((side) => !this.texts[side].trim());
    if (next) this.select(next);
    return next !== undefined;
  }

  private goToButton(): void {
    this.isOnButton = true;
    this.changed();
  }

  /** Through the offered names, the other field and the button, going round. */
  private step(direction: 1 | -1): void {
    const place = this.selected + direction;
    const next = optionAfter(
      [...this.request.sides, undefined],
      this.isOnButton ? undefined : this.side,
      direction,
    );
    // The offered names stand under both fields. From the upper one, they come next only once it is typed in.
    const mayPick = this.side === this.request.sides.at(-1) || this.wasTyped(this.side);
    if (!this.isOnButton && mayPick && place >= -1 && place < this.offered.length)
      this.select(this.side, place);
    else if (next) this.select(next);
    else this.goToButton();
  }
}
