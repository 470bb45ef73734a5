import type { BoardColour, Theme } from '../theme.js';

interface Letter {
  readonly character: string;
  readonly ink: BoardColour;
}

/** Dots of colour, two to a character cell, with ordinary letters over them. */
export class Canvas {
  private readonly dots: (BoardColour | undefined)[];
  private readonly letters: (Letter | undefined)[];

  constructor(
    readonly width: number,
    readonly lineCount: number,
  ) {
    this.dots = Array(2 * width * lineCount);
    this.letters = Array(width * lineCount);
  }

  fill(left: number, top: number, width: number, height: number, colour: BoardColour): void {
    for (let y = top; y < top + height; y++)
      this.dots.fill(colour, y * this.width + left, y * this.width + left + width);
  }

  /** `colourOf` is given each character of the rows, with its place; undefined leaves the dot as it is. */
  stamp(
    rows: readonly string[],
    left: number,
    top: number,
    scale: number,
    colourOf: (mark: string, x: number, y: number) => BoardColour | undefined,
  ): void {
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        const colour = colourOf(row[x], x, y);
        if (colour) this.fill(left + x * scale, top + y * scale, scale, scale, colour);
      }
    });
  }

  /** Spaces are see-through. */
  write(text: string, left: number, line: number, ink: BoardColour): void {
    for (let x = 0; x < text.length; x++) {
      if (text[x] !== ' ') this.letters[line * this.width + left + x] = { character: text[x], ink };
    }
  }

  eraseLetters(left: number, firstLine: number, width: number, lines: number): void {
    for (let line = firstLine; line < firstLine + lines; line++) {
      this.letters.fill(undefined, line * this.width + left, line * this.width + left + width);
    }
  }

  lines({ board, bold }: Theme): string[] {
    const { width, dots, letters } = this;
    return Array.from({ length: this.lineCount }, (_, line) => {
      let painted = '';
      let run = {
        text: '',
        ink: undefined as BoardColour | undefined,
        paper: undefined as BoardColour | undefined,
        isLetter: false,
      };
      const endRun = (): void => {
        const inked = run.ink ? board[run.ink].text(run.isLetter ? bold(run.text) : run.text) : run.text;
        painted += run.paper ? board[run.paper].fill(inked) : inked;
      };
      for (let x = 0; x < width; x++) {
        const upper = dots[2 * line * width + x];
        const lower = dots[(2 * line + 1) * width + x];
        const letter = letters[line * width + x];
        const isSolid = !letter && upper === lower;
        // A dot that is not there shows the terminal's own background.
        const ink = letter?.ink ?? (isSolid ? undefined : (lower ?? upper));
        const paper = letter || lower ? upper : undefined;
        const isLetter = letter !== undefined;
        if (paper !== run.paper || (!isSolid && (ink !== run.ink || isLetter !== run.isLetter))) {
          endRun();
          run = { text: '', ink, paper, isLetter };
        }
        run.text += letter?.character ?? (isSolid ? ' ' : lower ? '▄' : '▀');
      }
      endRun();
      return painted;
    });
  }
}
