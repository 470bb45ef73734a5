import { findCode } from '../../core/notation/code-text.js';
import type { Input, Keystroke } from './input-types.js';

/** A long paste can arrive in several pieces, this close together. */
const BURST_GAP_MS = 50;

/** Where a terminal does not mark pastes, a code's letters would act as keys. Nobody types a code in one go. */
export class BurstCollector {
  private text = '';
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly deliver: (paste: Keystroke) => void) {}

  /** Takes the text out of inputs that arrived together, if it holds a code, and delivers it as a paste. */
  withoutPaste(inputs: Input[]): Input[] {
    const text = inputs.map(textOf).join('');
    if (text === '' || (this.text === '' && !findCode(text))) return inputs;
    this.text += text;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const whole = this.text;
      this.text = '';
      this.deliver({ kind: 'paste', text: whole });
    }, BURST_GAP_MS);
    return inputs.filter((input) => textOf(input) === '');
  }
}

function textOf(input: Input): string {
  if (input.kind === 'character') return input.text;
  return input.kind === 'key' && (input.name === 'enter' || input.name === 'tab') ? '\n' : '';
}
