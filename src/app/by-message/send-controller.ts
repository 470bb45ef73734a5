import { type Actions, action } from '../base/action.js';
import { Controller } from '../base/controller.js';
import type { Screens, TextToSend } from '../base/screens.js';
import type { CopiedTo } from '../terminal/clipboard.js';

export type SendAction = 'copy' | 'close';

const COPY_REPLIES: Record<CopiedTo, string> = {
  clipboard: 'Copied.',
  tmux: 'Copied to tmux. If it will not paste elsewhere, select it in the terminal.',
  unknown: 'If that did not copy it, select it in the terminal.',
};

/** Shows a code or a daily's result, to be copied or selected. */
export class SendController extends Controller<SendAction> {
  /** Whether the text is known to be on the clipboard. */
  isCopied = false;

  constructor(
    screens: Screens,
    readonly toSend: TextToSend,
  ) {
    super(screens);
  }

  protected listActions(): Actions<SendAction> {
    return { copy: action(() => this.copy()), close: action(() => this.screens.back()) };
  }

  private async copy(): Promise<void> {
    const { copy } = this.frontEnd;
    if (!copy) return;
    const copiedTo = await copy(this.toSend.text);
    this.isCopied = copiedTo === 'clipboard';
    this.dialogue.say(COPY_REPLIES[copiedTo], this.isCopied ? 'good' : undefined);
  }
}
