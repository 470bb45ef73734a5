/** A value gets at most this many columns. */
const WIDEST_VALUE = 3;
/** Half a row is worth at least this, so that a close game looks close. */
const LEAST_STEP = 0.5;

/** For each column of a chart, the indexes of the values that it stands for. */
export function chartColumns(count: number, width: number): number[][] {
  const columns = Math.min(width, count * WIDEST_VALUE);
  return Array.from({ length: columns }, (_, column) => {
    const first = Math.floor((column * count) / columns);
    const next = Math.max(first + 1, Math.floor(((column + 1) * count) / columns));
    return Array.from({ length: next - first }, (_, index) => first + index);
  });
}

/** Half rows count from the middle of the axis's row: 1 is its upper half, 2 and 3 the row above, -1 its lower half. */
export interface ChartScale {
  /** The rows on each side of the axis. */
  readonly above: number;
  readonly below: number;
  /** What half a row is worth. */
  readonly step: number;
}

/** Shares the rows between the sides so that the steps are as tall as they can be. */
export function chartScale(values: readonly number[], rows: number): ChartScale {
  const [highest, lowest] = [Math.max(0, ...values), Math.min(0, ...values)];
  const scales = Array.from({ length: rows }, (_, above) => {
    const below = rows - 1 - above;
    return { above, below, step: Math.max(LEAST_STEP, highest / (2 * above + 1), -lowest / (2 * below + 1)) };
  });
  return scales.sort(
    (a, b) => a.step - b.step || Math.abs(a.above - a.below) - Math.abs(b.above - b.below),
  )[0];
}

/** The half row of a value. Only 0 is on the axis itself. */
export function heightOf(value: number, { step }: ChartScale): number {
  return Math.sign(value) * Math.max(1, Math.round(Math.abs(value) / step));
}

/** Row 1 is the one above the axis, and -1 the one below. */
export function rowOfHeight(height: number): number {
  return Math.trunc(height / 2);
}

/** What a row has of a line that comes from one height to another in one column. */
export function lineCharacter(
  from: number,
  to: number,
  row: number,
  glyphs: Record<'full' | 'upperHalf' | 'lowerHalf' | 'level', string>,
): string | undefined {
  if (row === 0 && from === 0 && to === 0) return glyphs.level;
  const covers = (height: number): boolean => Math.min(from, to) <= height && height <= Math.max(from, to);
  const [upper, lower] = [covers(row < 0 ? 2 * row : 2 * row + 1), covers(row > 0 ? 2 * row : 2 * row - 1)];
  if (upper && lower) return glyphs.full;
  if (upper) return glyphs.upperHalf;
  return lower ? glyphs.lowerHalf : undefined;
}
