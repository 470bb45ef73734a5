import { MAX_SIZE, MIN_SIZE } from '../../core/engine/board.js';
import { type Actions, action } from './action.js';
import { Controller } from './controller.js';
import type { Screens } from './screens.js';
import { directionOf, optionAfter, placeAfter } from './steps.js';

export type Field = {
  readonly label: string;
  readonly text: string;
  /** Shown under the form while the field is chosen. */
  readonly help?: string;
} & (
  | {
      readonly hint: string;
      /** Whether the text is only a suggestion, which typing replaces. */
      readonly startsSelected?: boolean;
      readonly type: (text: string) => void;
    }
  | { readonly turn: (direction: 1 | -1) => void }
);

export type FormAction = 'choose' | 'otherField' | 'change' | 'go';

const SIZES = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, index) => MIN_SIZE + index);

/** Fields to fill in, and a button. What has been filled in is one object of `Values`. */
export abstract class Form<Values = unknown, Of extends Screens = Screens> extends Controller<
  FormAction,
  Of
> {
  /** The place of the chosen field. Past the last is the button. */
  selected = 0;

  constructor(
    screens: Of,
    protected values: Values,
  ) {
    super(screens);
  }

  get fields(): Field[] {
    return this.listFields().filter((field) => typeof field === 'object');
  }

  select(place: number): void {
    if (place === this.selected) return;
    this.selected = place;
    this.changed();
  }

  /** A field that does not apply, given the other choices, is false or undefined. */
  protected abstract listFields(): (Field | false | undefined)[];

  /** Throws an `InputError` to refuse what was filled in. */
  protected abstract submit(): void;

  protected listActions(): Actions<FormAction> {
    const { fields, selected } = this;
    const field = fields.at(selected);
    const turn = field && 'turn' in field ? field.turn : undefined;
    const choose = action((argument) =>
      this.select(placeAfter(selected, fields.length + 1, directionOf(argument))),
    );
    return {
      choose,
      otherField: choose,
      change: action((argument) => turn?.(directionOf(argument)), !turn && 'this field has no choices'),
      go: action(() => this.submit()),
    };
  }

  protected set(changes: Partial<Values>): void {
    this.values = { ...this.values, ...changes };
    this.dialogue.say(undefined);
    this.changed();
  }
}

/** A field that goes round a list of options. */
export function choiceField<T>(
  label: string,
  options: readonly T[],
  value: T,
  choose: (value: T) => void,
  describe: (value: T) => string = String,
): Field {
  return {
    label,
    text: describe(value),
    turn: (direction) => choose(optionAfter(options, value, direction)),
  };
}

export function sizeField(size: number, choose: (size: number) => void): Field {
  return { ...choiceField('Size', SIZES, size, choose), help: 'The squares along each side.' };
}
