/** Something that a player can ask for. */
export interface Action {
  /** `argument` says which or where, for the few actions that need it: a square, a side, a direction. */
  readonly run: (argument: string) => unknown;
  /** Set while it cannot be done: a phrase such as "there is nothing to undo". */
  readonly whyNot?: string;
  /** Whether it ends the program, and so goes ahead even if the game has gone on in another window. */
  readonly quits?: boolean;
}

export type Actions<Name extends string> = Readonly<Record<Name, Action>>;

/** It is available unless one of the `objections` is a text. The first of those is the reason. */
export function action(run: Action['run'], ...objections: (string | false | null | undefined)[]): Action {
  return { run, whyNot: objections.find((objection) => typeof objection === 'string') };
}

/** The same actions, each with something done around it. */
export function wrapActions(
  actions: Partial<Actions<string>>,
  wrap: (run: Action['run']) => Action['run'],
): Partial<Actions<string>> {
  return Object.fromEntries(
    Object.entries(actions).map(([name, each]) => [name, each && { ...each, run: wrap(each.run) }]),
  );
}
