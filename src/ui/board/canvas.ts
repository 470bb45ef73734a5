import type { Theme } from '../theme.js';
import { BoundedCache } from './bounded-cache.js';
import { blend, channelsOf, nearestOf256, type Rgb } from './rgb.js';
import type { Shape } from './shapes.js';

export interface Letter {
  readonly character: string;
  readonly ink: Rgb;
}

/** A row of dots from the left. Where there is none, the terminal's own background shows. */
export type DotRow = readonly (Rgb | undefined)[];

/** Ends every painted line. */
export const RESET = '\x1b[22;39;49m';

const BOLD = '1';
const NORMAL = '22';

/** Edges are blended in this many steps. More would only add colour codes. */
const BLEND_STEPS = 6;
/** Above 1, an edge is narrower than a dot, which keeps small figures from blurring. */
const EDGE_SHARPNESS = 1.25;

/** Dots of colour, two to a character cell, with ordinary letters over them. */
export class Canvas {
  readonly rows: Rgb[][];
  /** By the upper of the two rows that a letter covers. */
  private readonly letters: (Letter | undefined)[][];

  constructor(
    readonly width: number,
    readonly height: number,
    ground: Rgb,
  ) {
    this.rows = Array.from({ length: height }, () => Array<Rgb>(width).fill(ground));
    this.letters = this.rows.map(() => []);
  }

  fill(left: number, top: number, width: number, height: number, colour: Rgb): void {
    for (const row of this.rows.slice(top, top + height)) row.fill(colour, left, left + width);
  }

  /** Centres the shape. A dot on its edge is blended by how far inside it lies. */
  draw(shape: Shape, colour: Rgb): void {
    this.rows.forEach((row, y) => {
      for (let x = 0; x < this.width; x++) {
        const outside = shape(x - (this.width - 1) / 2, y - (this.height - 1) / 2);
        const share = Math.round((0.5 - outside * EDGE_SHARPNESS) * BLEND_STEPS) / BLEND_STEPS;
        if (share > 0) row[x] = share >= 1 ? colour : blend(row[x], colour, share);
      }
    });
  }

  /** The letters cover the rows `top` and `top + 1`. Without `paper`, spaces are see-through. */
  write(text: string, left: number, top: number, ink: Rgb, paper?: Rgb): void {
    if (paper !== undefined) this.fill(left, top, text.length, 2, paper);
    for (let x = 0; x < text.length; x++) {
      if (text[x] !== ' ') this.letters[top][left + x] = { character: text[x], ink };
      else if (paper !== undefined) this.letters[top][left + x] = undefined;
    }
  }

  /** Whether the shape, drawn here, is most of this dot. */
  covers(shape: Shape, x: number, y: number): boolean {
    return shape(x - (this.width - 1) / 2, y - (this.height - 1) / 2) <= 0;
  }

  hasLetter(x: number, top: number): boolean {
    return this.letters[top][x] !== undefined;
  }

  /** Each pair of rows from `firstRow` on, as a line of text. */
  lines(firstRow: number, theme: Theme): string[] {
    return Array.from({ length: Math.floor((this.height - firstRow) / 2) }, (_, line) => {
      const top = firstRow + 2 * line;
      return paintedLine(this.rows[top], this.rows[top + 1], theme, this.letters[top]);
    });
  }
}

const codesOf256 = new BoundedCache<string>();
const codeOf256 = (rgb: Rgb): string => codesOf256.get(rgb, () => `5;${nearestOf256(rgb)}`);
const trueColourCode = (rgb: Rgb): string => `2;${channelsOf(rgb).join(';')}`;

/**
 * Two rows of dots in half blocks, with a code only where a colour changes. It may follow another such line
 * directly, and the last must be followed by `RESET`.
 */
export function paintedLine(
  uppers: DotRow,
  lowers: DotRow,
  { hasTrueColour }: Theme,
  letters: readonly (Letter | undefined)[] = [],
): string {
  const codeOf = hasTrueColour ? trueColourCode : codeOf256;
  const parts: string[] = [];
  // No colour is -1, so the first of each is always set.
  let lastPaper: Rgb | undefined = -1;
  let lastInk: Rgb = -1;
  let wasBold = false;
  for (let x = 0; x < Math.max(uppers.length, lowers.length); x++) {
    const upper = uppers[x];
    const lower = lowers[x];
    const letter = letters[x];
    const isBlank = !letter && upper === lower;
    const paper = lower === undefined ? undefined : upper;
    const ink: Rgb = (isBlank ? undefined : (letter?.ink ?? lower ?? upper)) ?? lastInk;
    const isBold: boolean = isBlank ? wasBold : letter !== undefined;
    const codes: string[] = [];
    if (paper !== lastPaper) codes.push(paper === undefined ? '49' : `48;${codeOf(paper)}`);
    if (ink !== lastInk) codes.push(`38;${codeOf(ink)}`);
    if (isBold !== wasBold) codes.push(isBold ? BOLD : NORMAL);
    if (codes.length > 0) parts.push(`\x1b[${codes.join(';')}m`);
    parts.push(letter?.character ?? (isBlank ? ' ' : lower === undefined ? '▀' : '▄'));
    lastPaper = paper;
    lastInk = ink;
    wasBold = isBold;
  }
  if (wasBold) parts.push(`\x1b[${NORMAL}m`);
  return parts.join('');
}
