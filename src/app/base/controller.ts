import type { Side } from '../../core/engine/board.js';
import { readCode } from '../../core/notation/code.js';
import { findCode } from '../../core/notation/code-text.js';
import { clamp } from '../../core/text/numbers.js';
import type { App } from '../screens/app.js';
import type { ScreenStack } from '../screens/screen-stack.js';
import type { Action, Actions } from './action.js';
import { action } from './action.js';
import type { Cancel, FrontEnd } from './front-end.js';
import { problemWith, sentence } from './sentences.js';
import { directionOf } from './steps.js';
import { Watched } from './watched.js';

const NO_CODE_FOUND = 'There is no code in what you pasted. A code starts with sd1-, sd2- or sd3-.';
const ASK_ABOUT_CODE = 'Leave this, and open the code that you pasted?';

/** The reply to the last action. The next one takes it away. */
export interface Reply {
  readonly text: string;
  readonly tone?: 'good' | 'danger';
}

export interface Answer {
  readonly name: AnswerName;
  readonly label: string;
  readonly run: () => void;
}

/** Asked before something that cannot be taken lightly. Nothing else can be done until it is answered. */
export interface Question {
  readonly text: string;
  /** The first is No. */
  readonly answers: readonly Answer[];
  readonly selected: number;
}

/** Thinking or waiting that goes on while a controller is in front. */
export interface Work {
  /** What it is about. The work starts again when this is another object. */
  readonly subject: unknown;
  start(): Cancel;
}

export type AnswerName = 'yes' | 'no' | Side;
export type CommonAction = AnswerName | 'otherAnswer' | 'confirm' | 'back' | 'leave' | 'quit';

/** The state of one screen, and all that a player can do there. A front end only reads it and runs its actions. */
export abstract class Controller<Name extends string = string> extends Watched {
  reply: Reply | undefined;
  question: Question | undefined;
  private isInFront = false;
  private running: { readonly subject: unknown; readonly cancel: Cancel } | undefined;
  private stopWatching: Cancel[] = [];

  constructor(protected readonly screens: ScreenStack) {
    super();
  }

  /** The one list that keys, menus, help, plain mode's commands and refusals are made from. */
  get actions(): Partial<Actions<Name | CommonAction>> {
    const { question, waysOut } = this;
    const actions = question
      ? { quit: waysOut.quit, ...this.answerActions(question) }
      : { ...waysOut, ...this.listActions() };
    return actions as Partial<Actions<Name | CommonAction>>;
  }

  /** Runs an action. If it is unavailable, or refuses its argument, the reply says why. */
  run({ run, whyNot }: Action, argument = ''): unknown {
    if (whyNot) return this.say(sentence(whyNot));
    this.say(undefined);
    let result: unknown;
    const problem = problemWith(() => {
      result = run(argument);
    });
    if (problem) this.say(problem, 'danger');
    return result;
  }

  /** Takes text that was pasted outside any text field, or that holds a code. */
  paste(text: string): void {
    const code = findCode(text);
    this.run(action(() => (code ? this.takeCode(code) : this.say(NO_CODE_FOUND, 'danger'))));
  }

  /** Throws an `InputError` for a code that is cut or mistyped. */
  takeCode(code: string): void {
    readCode(code);
    this.confirm(ASK_ABOUT_CODE, 'Yes, open', () => this.screens.openCode(code));
  }

  say(text: string | undefined, tone?: Reply['tone']): void {
    if (text === this.reply?.text) return;
    this.reply = text === undefined ? undefined : { text, tone };
    this.changed();
  }

  /** Called by the stack. Only the controller in front follows its models, thinks and waits. */
  setInFront(isInFront: boolean): void {
    if (isInFront === this.isInFront) return;
    this.isInFront = isInFront;
    for (const stop of this.stopWatching) stop();
    const models = isInFront ? [this.app.warnings, ...this.models] : [];
    this.stopWatching = models.map((model) => model.watch(() => this.changed()));
    if (isInFront) this.refresh();
    else this.updateWork();
  }

  /** Reads the stored data and the date again. */
  refresh(): void {
    this.changed();
  }

  protected get app(): App {
    return this.screens.app;
  }

  protected get frontEnd(): FrontEnd {
    return this.screens.frontEnd;
  }

  protected abstract listActions(): Partial<Actions<Name>>;

  /** Their changes are this controller's too. */
  protected get models(): readonly Pick<Watched, 'watch'>[] {
    return [];
  }

  protected get work(): Work | undefined {
    return undefined;
  }

  protected get waysOut(): Partial<Actions<'back' | 'leave' | 'quit'>> {
    return { ...this.wayBack, quit: action(() => this.screens.quit()) };
  }

  /** What Esc does. A screen that needs that key for its menu, or for an answer, overrides this with nothing. */
  protected get wayBack(): Partial<Actions<'back' | 'leave'>> {
    const { screens } = this;
    return { [screens.all.length > 1 ? 'back' : 'leave']: action(() => screens.back()) };
  }

  /** Asks first, if there is someone to ask. */
  protected confirm(text: string, label: string, run: () => void): void {
    if (this.frontEnd.isInteractive) this.ask(text, [{ name: 'yes', label, run }]);
    else run();
  }

  /** No is selected at first, so that a held Enter is safe. */
  protected ask(text: string, answers: readonly Answer[], onNo = (): void => {}): void {
    this.setQuestion({ text, answers: [{ name: 'no', label: 'No', run: onNo }, ...answers], selected: 0 });
  }

  protected setQuestion(question: Question | undefined): void {
    this.question = question;
    this.changed();
  }

  protected override changed(): void {
    this.updateWork();
    super.changed();
  }

  private answerActions(question: Question): Partial<Actions<CommonAction>> {
    const { answers, selected } = question;
    const giving = (answer: Answer): Action =>
      action(() => {
        this.setQuestion(undefined);
        answer.run();
      });
    const select = (argument: string): void => {
      const place = clamp(selected + directionOf(argument), 0, answers.length - 1);
      if (place !== selected) this.setQuestion({ ...question, selected: place });
    };
    return {
      ...Object.fromEntries(answers.map((answer) => [answer.name, giving(answer)])),
      otherAnswer: action(select),
      confirm: giving(answers[selected]),
    };
  }

  private updateWork(): void {
    const work = this.isInFront && !this.question ? this.work : undefined;
    if (work?.subject === this.running?.subject) return;
    this.running?.cancel();
    this.running = work && { subject: work.subject, cancel: work.start() };
  }
}
