// Bundles the program, so that an install is small and a start is quick.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { libraryBundle, programBundle } from './bundle-options.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function notice(folder) {
  const { name, version } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const file = fs.readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  // A package that ships without its licence needs a copy here, or the build fails.
  const source = file ? path.join(folder, file) : path.join('scripts/licences', `${name}.txt`);
  const text = fs.readFileSync(source, 'utf8').trim();
  return `${name} ${version}\n\n${text}\n`;
}

for (const old of fs.existsSync('dist') ? fs.readdirSync('dist') : []) {
  if (old !== 'types') fs.rmSync(path.join('dist', old), { recursive: true });
}

const results = await Promise.all([
  build({ ...libraryBundle, entryPoints: { index: 'src/index.ts', worker: 'src/app/background/worker.ts' } }),
  build({ ...programBundle, entryPoints: { cli: 'src/cli/main.ts' } }),
]);

const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const packages = new Set(inputs.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
fs.writeFileSync(
  'dist/THIRD-PARTY-NOTICES.txt',
  [...packages]
    .sort()
    .map(notice)
    .join(`\n${'-'.repeat(78)}\n\n`),
);
