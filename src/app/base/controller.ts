import { InputError } from '../../core/engine/error.js';
import { type Action, type Actions, action } from './action.js';
import type { AnswerAction, Dialogue, Question, Reply } from './dialogue.js';
import type { Cancel, FrontEnd } from './front-end.js';
import type { Screens } from './screens.js';
import { describeRefusal, sentence } from './sentences.js';
import { Watched } from './watched.js';

/** Thinking or waiting that goes on while a controller is in front. */
export interface Work {
  /** What it is about. The work starts again when this is another object. */
  readonly subject: unknown;
  start(): Cancel;
}

export type CommonAction = AnswerAction | 'back' | 'leave' | 'quit';

/** The state of one screen, and all that a player can do there. A front end only reads it and runs its actions. */
export abstract class Controller<Name extends string = string, Of extends Screens = Screens> extends Watched {
  private isInFront = false;
  private running: { readonly subject: unknown; readonly cancel: Cancel } | undefined;
  private stopWatching: Cancel[] = [];

  constructor(protected readonly screens: Of) {
    super();
  }

  get reply(): Reply | undefined {
    return this.dialogue.reply;
  }

  get question(): Question | undefined {
    return this.dialogue.question;
  }

  /** The one list that keys, menus, help, plain mode's commands and refusals are made from. */
  get actions(): Partial<Actions<Name | CommonAction>> {
    const { waysOut } = this;
    const answers = this.dialogue.answerActions;
    const actions = answers ? { quit: waysOut.quit, ...answers } : { ...waysOut, ...this.listActions() };
    return actions as Partial<Actions<Name | CommonAction>>;
  }

  /** Every key, click, typed line and move of the computer comes through here. If the action is refused, the reply says why. */
  run({ run, whyNot, quits }: Action, argument = ''): unknown {
    if (!quits && this.screens.reopenChangedGame()) return;
    if (whyNot) return this.dialogue.say(sentence(whyNot), undefined, new InputError(whyNot));
    this.dialogue.say(undefined);
    try {
      return run(argument);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.dialogue.say(describeRefusal(error), 'danger', error);
    }
  }

  /** Takes text that was pasted outside any text field, or that holds a code. */
  paste(text: string): void {
    this.run(action(() => this.screens.paste(text)));
  }

  /** Called by the stack. Only the controller in front follows its models, thinks and waits. */
  setInFront(isInFront: boolean): void {
    if (isInFront === this.isInFront) return;
    this.isInFront = isInFront;
    for (const stop of this.stopWatching) stop();
    const models = isInFront ? [this.app.warnings, this.dialogue, ...this.models] : [];
    this.stopWatching = models.map((model) => model.watch(() => this.changed()));
    if (isInFront) {
      this.stopWatching.push(...this.watchFiles());
      this.refresh();
    } else this.updateWork();
  }

  /** Reads the stored data and the date again. */
  refresh(): void {
    this.changed();
  }

  protected get app(): Of['app'] {
    return this.screens.app;
  }

  protected get frontEnd(): FrontEnd {
    return this.screens.frontEnd;
  }

  protected get dialogue(): Dialogue {
    return this.screens.dialogue;
  }

  protected abstract listActions(): Partial<Actions<Name>>;

  /** When one of these changes, the screen is drawn again. */
  protected get models(): readonly Pick<Watched, 'watch'>[] {
    return [];
  }

  /** Starts to follow what other windows write. Returns the functions that stop it. */
  protected watchFiles(): Cancel[] {
    return [];
  }

  protected get work(): Work | undefined {
    return undefined;
  }

  protected get waysOut(): Partial<Actions<'back' | 'leave' | 'quit'>> {
    return { ...this.wayBack, quit: { run: () => this.screens.quit(), quits: true } };
  }

  /** What Esc does. A screen that needs that key for its menu, or for an answer, overrides this with nothing. */
  protected get wayBack(): Partial<Actions<'back' | 'leave'>> {
    const { screens } = this;
    return { [screens.hasScreenBehind ? 'back' : 'leave']: action(() => screens.back()) };
  }

  protected override changed(): void {
    this.updateWork();
    super.changed();
  }

  private updateWork(): void {
    const work = this.isInFront && !this.question ? this.work : undefined;
    if (work?.subject === this.running?.subject) return;
    this.running?.cancel();
    this.running = work && { subject: work.subject, cancel: work.start() };
  }
}
