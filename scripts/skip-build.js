// Succeeds if `prepare` need not build: npm 10 runs it at every `npx star-duel` in a clone.
import fs from 'node:fs';

const isBuilt = ['cli.js', 'types/index.d.ts'].every((file) => fs.existsSync(`dist/${file}`));
process.exitCode = process.env.npm_command === 'exec' && isBuilt ? 0 : 1;
