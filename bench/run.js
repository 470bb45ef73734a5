// Bundles the benchmarks as the program is bundled, and runs them: all, or the groups named.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { programBundle } from '../scripts/bundle-options.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
await build({
  ...programBundle,
  entryPoints: ['bench/main.ts', 'bench/bare-app.tsx', 'bench/bare-grid.tsx'],
  outdir: 'node_modules/.cache/bench',
  external: ['@lydell/node-pty'],
  splitting: false,
  jsx: 'automatic',
});
await import('../node_modules/.cache/bench/main.js');
