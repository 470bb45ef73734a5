// What a typed line means: one action, for the controller in front to run.

import { type Action, type Actions, action } from '../app/base/action.js';
import type { Question } from '../app/base/dialogue.js';
import type { ControllerAction } from '../app/screens/screen-stack.js';
import { isSquare } from '../core/engine/square.js';
import { quoted } from '../core/text/printable.js';
import { COMMANDS, type Command, isWhole, type TellingCommand } from './commands.js';
import { helpOn } from './help.js';
import type { Voice } from './narrator.js';
import { WORDING } from './voices.js';

export interface Meaning {
  readonly action: Action;
  readonly argument?: string;
  /** The name of a controller's action. A command that only tells something has none. */
  readonly name?: ControllerAction;
}

/** What can be typed just now. */
export interface Vocabulary {
  readonly actions: Partial<Actions<ControllerAction>>;
  readonly question: Question | undefined;
  /** These work at any time, also while something is being asked. */
  readonly telling: readonly TellingCommand[];
  readonly voice: Voice;
  readonly say: (lines: readonly string[]) => void;
}

export function meaningOf(typed: string, vocabulary: Vocabulary): Meaning {
  const { actions, question, telling, voice, say } = vocabulary;
  const line = typed.toLowerCase();
  const [word, ...rest] = line.split(/\s+/);
  const named = (name: ControllerAction, argument?: string): Meaning => ({
    name,
    argument,
    action: actions[name] ?? refusal('there is no move to make here').action,
  });
  const answer = question?.answers.find(({ name }) => name === line || name[0] === line);
  if (answer) return named(answer.name);
  if (['quit', 'q', 'exit'].includes(line)) return named('quit');

  const commands: Command[] = [...telling, ...COMMANDS.filter((command) => actions[command.action])];
  if ((word === 'help' || word === '?') && rest.length < 2)
    return {
      action: action(() => say(rest.length > 0 ? helpOn(rest[0], commands) : WORDING[voice].help(commands))),
    };
  const meanings = commands.filter((command) => command.word === word);
  const command = meanings.find((each) => 'tell' in each || !actions[each.action]?.whyNot) ?? meanings.at(-1);
  if (command && isWhole(command, rest)) {
    if ('tell' in command) return { action: action(() => say(command.tell(rest[0] ?? ''))) };
    return named(command.action, rest.join(' ') || command.gives);
  }

  if (question) return question.mayCancel ? named('no') : refusal('answer this first');
  if (isSquare(line)) return named('play', line);
  if (actions.typeName) return line === 'skip' ? named('skip') : named('typeName', typed);
  if (line === '') {
    const onEnter = (['onward', 'finishNow'] as const).find((name) => actions[name] && !actions[name].whyNot);
    return onEnter ? named(onEnter) : { action: action(() => {}) };
  }
  if (command?.takes) return refusal(`${word} takes one word after it, as in "${word} ${command.takes}"`);
  return refusal(`unknown square or command ${quoted(line)}; help lists the commands`);
}

function refusal(why: string): Meaning {
  return { action: action(() => {}, why) };
}
