import type { Action } from '../app/base/action.js';
import type { AnswerName, Controller, Question } from '../app/base/controller.js';
import type { FrontEnd } from '../app/base/front-end.js';
import { describeRefusal, sentence } from '../app/base/sentences.js';
import type { CopiedTo } from '../app/clipboard.js';
import type { App } from '../app/screens/app.js';
import type { OpenScreen, Route } from '../app/screens/screen-stack.js';
import { ScreenStack } from '../app/screens/screen-stack.js';
import { InputError } from '../core/engine/error.js';
import { isSquare } from '../core/engine/square.js';
import { readCode } from '../core/notation/code.js';
import { CodeCollector } from '../core/notation/code-lines.js';
import { findCode } from '../core/notation/code-text.js';
import { alternatives } from '../core/notation/values.js';
import { quoted } from '../core/text/printable.js';
import type { Command } from './commands.js';
import { COMMANDS, isWhole } from './commands.js';
import { fullHelp, helpOn, shortHelp } from './help.js';
import type { Narrator, PlainStyle } from './narrator.js';
import { Replies } from './replies.js';
import { narratorFor, reportOf } from './screens.js';
import { WorkQueue } from './work-queue.js';

export interface PlainOptions extends PlainStyle {
  readonly print: (line: string) => void;
  /** Puts a text on the clipboard. Undefined if the output goes elsewhere. */
  readonly copy?: (text: string) => Promise<CopiedTo>;
  /** Called after each thing said, for the warnings that came of it. */
  readonly afterSaying: () => void;
  /** The width at which lines wrap. */
  readonly columns: () => number;
}

/** A command, with the screen that knows it. */
interface Known {
  readonly command: Command;
  readonly screen: OpenScreen;
}

/** The game in lines of text: one square or command in, sentences out. */
export class Conversation {
  readonly screens: ScreenStack;
  private hasQuit = false;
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
    const { interactive, ascii, copy } = options;
    const frontEnd: FrontEnd = {
      isInteractive: interactive,
      showsBoard: false,
      ascii,
      takesMouse: false,
      thinker: this.queue,
      after: (_, act) => this.queue.add(act),
      copy,
      quit: () => {
        this.hasQuit = true;
      },
    };
    this.replies = new Replies(options);
    this.screens = new ScreenStack(app, frontEnd, first);
  }

  /** Goes on until `quit` or the end of the input. */
  async run(openInput: () => AsyncIterable<string>): Promise<void> {
    await this.replyTo(() => {});
    if (this.isOver) return;
    for await (const typed of openInput()) {
      const line = typed.trim();
      if (['quit', 'q', 'exit'].includes(line.toLowerCase())) return;
      if (!this.replies.repeats(line.toLowerCase())) await this.replyTo(() => this.take(line));
      if (this.isOver) return;
    }
    const cutCode = this.codes.giveUp();
    if (cutCode) await this.replyTo(() => readCode(cutCode));
  }

  private get isOver(): boolean {
    return this.hasQuit || this.narrator.isOver === true;
  }

  private get controller(): Controller {
    return this.screens.front.controller;
  }

  private get narrator(): Narrator {
    return this.narratorOf(this.screens.front);
  }

  private narratorOf(screen: OpenScreen): Narrator {
    const narrator = this.narrators.get(screen) ?? narratorFor(screen, this.screens.app, this.options);
    this.narrators.set(screen, narrator);
    return narrator;
  }

  private async replyTo(obey: () => unknown): Promise<void> {
    try {
      await obey();
    } catch (error) {
      if (!this.options.interactive || !(error instanceof InputError)) throw error;
      this.refuse(describeRefusal(error));
    }
    await this.catchUp();
    const { question } = this.controller;
    if (question) this.replies.say([`${question.text} Type ${alternatives(namesOf(question))}.`]);
    this.replies.end();
  }

  private refuse(why: string): void {
    // By ear, nothing is said that has not changed.
    this.replies.say(this.options.byEar ? [why] : [why, this.narrator.state()]);
  }

  /** Tells what has happened, and lets the computer move and the like, until a person is wanted. */
  private async catchUp(): Promise<void> {
    const { screens, replies, options } = this;
    for (;;) {
      const { front } = screens;
      const report = reportOf(front, screens.app, options);
      if (report) {
        while (this.queue.doNext());
        replies.say(report());
        screens.back();
      } else {
        if (front !== this.opened) replies.say(this.narrator.opening());
        this.opened = front;
        const { reply } = this.controller;
        this.controller.say(undefined);
        replies.say([...(reply ? [reply.text] : []), ...this.narrator.news()]);
        options.afterSaying();
        // Gives a closed pipe the chance to be noticed.
        await new Promise(setImmediate);
        if (this.hasQuit || !this.queue.doNext()) return;
      }
    }
  }

  private take(typed: string): unknown {
    const { controller, narrator } = this;
    const line = typed.toLowerCase();
    if (controller.question) return this.answer(controller.question, line);
    if (narrator.takeName) {
      if (this.onlyTells(line)) return this.obey(line);
      if (!this.isMoveOrCommand(line)) return this.replies.say(narrator.takeName(typed));
      controller.actions.skip?.run('');
    }
    const collected = this.codes.add(line);
    if (collected.kind === 'partial') return;
    if (collected.kind === 'complete') return controller.takeCode(collected.code);
    if (collected.cutCode) readCode(collected.cutCode);
    if (isSquare(line)) return this.perform(controller.actions.play, line);
    if (line === '') return controller.actions.onward?.whyNot ?? controller.actions.onward?.run('');
    return this.obey(line);
  }

  /** Any line that is no answer is a no. */
  private answer(question: Question, line: string): void {
    const name = namesOf(question).find((each) => each === line || each[0] === line) ?? 'no';
    const { front } = this.screens;
    this.controller.actions[name]?.run('');
    if (name === 'no' && front === this.screens.front) this.refuse('Cancelled.');
  }

  private onlyTells(line: string): boolean {
    return isHelp(line) || this.narrator.commands.some((command) => isCalled(command, line));
  }

  private isMoveOrCommand(line: string): boolean {
    const isCommand = COMMANDS.some(
      (command) => this.narrator.waitingActions?.[command.action] && isCalled(command, line),
    );
    return isCommand || isSquare(line) || findCode(line) !== undefined;
  }

  private obey(line: string): unknown {
    const [word, ...words] = line.split(/\s+/);
    const known = this.knownCommands();
    if (isHelp(word) && words.length < 2) {
      const commands = known.map(({ command }) => command);
      const overview = this.options.byEar ? shortHelp : fullHelp;
      return this.replies.say(words.length > 0 ? helpOn(words[0], commands) : overview(commands));
    }
    const meanings = known.filter(({ command }) => command.word === word);
    const inFront = meanings.filter(({ screen }) => screen === meanings[0].screen);
    const meant = inFront.find((each) => !actionOf(each)?.whyNot) ?? inFront.at(-1);
    if (!meant || (!meant.command.takes && words.length > 0))
      throw new InputError(`unknown square or command ${quoted(line)}; help lists the commands`);
    const { command, screen } = meant;
    if (!isWhole(command, words))
      throw new InputError(`${word} takes one word after it, as in "${word} ${command.takes}"`);
    if ('tell' in command) return this.replies.say(command.tell(words[0] ?? ''));

    const chosen = actionOf(meant);
    if (chosen?.whyNot && command.neverFails) return this.refuse(sentence(chosen.whyNot));
    const inWords = !chosen?.whyNot && this.narratorOf(screen).insteadOf?.[command.action];
    if (inWords) return this.replies.say(inWords());
    if (!chosen?.whyNot && !command.onlyTells) while (this.screens.front !== screen) this.screens.back();
    return this.perform(chosen, words[0] ?? command.gives ?? '');
  }

  private perform(chosen: Action | undefined, word: string): unknown {
    if (!chosen || chosen.whyNot) throw new InputError(chosen?.whyNot ?? 'there is no move to make here');
    return chosen.run(word);
  }

  /** Those of the screen in front come first. */
  private knownCommands(): Known[] {
    const all = this.screens.all.toReversed();
    const sharing = all.slice(
      0,
      1 + all.findIndex((each, at) => !this.narratorOf(each).sharesCommands || !all[at + 1]),
    );
    return sharing.flatMap((screen) => {
      const actions = {
        ...this.narratorOf(screen).waitingActions,
        ...(screen.controller as Controller).actions,
      };
      const commands = [
        ...this.narratorOf(screen).commands,
        ...COMMANDS.filter(({ action }) => actions[action]),
      ];
      return commands.map((command) => ({ command, screen }));
    });
  }
}

function isCalled(command: Command, line: string): boolean {
  const [word, ...words] = line.split(/\s+/);
  return command.word === word && isWhole(command, words);
}

function isHelp(word: string): boolean {
  return word === 'help' || word === '?';
}

function actionOf({ command, screen }: Known): Action | undefined {
  return 'action' in command ? (screen.controller as Controller).actions[command.action] : undefined;
}

/** In the order of "yes or no". */
function namesOf({ answers: [no, ...others] }: Question): AnswerName[] {
  return [...others, no].map(({ name }) => name);
}
