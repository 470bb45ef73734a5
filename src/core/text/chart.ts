export interface ChartGlyphs {
  readonly full: string;
  readonly lowerHalf: string;
  readonly upperHalf: string;
  readonly axis: string;
  readonly marker: string;
}

export const BLOCK_CHART: ChartGlyphs = { full: '█', lowerHalf: '▄', upperHalf: '▀', axis: '─', marker: '◆' };
export const ASCII_CHART: ChartGlyphs = { full: '#', lowerHalf: '.', upperHalf: "'", axis: '-', marker: '*' };

export interface Chart {
  /** The rows for values above 0, top first. */
  readonly above: string[];
  readonly axis: string;
  readonly below: string[];
  /** The value that a full bar stands for. */
  readonly scale: number;
}

/** Bars up and down from an axis, `height` rows each way, with one value's place marked on the axis. */
export function barChart(
  values: readonly number[],
  { width, height, marked }: { width: number; height: number; marked: number | null },
  glyphs: ChartGlyphs,
): Chart {
  const scale = values.reduce((most, value) => Math.max(most, Math.abs(value)), 1);
  const count = values.length;
  const columns = count > width ? width : count * Math.min(2, Math.floor(width / Math.max(1, count)));
  const indexes = Array.from(
    { length: columns },
    (_, column) => Math.ceil(((column + 1) * count) / columns) - 1,
  );
  const rows = (sign: number, half: string): string[] =>
    Array.from({ length: height }, (_, row) =>
      indexes
        .map((index) => {
          const halves = Math.ceil((sign * values[index] * 2 * height) / scale) - 2 * row;
          return halves >= 2 ? glyphs.full : halves === 1 ? half : ' ';
        })
        .join(''),
    );
  const markedColumn = marked === null ? -1 : indexes.findIndex((index) => index >= marked);
  return {
    above: rows(1, glyphs.lowerHalf).reverse(),
    axis: indexes.map((_, column) => (column === markedColumn ? glyphs.marker : glyphs.axis)).join(''),
    below: rows(-1, glyphs.upperHalf),
    scale,
  };
}
