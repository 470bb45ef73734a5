import { BurstCollector } from './bursts.js';
import type { Input, KeyName, Keystroke } from './input-types.js';
import { MouseDecoder } from './mouse-input.js';

const ESCAPE = '\x1b';
const CTRL_C = '\x03';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
/** Escape is both a key and the start of a sequence; only waiting tells them apart. */
const ESCAPE_WAIT_MS = 100;
const SEQUENCE_WAIT_MS = 1000;

const CONTROL_KEYS: Partial<Record<string, KeyName>> = {
  '\r': 'enter',
  '\r\n': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  [ESCAPE]: 'escape',
  [CTRL_C]: 'ctrl-c',
  '\x01': 'ctrl-a',
  '\x05': 'ctrl-e',
  '\x0b': 'ctrl-k',
  '\x0c': 'ctrl-l',
  '\x15': 'ctrl-u',
  '\x17': 'ctrl-w',
  '\x1a': 'ctrl-z',
};

/** By what follows Escape and `[` or `O`. */
const SEQUENCE_KEYS: Partial<Record<string, KeyName>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  Z: 'shift-tab',
  '1~': 'home',
  '7~': 'home',
  '4~': 'end',
  '8~': 'end',
  '3~': 'delete',
  '3;3~': 'delete-word',
  '3;5~': 'delete-word',
  '3^': 'delete-word',
  '5~': 'page-up',
  '6~': 'page-down',
};

/** Their bits in xterm's number for the held keys, which is sent with 1 added. */
const ALT_OR_CTRL = 0b110;

/** By what follows Escape: Alt or Option with a key, and the Linux console's Shift+Tab. */
const ALT_KEYS: Partial<Record<string, KeyName>> = {
  '\x7f': 'backspace',
  '\b': 'backspace',
  '\t': 'shift-tab',
  '\r': 'enter',
  b: 'left',
  f: 'right',
  d: 'delete-word',
};

// After Escape: an old-style mouse report, a Linux console function key, an rxvt key with Shift, a control
// sequence, or a terminal's reply in a string. A control character cuts any of them short.
const SEQUENCE = /^(?:\[M\P{Cc}{0,3}|\[\[[A-E]?|\[\d+\$|[[O][0-?]*[ -/]*[@-~]?|[\]P_^]\P{Cc}*)/u;
const FINISHED =
  /^(?:\[M.{3}|\[\[[A-E]|\[\d+\$|\[[0-?]*[ -/]*[@-LN-Z\\-~]|\[[0-?]+[ -/]*[M[]|O[0-?]*[ -/]*[@-~])$/u;
/** After Escape, a key pressed with Alt. */
const WITH_ALT = /^(?:[^[O\]P_^\p{Cc}]|[\b\t\r\x7f])/u;
/** For Alt, some terminals put a second Escape before an arrow, or before a numbered key such as Delete. */
const AFTER_TWO_ESCAPES = /^(?:[[O][A-Da-d]|\[\d{1,2}[~^$@])/;
/** More than anyone types at once, and nothing that starts a name. */
const LATE_SEQUENCE = /^(?:\[[\d<A-Z]|O[A-DFHMP-S](?!\P{Cc}))/u;
const DEVICE_ATTRIBUTES = /^\[\?[\d;]*c$/;
const STRING_ENDS = ['\x07', '\x1b\\'];

/** Turns what a terminal sends into keys and clicks, however it is cut into pieces. */
export class InputDecoder {
  private pending = '';
  private timer: NodeJS.Timeout | undefined;
  private escapedAt = -Infinity;
  private readonly mouse = new MouseDecoder();
  private readonly bursts = new BurstCollector((paste) => this.deliver([paste]));

  /** `deliver` gets everything that arrived together, in order; `answered`, the terminal's word on what it is. */
  constructor(
    private readonly deliver: (inputs: Input[]) => void,
    private readonly answered: () => void = () => {},
  ) {}

  write(chunk: string): void {
    clearTimeout(this.timer);
    // The rest of a sequence that came too late for its Escape must not be taken for letters.
    const mayBeLate = performance.now() - this.escapedAt < SEQUENCE_WAIT_MS;
    if (mayBeLate && LATE_SEQUENCE.test(chunk)) this.pending = ESCAPE;
    this.escapedAt = -Infinity;
    const inputs: Input[] = [];
    // Alt sends its Escape together with the key. One that came by itself was pressed.
    if (this.pending === ESCAPE && !/^[[O\]P_^\b\t\x7f]/.test(chunk)) {
      inputs.push({ kind: 'key', name: 'escape' });
      this.pending = '';
    }
    // A paste waits for its end however long that takes, so Ctrl+C has to be a way out.
    this.pending = chunk === CTRL_C && this.pending.startsWith(PASTE_START) ? chunk : this.pending + chunk;
    let isAnswered = false;
    for (let token = firstToken(this.pending); token; token = firstToken(this.pending)) {
      this.pending = this.pending.slice(token.length);
      const input = this.mouse.decode(token.slice(1)) ?? decodeKey(token);
      if (input) inputs.push(input);
      isAnswered ||= DEVICE_ATTRIBUTES.test(token.slice(1));
    }
    if (this.pending !== '' && !this.pending.startsWith(PASTE_START)) {
      this.timer = setTimeout(
        () => this.giveUp(),
        this.pending === ESCAPE ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS,
      );
    }
    const typed = this.bursts.withoutPaste(inputs);
    if (typed.length > 0) this.deliver(typed);
    if (isAnswered) this.answered();
  }

  private giveUp(): void {
    const wasEscape = this.pending === ESCAPE;
    this.pending = '';
    if (!wasEscape) return;
    this.escapedAt = performance.now();
    this.deliver([{ kind: 'key', name: 'escape' }]);
  }
}

/** Empty if the text does not yet hold a whole token. */
function firstToken(text: string): string {
  if (text[0] !== ESCAPE) return /^(?:\r\n|.)/su.exec(text)?.[0] ?? '';
  if (text.startsWith(PASTE_START)) {
    const end = text.indexOf(PASTE_END);
    return end < 0 ? '' : text.slice(0, end + PASTE_END.length);
  }
  const withAlt = WITH_ALT.exec(text.slice(1, 3));
  if (withAlt) return ESCAPE + withAlt[0];
  const key = text[1] === ESCAPE && AFTER_TWO_ESCAPES.exec(text.slice(2, 6));
  if (key) return ESCAPE + ESCAPE + key[0];
  const sequence = SEQUENCE.exec(text.slice(1))?.[0] ?? '';
  const token = ESCAPE + sequence;
  if (FINISHED.test(sequence)) return token;
  const rest = text.slice(token.length);
  const endings = /^[\]P_^]/.test(sequence) ? STRING_ENDS : [];
  if (rest === '' || (rest === ESCAPE && endings.length > 0)) return '';
  return token + (endings.find((ending) => rest.startsWith(ending)) ?? '');
}

/** Null for whatever the game has no use for. */
function decodeKey(token: string): Keystroke | null {
  if (token.startsWith(PASTE_START))
    return { kind: 'paste', text: token.slice(PASTE_START.length, -PASTE_END.length) };
  const control = CONTROL_KEYS[token];
  if (control) return { kind: 'key', name: control };
  if (token[0] !== ESCAPE) return /\p{Cc}/u.test(token) ? null : { kind: 'character', text: token };

  const body = token.slice(token[1] === ESCAPE ? 2 : 1);
  const [, start, modifiers = '1', end] = /^([[O])(?:1;(\d+))?(.+)$/.exec(body) ?? [];
  if (!start) return keyNamed(ALT_KEYS[body], true);
  if (body === 'OM') return keyNamed('enter', false);
  // rxvt writes an arrow in lower case: after `[` with Shift, and after `O` with Ctrl.
  if (/^[a-d]$/.test(end)) return keyNamed(SEQUENCE_KEYS[end.toUpperCase()], start === 'O');
  return keyNamed(SEQUENCE_KEYS[end], token[1] === ESCAPE || ((Number(modifiers) - 1) & ALT_OR_CTRL) !== 0);
}

function keyNamed(name: KeyName | undefined, byWord: boolean): Keystroke | null {
  return name ? { kind: 'key', name, byWord } : null;
}
