import { Chalk, type ChalkInstance, type ColorSupportLevel, type ForegroundColorName } from 'chalk';
import type { TextProps } from 'ink';
import type { BySide } from '../core/engine/board.js';
import { type Rgb, rgbOf256 } from './board/rgb.js';
import { type Font, GLYPHS, type Glyphs } from './glyphs.js';

export type Paint = (text: string) => string;

/** Props for a `<Text>`. */
export type Tone = Pick<TextProps, 'color' | 'backgroundColor' | 'bold' | 'dimColor'>;

export interface Colour {
  /** As Ink takes it. */
  readonly name: string;
  /** As the terminal shows it, given 256 colours or more. */
  readonly rgb: Rgb;
  readonly text: Paint;
  readonly fill: Paint;
}

/** Chosen for each depth by eye: rounding true colour down turns the dark tints all to black. */
type Shades = readonly [trueColour: string, of256: number, of16: ForegroundColorName];

// The board paints its own background, so it looks the same in a dark terminal and a light one.
const BOARD_COLOURS = {
  empty: ['#131933', 233, 'black'],
  emptyLight: ['#1b2345', 235, 'black'],
  gridLine: ['#465078', 240, 'blackBright'],
  wall: ['#68739a', 60, 'black'],
  wallLight: ['#8792b8', 103, 'white'],
  wallShade: ['#434b6b', 238, 'black'],
  star1: ['#b5a37a', 180, 'yellow'],
  star2: ['#d2b268', 179, 'yellow'],
  star3: ['#eeb63c', 214, 'yellowBright'],
  star4: ['#ffcc2e', 220, 'yellowBright'],
  star5: ['#ffe94f', 227, 'yellowBright'],
  gold: ['#ffd75e', 221, 'yellowBright'],
  mine: ['#ff7ad1', 212, 'magentaBright'],
  mineShell: ['#9c1f8a', 126, 'black'],
  warning: ['#f4511e', 202, 'red'],
  better: ['#17693f', 22, 'green'],
  betterMark: ['#a6f2c6', 157, 'whiteBright'],
  playedArrow: ['#ff7f50', 209, 'redBright'],
  playedEnd: ['#4a2a20', 52, 'black'],
  betterArrow: ['#3ddc84', 41, 'greenBright'],
  betterEnd: ['#12432f', 22, 'black'],
  ring: ['#b9a4ff', 147, 'whiteBright'],
  ringed: ['#4f35b0', 55, 'magenta'],
  white: ['#ffffff', 231, 'whiteBright'],
  cursor: ['#5ffbf1', 87, 'cyanBright'],
  black: ['#10101a', 16, 'black'],
  blast: ['#ffb224', 214, 'yellowBright'],
  glow: ['#8a4a12', 94, 'black'],
  bluePiece: ['#2b7bff', 33, 'blue'],
  bluePath: ['#2253a8', 25, 'black'],
  blueReach: ['#1a3166', 17, 'black'],
  blueReachLight: ['#1f3a75', 17, 'black'],
  blueMark: ['#8fbaff', 111, 'cyanBright'],
  blueTrail: ['#3a62ad', 61, 'black'],
  blueThreat: ['#1747a6', 25, 'black'],
  redPiece: ['#ec3348', 160, 'red'],
  redPath: ['#96263d', 88, 'black'],
  redReach: ['#491b36', 52, 'black'],
  redReachLight: ['#57203e', 52, 'black'],
  redMark: ['#ff9aa5', 210, 'redBright'],
  redTrail: ['#a04458', 131, 'black'],
  redThreat: ['#951a30', 88, 'black'],
} as const satisfies Record<string, Shades>;

export type BoardColour = keyof typeof BOARD_COLOURS;

export interface Theme {
  /** Whether the font lacks stars and half blocks. */
  readonly ascii: boolean;
  readonly glyphs: Glyphs;
  /** Whether squares can be told apart by tint. Without it they get marks and grid lines. */
  readonly tinted: boolean;
  readonly hasTrueColour: boolean;
  /** Whether the board has grid lines, or is made of tiles that need none. */
  readonly lined: boolean;
  readonly board: Readonly<Record<BoardColour, Colour>>;
  readonly bold: Paint;
  // Text outside the board lies on the terminal's background: these are mid-tones, legible on black and white.
  readonly side: BySide<Tone>;
  readonly gold: Tone;
  readonly good: Tone;
  readonly danger: Tone;
  readonly muted: Tone;
}

export function createTheme(level: ColorSupportLevel, font: Font): Theme {
  const ascii = font !== 'unicode';
  const chalk = new Chalk({ level });
  const text = ([hex, of256, of16]: Shades): ChalkInstance =>
    level === 3 ? chalk.hex(hex) : level === 2 ? chalk.ansi256(of256) : chalk[of16];
  const fill = ([hex, of256, of16]: Shades): ChalkInstance => {
    if (level > 1) return level === 3 ? chalk.bgHex(hex) : chalk.bgAnsi256(of256);
    return chalk[`bg${of16[0].toUpperCase()}${of16.slice(1)}` as `bg${Capitalize<ForegroundColorName>}`];
  };
  // Text gets 256 colours even in true colour: their codes are shorter, and Ink parses them in every frame.
  const nameOf = (of256: number, of16: ForegroundColorName): string =>
    level > 1 ? `ansi256(${of256})` : of16;
  const tone = (of256: number, of16: ForegroundColorName): Tone => ({ color: nameOf(of256, of16) });
  const rgbOf = ([hex, of256]: Shades): Rgb =>
    level === 3 ? Number.parseInt(hex.slice(1), 16) : rgbOf256(of256);
  const colours = Object.entries(BOARD_COLOURS).map(([name, shades]) => [
    name,
    { name: nameOf(shades[1], shades[2]), rgb: rgbOf(shades), text: text(shades), fill: fill(shades) },
  ]);
  const tinted = level > 1;
  return {
    ascii,
    // Of 16 colours, no solid one shows on every background. White shading on black does.
    glyphs: level === 1 ? { ...GLYPHS[font], wall: GLYPHS[font].shade } : GLYPHS[font],
    tinted,
    hasTrueColour: level === 3,
    lined: ascii || !tinted,
    board: Object.fromEntries(colours),
    bold: chalk.bold,
    side: { blue: tone(33, 'blueBright'), red: tone(167, 'redBright') },
    gold: tinted ? tone(136, 'yellow') : { bold: true },
    good: tone(35, 'green'),
    danger: { ...tone(166, 'redBright'), bold: true },
    muted: { dimColor: true },
  };
}
