// The ways in which people draw a grid, with labels on any of its sides.
import { randomFrom } from '../../src/core/boards/random.js';

const letter = (place) => String.fromCharCode(97 + place);

/** What each kind of labels calls the place `at` of `size`. */
export const LABELS = {
  'from 1': (at) => `${at + 1}`,
  'from 0': (at) => `${at}`,
  'down to 1': (at, size) => `${size - at}`,
  'down to 0': (at, size) => `${size - at - 1}`,
  'from a': (at) => letter(at),
  'down to a': (at, size) => letter(size - at - 1),
};

const spaced = (cells) => cells.map((cell) => cell.padEnd(3)).join(' ');
const barred = (cells, bar = '|') => `${bar} ${cells.join(` ${bar} `)} ${bar}`;
const blank = (cells) => cells.map(() => ' ');
const emptied = (cells) => cells.map((cell) => (cell === '.' ? '' : cell));
const rule = (cells, line = '---', joint = '+') => `${joint}${cells.map(() => line).join(joint)}${joint}`;
const all = ({ top, rows, bottom }) => [...top, ...rows, ...bottom].map((parts) => parts.flat());

/** With the labels outside the frame. `draw` gives the lines of a row from its cells and a function that labels one. */
const outside =
  (first, draw, last) =>
  ({ top, rows, bottom }) => [
    ...top.map(([, cells]) => `     ${spaced(cells)}`),
    first(rows[0][1]),
    ...rows.flatMap(([left, cells, right]) => draw(cells, (line) => `${left} ${line} ${right}`)),
    last(rows[0][1]),
    ...bottom.map(([, cells]) => `     ${spaced(cells)}`),
  ];

/** Each takes lines as `[left, cells, right]`. `hasCorners` is set where labels and cells are written alike. */
export const FRAMES = {
  spaces: { draw: (grid) => all(grid).map(spaced) },
  rules: {
    draw: outside(
      () => '-------',
      (cells, label) => [label(spaced(cells))],
      () => '=======',
    ),
  },
  box: {
    draw: outside(
      () => '.-----.',
      (cells, label) => [label(`| ${spaced(cells)} |`)],
      () => "'-----'",
    ),
  },
  'padded box': {
    draw: outside(
      () => '┌───┐\n│   │',
      (cells, label) => [label(`│ ${spaced(cells)} │`)],
      () => '│   │\n└───┘',
    ),
  },
  lines: {
    draw: outside(
      rule,
      (cells, label) => [label(barred(emptied(cells))), rule(cells)],
      () => '',
    ),
  },
  'tall rows': {
    draw: outside(
      () => '---------',
      (cells, label) => [barred(blank(cells)), label(barred(cells))],
      (cells) => rule(cells, '___', '|'),
    ),
  },
  'tall boxes': {
    draw: outside(
      rule,
      (cells, label) => [
        barred(blank(cells)),
        label(barred(emptied(cells))),
        barred(blank(cells)),
        rule(cells),
      ],
      () => '',
    ),
  },
  commas: { hasCorners: true, draw: (grid) => all(grid).map((cells) => cells.join(',')) },
  spreadsheet: { hasCorners: true, draw: (grid) => all(grid).map((cells) => emptied(cells).join(';')) },
  markdown: {
    hasCorners: true,
    draw: (grid) => {
      const [first, ...rest] = all(grid);
      return [barred(first), rule(first, '---', '|'), ...rest.map((cells) => barred(emptied(cells)))];
    },
  },
};

/** `sides` names the kind of labels on each of `top`, `bottom`, `left` and `right` that has any. */
export function drawGrid(cells, sides, frame) {
  const labelAt = (side, at, size) => (sides[side] ? [LABELS[sides[side]](at, size)] : []);
  const corner = (side) => (sides[side] ? [''] : []);
  const width = Math.max(...cells.map((row) => row.length));
  const columns = (side) => Array.from({ length: width }, (_, at) => labelAt(side, at, width)).flat();
  const [top, bottom] = ['top', 'bottom'].map((side) =>
    sides[side] ? [[corner('left'), columns(side), corner('right')]] : [],
  );
  const rows = cells.map((row, at) => [
    labelAt('left', at, cells.length),
    row,
    labelAt('right', at, cells.length),
  ]);
  return `${FRAMES[frame].draw({ top, rows, bottom }).join('\n')}\n`;
}

/** Each takes a sheet's text, its separator and the size of its board. */
const PADDINGS = [
  (text) => text,
  (text, separator) => text.replace(/^.+$/gm, `${separator}$&`),
  (text, separator) => text.replace(/^.+$/gm, `$&${separator}`),
  (text, separator, size) => `${separator.repeat(size)}\n${text}`,
  (text, separator, size) => `${text}${separator.repeat(size)}\n`,
];

/** The same drawing for a number every time. Most are small, since there the labels could be stars. */
export function drawingNumbered(number) {
  const random = randomFrom(`drawing ${number}`);
  const pick = (choices) => choices[random(choices.length)];
  const size = pick([4, 4, 4, 4, 5, 5, 5, 6, 6, 11]);
  const cells = randomCells(size, random);
  const labels = () => pick(random(2) ? ['from 1', 'from a'] : Object.keys(LABELS));
  const [top, left, bottom, right] = [2, 2, 3, 3].map((odds) => (random(odds) ? undefined : labels()));
  const sides = { top, left, bottom, right };
  const frame = pick([...Object.keys(FRAMES), 'spreadsheet', 'spreadsheet', 'markdown']);
  const separator = { commas: ',', spreadsheet: ';' }[frame];
  const grid = drawGrid(cells, sides, frame);
  const above = pick(['', '', '', 'Title\n', 'My board\n=====\n', `${size}\n`]);
  return { cells, sides, frame, text: above + (separator ? pick(PADDINGS)(grid, separator, size) : grid) };
}

/** Some small boards have stars along one edge that count up or down, as labels would. */
function randomCells(size, random) {
  const odds = random(2) ? 2 : 6;
  const cell = () => (random(odds) ? '.' : ['1', '2', '3', '4', '5', '-5'][random(6)]);
  const cells = Array.from({ length: size }, () => Array.from({ length: size }, cell));
  if (size <= 5 && random(5) === 0) {
    const [edge, isColumn, label] = [random(2) * (size - 1), random(2), random(2) ? 'from 1' : 'down to 1'];
    for (let at = 0; at < size; at++)
      cells[isColumn ? at : edge][isColumn ? edge : at] = LABELS[label](at, size);
  }
  const squares = [...Array(size * size).keys()];
  for (const needed of ['B', 'R', '3']) {
    const [square] = squares.splice(random(squares.length), 1);
    cells[Math.floor(square / size)][square % size] = needed;
  }
  return cells;
}

/** Whether a refusal names something that is true of the drawing, and says what to do about it. */
export function isFairRefusal({ cells, sides, frame }, message) {
  const isBackwards = (side) => sides[side]?.startsWith('down');
  if (message.includes('if the numbers are stars, write them as *1')) return cells.length <= 5;
  if (/rows are \w+ from the bottom/.test(message)) return isBackwards('left') || isBackwards('right');
  if (message.includes('labelled from the right')) return isBackwards('top') || isBackwards('bottom');
  return /the empty (rows|fields) .*; put a "\." in/.test(message) && frame === 'spreadsheet';
}
