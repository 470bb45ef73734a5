import { type Environment, isGnuScreen } from '../../app/terminal/multiplexers.js';

/** None, 16 colours, 256, or 24 bits: chalk's levels. */
export type ColourDepth = 0 | 1 | 2 | 3;

// Over ssh only TERM arrives, and chalk knows few of these.
const TRUE_COLOUR = /^(?:alacritty|foot|contour|wezterm|rio|xterm-(?:kitty|ghostty))\b|-direct$/;
const MANY_COLOURS = /^(?:tmux|putty|st|stterm|mintty|konsole|gnome|vte|iterm2?|mlterm|ms-terminal)\b/i;

/** Corrects the depth that chalk has `detected` by what the terminal's name says. */
export function colourDepth(env: Environment, detected: ColourDepth): ColourDepth {
  const term = env.TERM ?? '';
  // Chalk takes the number only as a least depth, and then only for a terminal that it does not know.
  const forced = ([0, 1, 2, 3] as const).find((depth) => env.FORCE_COLOR === String(depth));
  if (forced !== undefined) return forced;
  if (env.FORCE_COLOR === 'false' || /-(?:m|mono|vt100)$/.test(term)) return detected;
  // The name says how many colours there are, whatever kind of terminal it also names.
  if (/-(?:8|16)color$/.test(term)) return 1;
  // These two inherit COLORTERM from outside, and cannot show what it promises.
  if (isGnuScreen(env)) return term.includes('256') || detected > 1 ? 2 : 1;
  if (/^linux\b/.test(term)) return 1;
  if (TRUE_COLOUR.test(term)) return 3;
  // Many terminals call themselves xterm. The real one gives its version, and has 256 colours.
  const isXterm = term.startsWith('xterm') && env.XTERM_VERSION !== undefined;
  return (isXterm || MANY_COLOURS.test(term)) && detected < 2 ? 2 : detected;
}
