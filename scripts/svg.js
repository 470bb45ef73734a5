// A terminal's cells as SVG.
const [WIDTH, HEIGHT] = [8, 16];
const [PAPER, INK] = ['#16161e', '#dddddd'];
/** The top and the height of the part of a cell that each block character fills. */
const BLOCKS = { '█': [0, 1], '▀': [0, 0.5], '▄': [0.5, 0.5] };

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
    return { x, text: cell.getChars().trim(), ink, paper, isBold: cell.isBold() !== 0 };
  });
}

/** One path for each colour. */
function shapesOf(boxes) {
  const paths = new Map();
  boxes.forEach(({ x, colour, top, height }, index) => {
    const continues = (other, at) =>
      other?.x === at && other.colour === colour && other.top === top && other.height === height;
    if (continues(boxes[index - 1], x - 1)) return;
    let length = 1;
    while (continues(boxes[index + length], x + length)) length++;
    const box = `M${x * WIDTH} ${top * HEIGHT}h${length * WIDTH}v${height * HEIGHT}H${x * WIDTH}z`;
    paths.set(colour, (paths.get(colour) ?? '') + box);
  });
  return Array.from(paths, ([colour, path]) => `<path fill="${colour}" d="${path}"/>`).join('');
}

/** Each word starts in its own column, whatever the reader's font. */
function lettersOf(cells) {
  const words = [];
  for (const cell of cells) {
    const word = words.at(-1);
    const goesOn =
      word && word.x + word.text.length === cell.x && word.ink === cell.ink && word.isBold === cell.isBold;
    if (goesOn) word.text += cell.text;
    else words.push({ ...cell });
  }
  const draw = ({ x, ink, isBold, text }) =>
    `<text x="${x * WIDTH}" y="12" fill="${ink}"${isBold ? ' font-weight="bold"' : ''}>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</text>`;
  return words.map(draw).join('');
}

export function rowsOf(terminal) {
  return Array.from({ length: terminal.rows }, (_, row) => {
    const cells = cellsOf(terminal.buffer.active.getLine(row));
    const papers = cells
      .filter(({ paper }) => paper)
      .map(({ x, paper }) => ({ x, colour: paper, top: 0, height: 1 }));
    const blocks = cells
      .filter(({ text }) => BLOCKS[text])
      .map(({ x, ink, text }) => ({ x, colour: ink, top: BLOCKS[text][0], height: BLOCKS[text][1] }));
    return shapesOf(papers) + shapesOf(blocks) + lettersOf(cells.filter(({ text }) => text && !BLOCKS[text]));
  });
}

/** The frames lie side by side on a strip that steps past. A row that recurs is drawn once. */
export function animation(frames, still, columns) {
  const [width, height] = [columns * WIDTH, frames[0].rows.length * HEIGHT];
  const rows = [...new Set(frames.flatMap((frame) => frame.rows))];
  const total = frames.reduce((sum, { seconds }) => sum + seconds, 0);
  const shift = (index) => `transform:translateX(${-index * width}px)`;
  let elapsed = 0;
  const steps = frames.map(({ seconds }, index) => {
    elapsed += seconds;
    return `${((100 * (elapsed - seconds)) / total).toFixed(2)}%{${shift(index)}}`;
  });
  const strip = frames.map((frame, index) => {
    const uses = frame.rows.map((row, y) =>
      row ? `<use href="#r${rows.indexOf(row)}" y="${y * HEIGHT}"/>` : '',
    );
    return `<g transform="translate(${index * width})">${uses.join('')}</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="monospace" font-size="13.3" shape-rendering="crispEdges">
<style>@keyframes play{${steps.join('')}100%{${shift(frames.length - 1)}}}
@media(prefers-reduced-motion:no-preference){#strip{animation:play ${total.toFixed(1)}s step-end infinite}}</style>
<rect width="${width}" height="${height}" rx="8" fill="${PAPER}"/>
<defs>${rows.map((row, index) => `<g id="r${index}">${row}</g>`).join('\n')}</defs>
<g id="strip" transform="translate(${-still * width})">${strip.join('\n')}</g>
</svg>
`;
}
