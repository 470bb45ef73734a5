import { dotsOf, FONT_HEIGHT } from '../../core/text/block-font.js';
import type { BoardColour, Theme } from '../theme.js';
import { Canvas, RESET } from './canvas.js';
import type { Banner } from './scene.js';

const COLOURS: Record<Banner['kind'], { readonly ground: BoardColour; readonly edge: BoardColour }> = {
  blue: { ground: 'bluePath', edge: 'blueMark' },
  red: { ground: 'redPath', edge: 'redMark' },
  draw: { ground: 'wallShade', edge: 'wallLight' },
  solved: { ground: 'better', edge: 'betterMark' },
};

/** The board's lines, `width` columns wide, with the first wording that fits across their middle. */
export function withBanner(lines: readonly string[], width: number, banner: Banner, theme: Theme): string[] {
  for (const wording of banner.wordings) {
    const words = wording.map(dotsOf);
    if (!words.every((word) => word !== undefined)) continue;
    const widest = Math.max(...words.map((word) => word[0].length));
    const tallness = words.length * (FONT_HEIGHT + 1) + 1;
    // It takes up to 60% of the board's height, at two dots to a line.
    const scale = Math.floor(Math.min(width / (widest + 4), (1.2 * lines.length) / tallness));
    if (scale < 1) continue;
    const lineCount = Math.ceil((tallness * scale) / 2) + 1;
    const { ground, edge } = COLOURS[banner.kind];
    const canvas = new Canvas(width, 2 * lineCount, theme.board[ground].rgb);
    for (const top of [0, canvas.height - 1]) canvas.fill(0, top, width, 1, theme.board[edge].rgb);
    words.forEach((word, index) => {
      const left = Math.floor((width - word[0].length * scale) / 2);
      const top = 1 + (1 + index * (FONT_HEIGHT + 1)) * scale;
      const ink = theme.board[index === 0 ? 'white' : 'gold'].rgb;
      word.forEach((row, y) => {
        for (let x = 0; x < row.length; x++)
          if (row[x] === '#') canvas.fill(left + x * scale, top + y * scale, scale, scale, ink);
      });
    });
    const painted = canvas.lines(0, theme).map((line) => line + RESET);
    return lines.toSpliced(Math.floor((lines.length - lineCount) / 2), lineCount, ...painted);
  }
  return [...lines];
}
