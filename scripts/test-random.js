// Runs the random player for longer. An npm script has no way to set a variable that every shell takes.
import { spawnSync } from 'node:child_process';

const JEST = ['--experimental-vm-modules', '--no-warnings', 'node_modules/jest/bin/jest.js'];

const { status } = spawnSync(process.execPath, [...JEST, 'random-player', ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { RANDOM_RUNS: '300', NODE_ENV: 'development', ...process.env },
});
process.exitCode = status ?? 1;
