import { action } from '../app/base/action.js';
import type { FrontEnd } from '../app/base/front-end.js';
import { withoutBlanks } from '../app/base/without-blanks.js';
import type { App } from '../app/screens/app.js';
import {
  type ControllerAction,
  type OpenScreen,
  type Route,
  ScreenStack,
} from '../app/screens/screen-stack.js';
import { readCode } from '../core/notation/code.js';
import { CodeCollector } from '../core/notation/code-lines.js';
import { alternatives } from '../core/notation/values.js';
import { type Meaning, meaningOf } from './meanings.js';
import type { Narrator, PlainStyle } from './narrator.js';
import { type Output, Replies } from './replies.js';
import { resultCommands } from './result-commands.js';
import { narratorFor, reportOf } from './screens.js';
import { WorkQueue } from './work-queue.js';

export interface PlainOptions extends PlainStyle, Output {
  /** Puts a text on the clipboard. Undefined if the output goes elsewhere. */
  readonly copy?: FrontEnd['copy'];
  /** For the reviews that go on while a person is free to type. */
  readonly idle?: FrontEnd['idle'];
  /** Called after each thing said, for the warnings that came of it. */
  readonly afterSaying: () => void;
}

/** A script cannot tell whether help is to be had, so it goes on if it is not. Any other refusal ends its run. */
const REFUSALS_A_PIPE_SURVIVES: readonly (ControllerAction | undefined)[] = [
  'hint',
  'undo',
  'redo',
  'review',
  'tryMove',
];

/** The game in lines of text: one square or command in, sentences out. */
export class Conversation {
  readonly screens: ScreenStack;
  private hasQuit = false;
  private isListening = false;
  private readonly queue = new WorkQueue();
  private readonly codes = new CodeCollector();
  private readonly replies: Replies;
  private readonly narrators = new WeakMap<OpenScreen, Narrator>();
  /** The screen whose opening was said last. */
  private opened: OpenScreen | undefined;

  constructor(
    app: App,
    first: Route,
    private readonly options: PlainOptions,
  ) {
    const { interactive, ascii, copy, idle } = options;
    const frontEnd: FrontEnd = {
      isInteractive: interactive,
      showsBoard: false,
      ascii,
      thinker: this.queue,
      after: (_, act) => this.queue.add(act),
      idle,
      copy,
      quit: () => {
        this.hasQuit = true;
      },
    };
    this.replies = new Replies(options, options.voice);
    this.screens = new ScreenStack(app, frontEnd, first);
    app.progress.watch(() => this.isListening && this.tellLaterNews());
  }

  /** Goes on until `quit` or the end of the input. */
  async run(openInput: () => AsyncIterable<string>): Promise<void> {
    await this.reply();
    if (this.isOver) return;
    this.listen();
    for await (const typed of openInput()) {
      this.isListening = false;
      await this.take(typed.trim());
      if (this.isOver) return;
      this.listen();
    }
    const cutCode = this.codes.giveUp();
    if (cutCode) await this.obey({ action: action(readCode), argument: cutCode });
  }

  private get isOver(): boolean {
    return this.hasQuit || this.narrator.isOver === true;
  }

  private get narrator(): Narrator {
    const { front, app } = this.screens;
    const narrator = this.narrators.get(front) ?? narratorFor(front, app, this.options);
    this.narrators.set(front, narrator);
    return narrator;
  }

  private listen(): void {
    this.isListening = true;
    this.tellLaterNews();
  }

  private tellLaterNews(): void {
    if (!this.screens.dialogue.question) this.replies.add(this.narrator.laterNews?.() ?? []);
  }

  private async take(typed: string): Promise<void> {
    const { screens, replies } = this;
    const { question } = screens.dialogue;
    const line = typed.toLowerCase();
    if (replies.repeats(line)) return;
    const meaning = meaningOf(typed, {
      actions: screens.actionsInReach,
      question,
      telling: [...this.narrator.commands, ...resultCommands(screens.app, this.options)],
      voice: this.options.voice,
      say: (lines) => replies.say(lines),
    });
    if (question || meaning.name === 'quit') return this.obey(meaning);
    const collected = this.codes.add(line);
    if (collected.kind === 'partial') return;
    if (collected.kind === 'complete')
      return this.obey({ action: action(() => screens.paste(collected.code)) });
    return this.obey(collected.cutCode ? { action: action(readCode), argument: collected.cutCode } : meaning);
  }

  private async obey({ action: chosen, argument, name }: Meaning): Promise<void> {
    const { front, dialogue } = this.screens;
    await front.controller.run(chosen, argument);
    if (this.hasQuit) return;
    const refusal = dialogue.reply?.refusal;
    if (refusal && !this.options.interactive && !(chosen.whyNot && REFUSALS_A_PIPE_SURVIVES.includes(name)))
      throw refusal;
    const isCancelled = name === 'no' && front === this.screens.front;
    if (isCancelled) dialogue.say('Cancelled.');
    await this.reply(isCancelled || refusal !== undefined);
  }

  /** Tells what has happened, and lets the computer move and the like, until a person is wanted. */
  private async reply(isUnchanged = false): Promise<void> {
    const { screens, replies, options } = this;
    for (;;) {
      const { front, dialogue } = screens;
      const report = reportOf(front, options);
      if (report) {
        while (this.queue.doNext());
        replies.say(report());
        screens.back();
        continue;
      }
      if (front !== this.opened) replies.say(this.narrator.opening());
      this.opened = front;
      const { reply } = dialogue;
      dialogue.say(undefined);
      const news = this.narrator.news();
      replies.say([...(reply ? [reply.text] : []), ...news]);
      // Someone who reads is reminded how things stand. By ear, nothing is said that has not changed.
      if (isUnchanged && news.length === 0 && !this.prompt && options.voice === 'written')
        replies.say([this.narrator.state()]);
      options.afterSaying();
      // Gives a closed pipe the chance to be noticed.
      await new Promise(setImmediate);
      if (this.hasQuit || !this.queue.doNext()) break;
    }
    replies.say(withoutBlanks([this.prompt]));
    replies.end();
  }

  private get prompt(): string | undefined {
    const { question } = this.screens.dialogue;
    if (!question) return this.narrator.prompt;
    const [no, ...others] = question.answers.map(({ name }) => name);
    return `${question.text} Type ${alternatives([...others, no])}.`;
  }
}
