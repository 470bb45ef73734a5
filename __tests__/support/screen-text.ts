import stringWidth from 'string-width';

function placeOf(lines, text) {
  const y = lines.findIndex((line) => line.includes(text));
  if (y < 0) throw new Error(`"${text}" is not in:\n${lines.join('\n')}`);
  return { x: stringWidth(lines[y].slice(0, lines[y].indexOf(text))), y };
}

/** Finds a square as a player does: under its letter, beside its number. */
function placeOfSquare(lines, square) {
  const top = lines.findIndex((line) => /^[ ◀<]+[a-z] {4,}[a-z] {4,}[a-z]/.test(line));
  const x = lines[top]?.search(new RegExp(`(?<= )${square[0]}(?= |$)`));
  const y = lines.findIndex(
    (line, row) => row > top && /^ *(\d+)(?![\d.])/.exec(line)?.[1] === square.slice(1),
  );
  if (top < 0 || x < 0 || y < 0) throw new Error(`${square} is not in:\n${lines.join('\n')}`);
  return { x, y };
}

/** The five characters in the middle of a square. */
export function faceOf(lines, square) {
  const { x, y } = placeOfSquare(lines, square);
  return lines[y].padEnd(x + 3).slice(x - 2, x + 3);
}

/** What a terminal sends for a button on a square or a text. 0 is a click, and 35 is hovering. */
export function mouseReport(lines, target, button = 0) {
  const { x, y } = /^[a-z]\d+$/.test(target) ? placeOfSquare(lines, target) : placeOf(lines, target);
  const report = `\x1b[<${button};${x + 1};${y + 1}`;
  return button < 3 ? `${report}M${report}m` : `${report}M`;
}
