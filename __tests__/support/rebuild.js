import { execFileSync } from 'node:child_process';

/** Runs before each round of `npm run test:watch`, since many tests start the built program. */
export default function rebuild() {
  execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' });
}
