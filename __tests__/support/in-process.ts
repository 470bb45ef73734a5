import { PassThrough, Readable } from 'node:stream';
import '../../src/cli/commands/app-commands.js';
import '../../src/cli/commands/file-commands.js';
import '../../src/cli/commands/scores.js';
import { runProgram } from '../../src/cli/program.js';
import { linesOf, Sandbox, wordsOf } from './program.js';

class Exit extends Error {}

/** Each run borrows the process, so they take turns. */
let lastRun = Promise.resolve();

/**
 * Runs the command line in the test's own process, since starting another takes ten times as long as most commands.
 * What needs a process still gets one: a shell, a terminal, standard input as a file, or another environment.
 */
export class InProcessSandbox extends Sandbox {
  usualOptions = this.env.NODE_OPTIONS;

  run(args, input = '', env = undefined) {
    const words = wordsOf(args);
    if (env || words.includes('-') || this.env.TZ !== 'UTC' || this.env.NODE_OPTIONS !== this.usualOptions)
      return super.run(args, input, env);
    const run = lastRun.then(() => this.runHere(words, input));
    lastRun = run.catch(() => {});
    return run;
  }

  async runHere(words, input) {
    const result = { out: '', err: '', signal: null };
    const outputTo = (name) =>
      Object.assign(new PassThrough(), {
        write(text) {
          result[name] += text;
          return true;
        },
      });
    const borrowed = {
      env: { ...this.env },
      stdin: Readable.from([linesOf(input)], { objectMode: false }),
      stdout: outputTo('out'),
      stderr: outputTo('err'),
      exitCode: 0,
      exit(status) {
        process.exitCode = status;
        throw new Exit();
      },
    };
    const [folder, now] = [process.cwd(), Date.now];
    const owned = Object.getOwnPropertyDescriptors(process);
    for (const [name, value] of Object.entries(borrowed))
      Object.defineProperty(process, name, { value, writable: true, configurable: true });
    Date.now = () => Date.parse(borrowed.env.TEST_NOW);
    process.chdir(this.folder);
    try {
      await runProgram(words).catch((error) => (error instanceof Exit ? undefined : Promise.reject(error)));
      return { ...result, status: process.exitCode };
    } finally {
      process.chdir(folder);
      Date.now = now;
      for (const name of Object.keys(borrowed)) Object.defineProperty(process, name, owned[name]);
    }
  }
}
