import type { BoxProps } from 'ink';

/** The Linux console's fonts hold 256 or 512 characters: these lines and arrows, but no stars. */
const SHARED_WITH_CONSOLE = {
  dot: '·',
  across: '─',
  down: '│',
  wall: '█',
  shade: '▒',
  arrow: '→',
  arrows: '←↑↓→',
  upDown: '↑↓',
  leftRight: '←→',
  leftKey: '←',
  rightKey: '→',
  separator: '·',
  gridTop: '┌┬┐',
  gridMiddle: '├┼┤',
  gridBottom: '└┴┘',
};

// None is an emoji character, which some terminals draw in colours and at widths of their own.
const UNICODE = {
  ...SHARED_WITH_CONSOLE,
  star: '★',
  sparkle: '✦',
  blast: '✸',
  trail: { across: '┄', along: '┆' },
  origin: '○',
  turn: '►',
  up: '▲',
  below: '▼',
  left: '<',
  right: '>',
  done: '✓',
  times: '×',
  ellipsis: '…',
  caret: '▏',
  barFull: '━',
  barEmpty: '─',
  playedArrow: { across: '╸', along: '╹', left: '◁', right: '▷', up: '△', down: '▽' },
  betterArrow: { across: '━', along: '┃', left: '◄', right: '►', up: '▲', down: '▼' },
  threat: '»«',
  border: 'round' as BoxProps['borderStyle'],
  chart: {
    full: '█',
    lowerHalf: '▄',
    upperHalf: '▀',
    /** The line, where it lies on the axis. */
    level: '━',
    axis: '·',
    /** Beside a number of the scale. */
    tick: '┤',
  },
};

export type Glyphs = typeof UNICODE;

const ASCII: Glyphs = {
  star: '*',
  sparkle: '*',
  blast: '%',
  dot: '.',
  trail: { across: '~', along: '~' },
  origin: 'o',
  across: '-',
  down: '|',
  wall: '#',
  shade: '#',
  turn: '>',
  arrow: '->',
  arrows: 'arrows',
  upDown: 'up/down',
  leftRight: 'left/right',
  leftKey: 'left',
  rightKey: 'right',
  up: '^',
  below: 'v',
  left: '<',
  right: '>',
  done: '+',
  times: 'x',
  separator: '-',
  ellipsis: '~',
  caret: '_',
  barFull: '=',
  barEmpty: '.',
  playedArrow: { across: '-', along: ':', left: '<', right: '>', up: '^', down: 'v' },
  betterArrow: { across: '=', along: '|', left: '<', right: '>', up: '^', down: 'V' },
  threat: '><',
  gridTop: '+++',
  gridMiddle: '+++',
  gridBottom: '+++',
  border: 'classic',
  chart: {
    full: '|',
    lowerHalf: '_',
    upperHalf: '"',
    level: '=',
    axis: '.',
    tick: '|',
  },
};

const CONSOLE: Glyphs = { ...ASCII, ...SHARED_WITH_CONSOLE, border: 'single' };

export const GLYPHS = { unicode: UNICODE, console: CONSOLE, ascii: ASCII };
export type Font = keyof typeof GLYPHS;

export function fontFor(ascii: boolean, term = ''): Font {
  return ascii ? 'ascii' : /^linux/.test(term) ? 'console' : 'unicode';
}
