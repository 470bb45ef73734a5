// A terminal's cells as SVG.
const [WIDTH, HEIGHT] = [8, 16];
const [PAPER, INK] = ['#16161e', '#dddddd'];
/** Whether each block character fills the upper half of its cell, and the lower. */
const BLOCKS = { '█': [true, true], '▀': [true, false], '▄': [false, true] };

function colourOf(isRgb, code) {
  const hex = (parts) => `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
  if (isRgb) return hex([code >> 16, (code >> 8) & 255, code & 255]);
  if (code >= 232) return hex(Array(3).fill(8 + 10 * (code - 232)));
  return hex(
    [36, 6, 1].map((unit) => Math.floor((code - 16) / unit) % 6).map((level) => level && 55 + 40 * level),
  );
}

function cellsOf(line) {
  return Array.from({ length: line.length }, (_, x) => {
    const cell = line.getCell(x);
    const ink = cell.isFgDefault()
      ? cell.isDim()
        ? '#85858f'
        : INK
      : colourOf(cell.isFgRGB(), cell.getFgColor());
    const paper = cell.isBgDefault() ? undefined : colourOf(cell.isBgRGB(), cell.getBgColor());
    return { text: cell.getChars().trim(), ink, paper, isBold: cell.isBold() !== 0 };
  });
}

/** A half block is a square dot. Each run of dots is a stroke, and each colour one path. */
function dotsOf(rows) {
  const dots = rows.flatMap((cells) =>
    [0, 1].map((half) => cells.map(({ text, ink, paper }) => (BLOCKS[text]?.[half] ? ink : paper))),
  );
  const paths = new Map();
  dots.forEach((row, y) => {
    row.forEach((colour, x) => {
      if (!colour || row[x - 1] === colour) return;
      let length = 1;
      while (row[x + length] === colour) length++;
      paths.set(colour, `${paths.get(colour) ?? ''}M${x} ${y}h${length}`);
    });
  });
  const strokes = Array.from(paths, ([colour, path]) => `<path stroke="${colour}" d="${path}"/>`).join('');
  return strokes && `<g transform="matrix(${WIDTH} 0 0 ${WIDTH} 0 ${WIDTH / 2})">${strokes}</g>`;
}

/** Each word starts in its own column, whatever the reader's font. */
function lettersOf(cells, y) {
  const words = [];
  for (const [x, cell] of cells.entries()) {
    if (!cell.text || BLOCKS[cell.text]) continue;
    const word = words.at(-1);
    const goesOn =
      word && word.x + word.text.length === x && word.ink === cell.ink && word.isBold === cell.isBold;
    if (goesOn) word.text += cell.text;
    else words.push({ ...cell, x });
  }
  const draw = ({ x, ink, isBold, text }) =>
    `<text x="${x * WIDTH}" y="${y * HEIGHT + 12}" fill="${ink}"${isBold ? ' class="b"' : ''}>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</text>`;
  return words.map(draw).join('');
}

/** Where to cut a length so that one cut falls at `start`: the first and the end of each part. */
function partsOf(length, start, step) {
  const parts = [];
  for (let at = (start % step) - step; at < length; at += step)
    if (at + step > 0) parts.push([Math.max(0, at), at + step]);
  return parts;
}

/** The screen in bands of pieces, cut along the edges of the board's squares so that the same pieces recur. */
export function bandsOf(terminal, square) {
  const rows = Array.from({ length: terminal.rows }, (_, row) =>
    cellsOf(terminal.buffer.active.getLine(row)),
  );
  return partsOf(terminal.rows, square.top, square.height).map(([top, bottom]) => ({
    top,
    pieces: partsOf(terminal.cols, square.left, square.width).map(([left, right]) => {
      const cells = rows.slice(top, bottom).map((row) => row.slice(left, right));
      return { left, drawing: dotsOf(cells) + cells.map(lettersOf).join('') };
    }),
  }));
}

/** The frames lie side by side on a strip that steps past. A piece or a band that recurs is drawn once. */
export function animation(frames, still, columns, rows) {
  const [width, height] = [columns * WIDTH, rows * HEIGHT];
  const ids = new Map();
  const use = (drawing, place) => {
    if (!drawing) return '';
    if (!ids.has(drawing)) ids.set(drawing, `p${ids.size.toString(36)}`);
    return `<use href="#${ids.get(drawing)}" ${place}/>`;
  };
  const total = frames.reduce((sum, { seconds }) => sum + seconds, 0);
  const shift = (index) => `transform:translateX(${-index * width}px)`;
  let elapsed = 0;
  const steps = frames.map(({ seconds }, index) => {
    elapsed += seconds;
    return `${((100 * (elapsed - seconds)) / total).toFixed(2)}%{${shift(index)}}`;
  });
  const strip = frames.map((frame, index) => {
    const uses = frame.bands.map(({ top, pieces }) =>
      use(
        pieces.map(({ left, drawing }) => use(drawing, `x="${left * WIDTH}"`)).join(''),
        `y="${top * HEIGHT}"`,
      ),
    );
    return `<g transform="translate(${index * width})">${uses.join('')}</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="monospace" font-size="13.3" shape-rendering="crispEdges">
<style>.b{font-weight:bold}
@keyframes play{${steps.join('')}100%{${shift(frames.length - 1)}}}
@media(prefers-reduced-motion:no-preference){#strip{animation:play ${total.toFixed(1)}s step-end infinite}}</style>
<rect width="${width}" height="${height}" rx="8" fill="${PAPER}"/>
<defs>${Array.from(ids, ([drawing, id]) => `<g id="${id}">${drawing}</g>`).join('\n')}</defs>
<g id="strip" transform="translate(${-still * width})">${strip.join('\n')}</g>
</svg>
`;
}
