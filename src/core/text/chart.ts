export interface ChartGlyphs {
  readonly full: string;
  readonly lowerHalf: string;
  readonly upperHalf: string;
  readonly axis: string;
  /** Beside a number of the scale. */
  readonly tick: string;
}

export const BLOCK_CHART: ChartGlyphs = { full: '█', lowerHalf: '▄', upperHalf: '▀', axis: '─', tick: '┤' };
export const ASCII_CHART: ChartGlyphs = { full: '#', lowerHalf: 'o', upperHalf: '"', axis: '-', tick: '|' };

/** A value gets at most this many columns. */
const WIDEST_VALUE = 3;

/** For each column of a chart, the indexes of the values that it stands for. */
export function chartColumns(count: number, width: number): number[][] {
  const columns =
    count > width ? width : count * Math.min(WIDEST_VALUE, Math.floor(width / Math.max(1, count)));
  return Array.from({ length: columns }, (_, column) => {
    const first = Math.floor((column * count) / columns);
    const next = Math.max(first + 1, Math.floor(((column + 1) * count) / columns));
    return Array.from({ length: next - first }, (_, index) => first + index);
  });
}

/** Bars begin in the middle of the axis's row, and grow by half rows. */
export interface ChartScale {
  /** The rows on each side of the axis. */
  readonly above: number;
  readonly below: number;
  /** What half a row is worth. */
  readonly step: number;
}

/** Shares the rows between the sides so that the bars are as tall as they can be. Each side gets at least one. */
export function chartScale(values: readonly number[], rows: number): ChartScale {
  const [highest, lowest] = [Math.max(0, ...values), Math.min(0, ...values)];
  const [scale] = Array.from({ length: rows - 2 }, (_, index) => {
    const above = index + 1;
    const below = rows - 1 - above;
    return { above, below, step: Math.max(1, highest / halvesTo(above), -lowest / halvesTo(below)) };
  }).sort((a, b) => a.step - b.step || Math.abs(a.above - a.below) - Math.abs(b.above - b.below));
  return scale;
}

/** The value of a bar that just fills this row. Row 1 is the one above the axis, and -1 the one below. */
export function valueAtRow(row: number, { step }: ChartScale): number {
  return Math.sign(row) * Math.round(halvesTo(Math.abs(row)) * step);
}

/** What a bar has in this row, if it reaches it. Only 0 has no bar at all. */
export function barCharacter(
  value: number,
  row: number,
  { step }: ChartScale,
  glyphs: ChartGlyphs,
): string | undefined {
  if (value === 0 || value * row < 0) return undefined;
  if (row === 0) return value > 0 ? glyphs.upperHalf : glyphs.lowerHalf;
  const halves = Math.round(Math.abs(value) / step) - halvesTo(Math.abs(row) - 1);
  if (halves <= 0) return undefined;
  return halves > 1 ? glyphs.full : value > 0 ? glyphs.lowerHalf : glyphs.upperHalf;
}

/** From the axis to the far edge of a row. */
function halvesTo(row: number): number {
  return 2 * row + 1;
}
