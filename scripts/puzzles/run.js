// Bundles one of the scripts beside this, `mine`, `explain`, `prove` or `sample`, and runs it.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { libraryBundle } from '../bundle-options.js';

const name = process.argv[2];
process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
await build({
  ...libraryBundle,
  entryPoints: [`scripts/puzzles/${name}.ts`],
  packages: 'external',
  outdir: 'node_modules/.cache/puzzles',
  outExtension: { '.js': '.mjs' },
});
await import(`../../node_modules/.cache/puzzles/${name}.mjs`);
