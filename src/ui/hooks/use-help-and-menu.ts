import { useTerminal } from '../contexts.js';
import type { HelpTopic } from '../help-topic.js';
import type { Handlers } from '../keymap.js';
import { useNavigation } from '../navigation.js';

/** The ways to the help and, given what else a screen can do, to its menu. The help explains the keys on offer. */
export function useHelpAndMenu(topic: HelpTopic): { help: () => void; menu: (handlers: Handlers) => void } {
  const { keyboard } = useTerminal();
  const { open } = useNavigation();
  const helpWith = (keys: typeof keyboard.offered) => (): void => open({ screen: 'help', topic, keys });
  return {
    help: () => helpWith(keyboard.offered)(),
    menu: (handlers) => open({ screen: 'menu', handlers: { ...handlers, help: helpWith(keyboard.offered) } }),
  };
}
