// Finds the reason of each shipped puzzle, and writes its evidence and its idea. The puzzles are left as they are.
// The words are made from the evidence when they are needed, so a new wording needs no new run.
import fs from 'node:fs';
import { columnsOf, movesIn } from '../../src/core/computer/reasons/columns.js';
import type { Reason } from '../../src/core/computer/reasons/reason.js';
import { searchReason } from './search-reason.js';
import { type Shipped, shippedDailies, shippedNumbered } from './shipped.js';

const FOLDER = 'src/core/training/puzzles';
const HEADING = '// Written by `npm run puzzles:explain`, in the order of data.ts.';
const IDEAS_IN_A_ROW = 10;

type Proved = Reason & Required<Pick<Reason, 'margins'>>;

/** Its lines are cut to its columns, which keeps the data small. */
function findReason({ name, puzzle }: Shipped): Proved {
  const reason = searchReason(puzzle);
  if (!reason?.margins) throw new Error(`the margins of ${name} are not proved`);
  const { better, worse } = columnsOf(reason);
  const [ours, theirs] = [better, worse].map((column) => movesIn(column).map(({ to }) => to));
  return { ...reason, lines: { better: ours, worse: theirs }, margins: reason.margins };
}

function writeEvidence({ lines, margins }: Proved): string {
  return [lines.better.join(), lines.worse.join(), margins.better, margins.worse].join(' ');
}

function table(name: string, rows: string): string {
  return `\nexport const ${name}: string = \`\n${rows}\n\`;\n`;
}

const [numbered, dailies] = [shippedNumbered(), shippedDailies()].map((puzzles) => puzzles.map(findReason));
const evidenceOf = (reasons: readonly Proved[]): string => reasons.map(writeEvidence).join('\n');
fs.writeFileSync(
  `${FOLDER}/evidence-data.ts`,
  `${HEADING} A row is the better line, the worse line and their margins.
${table('NUMBERED_EVIDENCE', evidenceOf(numbered))}${table('DAILY_EVIDENCE', evidenceOf(dailies))}`,
);
const ideas = numbered.map(({ idea = '-' }, index) => idea + ((index + 1) % IDEAS_IN_A_ROW ? ' ' : '\n'));
fs.writeFileSync(`${FOLDER}/idea-data.ts`, `${HEADING}\n${table('NUMBERED_IDEAS', ideas.join('').trim())}`);
console.log(`${FOLDER}: the reasons of ${numbered.length} puzzles and ${dailies.length} dailies`);
