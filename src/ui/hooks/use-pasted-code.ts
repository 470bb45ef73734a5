import { findCode } from '../../core/notation/code-text.js';
import { useTerminal } from '../contexts.js';
import { useTyping } from './use-keys.js';

/** Searches each paste for a code, and reports the code or that there is none. A text field gets those with none. */
export function usePastedCode(onPaste: (code: string | undefined) => void): void {
  const { keyboard } = useTerminal();
  useTyping((keystroke) => {
    if (keystroke.kind !== 'paste') return false;
    const code = findCode(keystroke.text);
    if (!code && keyboard.isTyping) return false;
    onPaste(code);
    return true;
  }, true);
}
