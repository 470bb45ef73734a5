import { useTerminal } from '../contexts.js';
import type { Handlers } from '../keymap.js';
import { useNavigation } from '../navigation.js';

/** The ways to the help and, given what else a screen can do, to its menu. The help explains the keys on offer. */
export function useHelpAndMenu(
  stallLimit: number,
  boardSize: number,
): {
  help: () => void;
  menu: (handlers: Handlers, code?: string) => void;
} {
  const { keyboard } = useTerminal();
  const { open } = useNavigation();
  const helpWith = (keys: typeof keyboard.offered) => (): void =>
    open({ screen: 'help', stallLimit, boardSize, keys });
  return {
    help: () => helpWith(keyboard.offered)(),
    menu: (handlers, code) =>
      open({ screen: 'menu', handlers: { ...handlers, help: helpWith(keyboard.offered) }, code }),
  };
}
