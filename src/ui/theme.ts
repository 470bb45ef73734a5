import { Chalk, type ChalkInstance, type ColorSupportLevel, type ForegroundColorName } from 'chalk';
import type { TextProps } from 'ink';
import type { BySide } from '../core/engine/board.js';
import { type Font, GLYPHS, type Glyphs } from './glyphs.js';

export type Paint = (text: string) => string;

/** Props for a `<Text>`. */
export type Tone = Pick<TextProps, 'color' | 'backgroundColor' | 'bold' | 'dimColor'>;

export interface Colour {
  /** As Ink takes it. */
  readonly name: string;
  readonly text: Paint;
  readonly fill: Paint;
}

/** Chosen for each depth by eye: rounding true colour down turns the dark tints all to black. */
type Shades = readonly [trueColour: string, of256: number, of16: ForegroundColorName];

// The board brings its own night sky, so it looks the same on any background.
const BOARD_COLOURS = {
  sky: ['#131933', 233, 'black'],
  skyLight: ['#1b2345', 235, 'black'],
  gridLine: ['#465078', 240, 'blackBright'],
  wall: ['#626c8f', 60, 'white'],
  wallJoint: ['#4b5474', 238, 'blackBright'],
  star: ['#ffd75e', 221, 'yellowBright'],
  starFaint: ['#c9b47c', 180, 'yellow'],
  starDeep: ['#d98a00', 172, 'yellow'],
  starRich: ['#ffbf1f', 220, 'yellowBright'],
  mine: ['#ff7ad1', 212, 'magentaBright'],
  mineSpike: ['#c2399f', 163, 'magenta'],
  mineShell: ['#8c1a78', 90, 'black'],
  better: ['#1c7a4d', 29, 'green'],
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
  redPiece: ['#ec3348', 160, 'red'],
  redPath: ['#96263d', 88, 'black'],
  redReach: ['#491b36', 52, 'black'],
  redReachLight: ['#57203e', 52, 'black'],
  redMark: ['#ff9aa5', 210, 'redBright'],
} as const satisfies Record<string, Shades>;

export type BoardColour = keyof typeof BOARD_COLOURS;

export interface Theme {
  /** Whether the font lacks stars and half blocks. */
  readonly ascii: boolean;
  readonly glyphs: Glyphs;
  /** Whether squares can be told apart by tint. Without it they get marks and grid lines. */
  readonly tinted: boolean;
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
  // Text makes do with 256 colours: Ink reads each character of a colour's code in every frame.
  const nameOf = (of256: number, of16: ForegroundColorName): string =>
    level > 1 ? `ansi256(${of256})` : of16;
  const tone = (of256: number, of16: ForegroundColorName): Tone => ({ color: nameOf(of256, of16) });
  const colours = Object.entries(BOARD_COLOURS).map(([name, shades]) => [
    name,
    { name: nameOf(shades[1], shades[2]), text: text(shades), fill: fill(shades) },
  ]);
  const tinted = level > 1;
  return {
    ascii,
    glyphs: GLYPHS[font],
    tinted,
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
