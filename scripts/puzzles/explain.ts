// Finds the lines that explain each shipped puzzle, and writes their data. The puzzles are left as they are.
import fs from 'node:fs';
import { findLines } from '../../src/core/training/puzzles/find-lines.js';
import { type Shipped, shippedDailies, shippedNumbered } from './shipped.js';

const DATA = 'src/core/training/puzzles/line-data.ts';

function table(name: string, puzzles: readonly Shipped[]): string {
  const rows = puzzles.map(({ puzzle }) => {
    const { winning, tempting, fault } = findLines(puzzle);
    return `${winning.join()} ${tempting.join()} ${fault}\n`;
  });
  console.log(`${DATA}: ${rows.length} rows in ${name}`);
  return `\nexport const ${name}: string = \`\n${rows.join('')}\`;\n`;
}

fs.writeFileSync(
  DATA,
  `// Written by \`node scripts/puzzles/run.js explain\`, in the order of data.ts.
// A row is the winning line, the tempting line, and what the tempting move does.
${table('NUMBERED_LINES', shippedNumbered())}${table('DAILY_LINES', shippedDailies())}`,
);
