import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { readCode, writeCode } from '../../src/core/notation/code.js';
import { FIRST_STEPS, gameOf } from '../support/games.js';
import { InProcessSandbox } from '../support/in-process.js';
import { posixTest } from '../support/posix.js';
import { ROOT } from '../support/program.js';
import { Terminal } from '../support/terminal.js';

const sandbox = (files) =>
  new InProcessSandbox({ 'game.txt': `blue: علی\n${FIRST_STEPS}moves: a3`, ...files });

posixTest('a code is one line, and goes on with the game on another machine', async () => {
  const { out: code } = await sandbox().shell('star-duel share - < game.txt');
  expect(code).toMatch(/^sd4-\w+\n$/);
  expect((await new InProcessSandbox().run(['--board', code], 'd1')).out).toContain('علی 5, Red 4');
  const { err } = await new InProcessSandbox().run(['show', code.slice(2), code.slice(0, -2)]);
  expect(err).toMatch(/^(.*the code is cut or mistyped.*\n){2}$/);
});

posixTest('with no terminal, a game from standard input is shown', async () => {
  const { out, status } = await sandbox().shell('star-duel --board - < game.txt');
  expect([status, out]).toEqual([0, expect.stringContaining('Red to move')]);
});

posixTest('the way back to a generated board keeps its rules', async () => {
  const { out } = await new InProcessSandbox().shell(
    "(star-duel generate --size 4 --seed 2; echo 'head-start: red 3'; echo 'strict: yes') | star-duel --board -",
  );
  expect(out).toContain('again: star-duel --size 4 --seed 2 --head-start red:3 --strict\n');
});

posixTest('boards lists those in a data folder that a relative XDG_DATA_HOME does not move', async () => {
  const folders = ['.local/share', 'Library/Application Support'];
  const box = sandbox(
    Object.fromEntries(folders.map((each) => [`${each}/star-duel/boards/mine.txt`, FIRST_STEPS])),
  );
  const { out } = await box.run('boards', '', { STAR_DUEL_HOME: '', XDG_DATA_HOME: 'elsewhere' });
  expect(out).toMatch(/^mine +4x4 +Your own/m);
});

test('replay passes over a damaged save', async () => {
  const box = sandbox({ 'data/games/game-1.txt': `${FIRST_STEPS}moves: a3`, 'data/games/game-2.txt': 'B ?' });
  expect(await box.run('replay')).toMatchObject({
    status: 0,
    out: expect.stringContaining('a1 to a3'),
    err: expect.stringContaining('game-2.txt'),
  });
});

posixTest("a right-to-left name is closed on a terminal, and never in a pipe or a file's name", async () => {
  const box = sandbox({ 'דן.txt': `blue: علی\n${FIRST_STEPS}` });
  const terminal = Terminal.program(box, 'show דן.txt');
  await terminal.exited;
  expect(terminal.raw).toMatch(/^דן\.txt: .*علی\u200e 0, Red 0/s);
  expect((await box.run('show דן.txt')).out).not.toContain('\u200e');
});

test('every bundled package has the text of its licence', () => {
  const notices = fs.readFileSync(`${ROOT}/dist/THIRD-PARTY-NOTICES.txt`, 'utf8').split(/^-{78}$/m);
  expect(notices.filter((notice) => !/copyright.*permission/is.test(notice))).toEqual([]);
});

test('share --anonymous leaves out the names, and a file that holds a code is opened as the code', async () => {
  const box = sandbox();
  const [named, anonymous] = await Promise.all(
    ['share game.txt', 'share game.txt --anonymous'].map((args) => box.run(args)),
  );
  expect(anonymous.out).toBe(`${writeCode(gameOf(FIRST_STEPS, 'a3'))}\n`);
  box.write('message.txt', `Send your friend: ${named.out}`);
  const { out } = await box.run('--board message.txt', 'd1');
  expect(out).toMatch(/Last move: علی moves a1 to a3.*\nSend your friend: sd4-\w+\n$/s);
  expect((await box.run('--board message.txt')).out).toMatch(
    /^That code is an older one.*Last move: Red moves/s,
  );
  expect(box.savedGames()).toHaveLength(1);
});

posixTest('with two games going, the farewell and games give the command that opens each', async () => {
  const box = sandbox({ 'other.txt': `blue: Lin\n${FIRST_STEPS}moves: b1` });
  const codes = await Promise.all(
    ['game.txt', 'other.txt'].map(async (file) => (await box.run(['share', file])).out),
  );
  for (const code of codes) await box.run(['--board', code]);
  const [, command] = /Go on with it: (.*)\n$/.exec((await box.run(['--board', codes[0]])).out);
  expect((await box.run('games')).out).toMatch(
    new RegExp(`your move .*against Lin.*against علی.*: ${command}\n$`, 's'),
  );
  expect((await box.shell(command, 'd1')).out).toContain('علی 5, Red 4');
  expect(JSON.parse((await box.run('games --json')).out)).toMatchObject([
    { names: { blue: 'علی' }, yourMove: false, id: command.split(' ').at(-1) },
    { names: { blue: 'Lin' }, yourMove: true },
  ]);
  expect(box.savedGames()).toHaveLength(2);
  expect(await box.run('--resume nothing')).toMatchObject({
    status: 1,
    err: expect.stringContaining('no saved game has the id'),
  });
});

test("--computer beside a friend's code leaves their game as it is", async () => {
  const box = sandbox();
  const { out: code } = await box.run('share game.txt');
  await box.run(['--board', code]);
  const [before] = box.savedGames();
  expect((await box.run(['--board', code, '--computer', '1'])).out).toContain('Computer moves');
  expect(box.savedGames()).toContain(before);
  expect((await box.run('games')).out).toContain('It is your move');
});

test("share makes the side that has just moved one's own, and keeps a board's title", async () => {
  const box = sandbox({ 'den.txt': `title: The den\n${FIRST_STEPS}` });
  await box.run('--board den.txt', 'a3');
  await box.run('share');
  await box.run('--resume', 'd1');
  expect(readCode((await box.run('share')).out).sender).toBe('blue');
  expect(readCode((await box.run('share den.txt')).out).title).toBe('The den');
});

test('a code opens from a chat whose lines begin with names', async () => {
  const code = writeCode(gameOf(FIRST_STEPS, 'a3'));
  const box = new InProcessSandbox({ 'chat.txt': `Ada: your move\nAda: ${code}\n` });
  expect((await box.run('share chat.txt --anonymous')).out).toBe(`${code}\n`);
});
