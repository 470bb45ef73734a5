export interface ChartGlyphs {
  readonly lowerHalf: string;
  readonly upperHalf: string;
  /** Between the axis and the end of a bar. */
  readonly fill: string;
  readonly axis: string;
  readonly marker: string;
}

export const BLOCK_CHART: ChartGlyphs = { lowerHalf: '▄', upperHalf: '▀', fill: '·', axis: '─', marker: '◆' };
export const ASCII_CHART: ChartGlyphs = { lowerHalf: '.', upperHalf: "'", fill: ':', axis: '-', marker: '*' };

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

/**
 * One character of a line chart of values from -1 to 1. `row` counts from the axis: 1 is the row above it, and
 * -1 the one below. There are `height` rows each way, and the line is half a row thick.
 */
export function chartCharacter(value: number, row: number, height: number, glyphs: ChartGlyphs): string {
  const halves = Math.ceil(Math.sign(row) * value * 2 * height) - 2 * (Math.abs(row) - 1);
  if (halves <= 0) return ' ';
  if (halves > 2) return glyphs.fill;
  return (halves === 1) === row > 0 ? glyphs.lowerHalf : glyphs.upperHalf;
}
