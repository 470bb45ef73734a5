import { describe, expect } from '@jest/globals';
import { posixTest } from '../support/posix.js';
import { Sandbox } from '../support/program.js';
import { Terminal } from '../support/terminal.js';

const LOSE_FOLDER = 'mkdir gone; cd gone; rmdir ../gone';

describe('in a folder that has been deleted', () => {
  posixTest('a game is played against the computer, whose thread starts too', async () => {
    const box = new Sandbox();
    const shell = await Terminal.shell(box);
    await shell.type(`${LOSE_FOLDER}; star-duel --board lesson --computer-side blue --computer easy\r`);
    await shell.sees(/Computer (takes|plays)/);
    await shell.type('q', /ready>\s*$/);
    expect(box.savedGames()).toHaveLength(1);
  });

  posixTest('a command that needs no folder works', async () => {
    const result = await new Sandbox().shell(`${LOSE_FOLDER}; star-duel scores add Ada 1`);
    expect(result).toMatchObject({ status: 0, err: '', out: expect.stringContaining('Ada') });
  });

  posixTest.each([
    ['star-duel generate -o board.txt', 'board.txt: no such file or directory'],
    ['STAR_DUEL_HOME=data star-duel scores', 'the working folder has been deleted'],
  ])('%s is refused in one line', async (command, cause) => {
    const result = await new Sandbox().shell(`${LOSE_FOLDER}; ${command}`);
    expect(result).toMatchObject({ status: 1, err: `star-duel: ${cause}\n` });
  });
});

posixTest.each([
  ['is missing', 'delete Intl.Segmenter;', 1],
  // With small ICU the first use ends the process, and no handler runs.
  ['ends the process', 'Intl.Segmenter.prototype.segment = () => process.reallyExit(70);', 70],
])('where Intl.Segmenter %s, the terminal is never borrowed', async (_, fault, status) => {
  const box = new Sandbox();
  box.preload(fault);
  const terminal = Terminal.program(box, '--board lesson');
  expect(await terminal.exited).toBe(status);
  expect(terminal.raw).not.toContain('\x1b');
});
