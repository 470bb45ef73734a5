// Mines the puzzles and writes their data. Each game's finds are cached, so a run can be stopped and resumed.
import fs from 'node:fs';
import { choose } from './choose.js';
import { type Find, findsInGame } from './find.js';

const GAMES = 20_000;
const CACHE = 'node_modules/.cache/puzzles/finds.jsonl';
const DATA = 'src/core/training/puzzles/data.ts';

const cached = fs.existsSync(CACHE) ? fs.readFileSync(CACHE, 'utf8').split('\n').slice(0, -1) : [];
const games: Find[][] = cached.slice(0, GAMES).map((line) => JSON.parse(line));
while (games.length < GAMES) {
  games.push(findsInGame(games.length));
  fs.appendFileSync(CACHE, `${JSON.stringify(games.at(-1))}\n`);
  if (games.length % 1000 === 0) console.log(`${games.length} of ${GAMES} games`);
}

const { numbered, dailies } = choose(games);
const table = (name: string, finds: readonly Find[]): string => {
  const lines = finds.map(({ code, solution, depth }) => `${code} ${solution} ${depth}\n`);
  return `\nexport const ${name}: string = \`\n${lines.join('')}\`;\n`;
};
fs.writeFileSync(
  DATA,
  `// Written by \`npm run puzzles:mine\`. A line is a game's code, the solution and the depth.
// A puzzle never changes or moves once it is released.
${table('NUMBERED', numbered)}${table('DAILIES', dailies)}`,
);
console.log(`${DATA}: ${numbered.length} numbered puzzles and ${dailies.length} dailies`);
console.log('Now run `npm run puzzles:explain`.');
