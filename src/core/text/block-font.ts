/** Five rows of dots for each character, top first. */
const GLYPHS: Partial<Record<string, string>> = {
  '0': '###/#.#/#.#/#.#/###',
  '1': '.#./##./.#./.#./###',
  '2': '###/..#/###/#../###',
  '3': '###/..#/.##/..#/###',
  '4': '#.#/#.#/###/..#/..#',
  '5': '###/#../###/..#/###',
  '6': '###/#../###/#.#/###',
  '7': '###/..#/..#/..#/..#',
  '8': '###/#.#/###/#.#/###',
  '9': '###/#.#/###/..#/###',
  A: '.#./#.#/###/#.#/#.#',
  B: '##./#.#/##./#.#/##.',
  C: '.##/#../#../#../.##',
  D: '##./#.#/#.#/#.#/##.',
  E: '###/#../##./#../###',
  F: '###/#../##./#../#..',
  G: '.###/#.../#.##/#..#/.###',
  H: '#.#/#.#/###/#.#/#.#',
  I: '###/.#./.#./.#./###',
  J: '..#/..#/..#/#.#/.#.',
  K: '#.#/#.#/##./#.#/#.#',
  L: '#../#../#../#../###',
  M: '#...#/##.##/#.#.#/#...#/#...#',
  N: '#..#/##.#/#.##/#..#/#..#',
  O: '.##./#..#/#..#/#..#/.##.',
  P: '##./#.#/##./#../#..',
  Q: '.##./#..#/#..#/#.#./.#.#',
  R: '##./#.#/##./#.#/#.#',
  S: '.##/#../.#./..#/##.',
  T: '###/.#./.#./.#./.#.',
  U: '#.#/#.#/#.#/#.#/###',
  V: '#.#/#.#/#.#/#.#/.#.',
  W: '#...#/#...#/#.#.#/##.##/#...#',
  X: '#.#/#.#/.#./#.#/#.#',
  Y: '#.#/#.#/.#./.#./.#.',
  Z: '###/..#/.#./#../###',
  ' ': '././././.',
  '-': '../../##/../..',
  '+': '.../.#./###/.#./...',
  '!': '#/#/#/./#',
  '.': '././././#',
  ',': './././#/#',
  "'": '#/#/././.',
};

export const FONT_HEIGHT = 5;

/** The text as rows of `#` and `.`, without its accents; undefined if the font lacks one of its characters. */
export function dotsOf(text: string): string[] | undefined {
  const glyphs = [...text.toUpperCase().normalize('NFD').replace(/\p{M}/gu, '')].map((character) =>
    GLYPHS[character]?.split('/'),
  );
  if (!glyphs.every((glyph) => glyph !== undefined)) return undefined;
  return Array.from({ length: FONT_HEIGHT }, (_, row) => glyphs.map((glyph) => glyph[row]).join('.'));
}

/** The text in half blocks, two dots to a character, with each dot `scale` times its size. */
export function inBlocks(text: string, scale: number): string[] | undefined {
  const rows = dotsOf(text)?.flatMap((row) =>
    Array<string>(scale).fill(row.replace(/./g, (dot) => dot.repeat(scale))),
  );
  return (
    rows &&
    Array.from({ length: Math.ceil(rows.length / 2) }, (_, line) =>
      [...rows[2 * line]]
        .map((dot, x) => ' ▀▄█'[Number(dot === '#') + 2 * Number(rows[2 * line + 1]?.[x] === '#')])
        .join(''),
    )
  );
}
