import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { PROGRAM } from './processes.js';

const { values, positionals } = parseArgs({
  options: { against: { type: 'string' } },
  allowPositionals: true,
});

export const groupsAskedFor: readonly string[] = positionals;

/** The program of another built clone, whose first frame and keys are timed beside this one's. */
export const otherProgram =
  values.against && path.resolve(process.env.INIT_CWD ?? '', values.against, PROGRAM);

if (otherProgram && !fs.existsSync(path.join(otherProgram, '../../dist/cli.js'))) {
  console.error(`${values.against} is not a built clone.`);
  process.exit(1);
}
