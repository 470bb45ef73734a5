import { type Actions, action } from './action.js';
import { directionOf, placeAfter } from './steps.js';

export type ListAction = 'choose' | 'otherField' | 'go';

/** Some of a screen's actions, set out to choose from. */
export interface ActionList<Name extends string> {
  readonly names: readonly Name[];
  /** Undefined at first, so that one Enter too many only selects. */
  readonly selected: Name | undefined;
  select(name: Name): void;
}

/** The actions that move about a list, and run the selected one of `all`. */
export function choosingFrom<Name extends string>(
  { names, selected, select }: ActionList<Name>,
  all: Partial<Actions<NoInfer<Name>>>,
): Actions<ListAction> {
  const place = selected ? names.indexOf(selected) : -1;
  const step = action((argument) => select(names[placeAfter(place, names.length, directionOf(argument))]));
  return {
    choose: step,
    otherField: step,
    go: (selected && all[selected]) ?? step,
  };
}
