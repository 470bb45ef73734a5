// Finds the lines that explain each shipped puzzle, and writes their data. The puzzles are left as they are.
import fs from 'node:fs';
import { findLines } from '../../src/core/training/puzzles/find-lines.js';
import { type Shipped, shippedDailies, shippedNumbered } from './shipped.js';

const DATA = 'src/core/training/puzzles/line-data.ts';
/** For each move of a line: more than a player could be kept waiting for. */
const NODES = 50_000;

function table(name: string, puzzles: readonly Shipped[]): string {
  const rows = puzzles.map(({ puzzle }) => {
    const { better, worse, fault } = findLines(puzzle, NODES);
    return `${better.join()} ${worse.join()} ${fault}\n`;
  });
  console.log(`${DATA}: ${rows.length} rows in ${name}`);
  return `\nexport const ${name}: string = \`\n${rows.join('')}\`;\n`;
}

fs.writeFileSync(
  DATA,
  `// Written by \`node scripts/puzzles/run.js explain\`, in the order of data.ts.
// A row is best play after the solution, best play after the tempting move, and what the tempting move does.
${table('NUMBERED_LINES', shippedNumbered())}${table('DAILY_LINES', shippedDailies())}`,
);
