import type { Side } from '../../core/engine/board.js';
import type { InputError } from '../../core/engine/error.js';
import { clamp } from '../../core/text/numbers.js';
import { type Action, type Actions, action } from './action.js';
import { directionOf } from './steps.js';
import { Watched } from './watched.js';

/** The answer to the last action. The next action takes it away. */
export interface Reply {
  readonly text: string;
  readonly tone?: 'good' | 'danger';
  /** Set if the action was refused. */
  readonly refusal?: InputError;
}

export type AnswerName = 'yes' | 'no' | Side;
export type AnswerAction = AnswerName | 'otherAnswer' | 'confirm';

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
  /** Whether No only cancels. Otherwise it has consequences too, and must be chosen on purpose. */
  readonly mayCancel: boolean;
}

/** What the program has just said or asked. All screens share it, so only one question is ever open. */
export class Dialogue extends Watched {
  reply: Reply | undefined;
  question: Question | undefined;

  /** A pipe is not interactive, and is never asked anything. */
  constructor(private readonly isInteractive: boolean) {
    super();
  }

  /** Undefined unless a question is open. */
  get answerActions(): Partial<Actions<AnswerAction>> | undefined {
    const { question } = this;
    if (!question) return undefined;
    const { answers, selected } = question;
    const giving = (answer: Answer): Action =>
      action(() => {
        this.dropQuestion();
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

  say(text: string | undefined, tone?: Reply['tone'], refusal?: InputError): void {
    if (text === this.reply?.text) return;
    this.reply = text === undefined ? undefined : { text, tone, refusal };
    this.changed();
  }

  /** Asks first, if there is someone to ask. */
  confirm(text: string, label: string, run: () => void): void {
    if (this.isInteractive) this.ask(text, [{ name: 'yes', label, run }]);
    else run();
  }

  /** No is selected at first, so that a held Enter is safe. */
  ask(text: string, answers: readonly Answer[], onNo?: () => void): void {
    const no: Answer = { name: 'no', label: 'No', run: () => onNo?.() };
    this.setQuestion({ text, answers: [no, ...answers], selected: 0, mayCancel: !onNo });
  }

  /** Acts now or, if a question is open, after any answer but No. */
  onceAgreed(act: () => void): void {
    if (!this.question) {
      act();
      return;
    }
    const [no, ...others] = this.question.answers;
    const thenActing = (answer: Answer): Answer => ({
      ...answer,
      run: () => {
        answer.run();
        this.onceAgreed(act);
      },
    });
    this.setQuestion({ ...this.question, answers: [no, ...others.map(thenActing)] });
  }

  dropQuestion(): void {
    if (this.question) this.setQuestion(undefined);
  }

  private setQuestion(question: Question | undefined): void {
    this.question = question;
    this.changed();
  }
}
