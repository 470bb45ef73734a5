import { describe, expect } from '@jest/globals';
import { BLUE_WINS, FIRST_STEPS } from '../../support/games.js';
import { posixTest } from '../../support/posix.js';
import { Sandbox } from '../../support/program.js';
import { faceOf } from '../../support/screen-text.js';
import { KEYS, Terminal } from '../../support/terminal.js';

const { up, down, left, right, escape: esc } = KEYS;
const sandbox = () =>
  new Sandbox({ 'first.txt': FIRST_STEPS, 'over.txt': `${FIRST_STEPS}moves: ${BLUE_WINS}` });
/** `BLUE_WINS` in arrows, hjkl, Caps Lock, Enter and Space. */
const BY_KEYS = [`${right}\r`, `${up}${up}${up}\r`, 'h ', 'JJ\r', `${down}j\r`, `${left}\r`];

posixTest('a whole game by keys, with names for the high-score board and a rematch', async () => {
  const box = sandbox();
  const game = await Terminal.game(box, '--board first.txt');
  for (const [index, keys] of BY_KEYS.slice(0, -1).entries())
    await game.type(keys, new RegExp(`${index + 1}\\. [BR] `));
  await game.type(BY_KEYS.at(-1), 'For the high scores');
  await game.type('Ada👩‍👩‍👧\x7fé\b\r', '► Red');
  await game.type('\x1b[200~小明\r\x1b[201~', '小明');
  await game.type('\r', 'Rematch');
  expect(game.text).toMatch(/Ada wins, 8 to 5.*Ada is now 1st.*小明 2nd.*小明 needs to win/s);
  expect(await box.scores()).toMatchObject({ Ada: 8, 小明: 5 });
  await game.type('m', '小明 to move');
  await game.type('Q');
  expect(await game.exited).toBe(0);
});

posixTest('a whole game by mouse', async () => {
  const game = await Terminal.game(sandbox(), '--board first.txt --blue Ada');
  await game.type(game.report('a3', 35), 'makes 5');
  for (const [index, square] of BLUE_WINS.split(' ').entries())
    await game.click(square, index < 5 ? new RegExp(`${index + 1}\\. [BR] .. → ${square}`) : 'Skip');
  await game.click('Skip', 'Rematch');
  await game.click('Quit');
  expect(await game.exited).toBe(0);
  expect(game.text).toContain('Ada wins: the last star is taken. Ada 8, Red 5.\nPlay this board again');
});

posixTest('keys and clicks that arrive together, or in pieces, are handled in order', async () => {
  const game = await Terminal.game(sandbox(), '--board first.txt --practice');
  const click = game.report('a1');
  await game.type(BY_KEYS[0] + BY_KEYS[1] + click.slice(0, 5), '2. R d4 → d1');
  await game.type(`${click.slice(5)}${game.report('d3')}\x1b[`, '4. R d1 → d3');
  await game.type(`B${down}\r${left}\r`, 'Blue wins');
});

posixTest('the wheel, other buttons, unknown sequences and a paste play nothing', async () => {
  const game = await Terminal.game(sandbox(), '--board first.txt');
  await game.type(down, 'a1 → a2');
  const buttons = [1, 2, 64, 65].map((button) => game.report('a3', button)).join('');
  await game.type(`${buttons}\x1b[1;5X\x1b[200~\r q\x1b[201~`);
  await game.type(down, 'a1 → a3');
  expect(game.text).not.toContain('1. B');
});

posixTest('the computer answers from its thread, and undo goes back to the person', async () => {
  const game = await Terminal.game(sandbox(), '--board first.txt --computer hard');
  await game.type('t', /Hint: a3\. Same way, better stop: /);
  await game.type('\r', '2. R d4');
  await game.type('u', /Took back a1 to .. and d4 to/);
  expect(game.text).not.toContain('1. B');
});

posixTest('a game killed on the screen is resumed from the menu', async () => {
  const box = sandbox();
  const first = await Terminal.game(box, '--board first.txt --blue Ada');
  await first.type(BY_KEYS[0], 'Ada takes 3');
  first.child.kill('SIGKILL');
  const second = await Terminal.game(box, '');
  expect(second.text).toContain('An unfinished game is waiting (Ada v Red, 1 move)');
  await second.type(esc, 'Past games');
  await second.type(`${right}${down}\r`, '1 of 1');
  await second.type('\r', 'Ada takes 3');
});

posixTest('replay steps both ways and names the turning move', async () => {
  const replay = await Terminal.game(sandbox(), 'replay over.txt');
  await replay.sees('The game turned on move');
  await replay.type(right + right, 'd1 costs 10 points and the game');
  await replay.type(left, 'move 1 of 6');
  await replay.type('\x1b[F', 'Blue wins');
});

posixTest('through every resize the game is kept, the cursor is in view and clicks land', async () => {
  const game = await Terminal.game(sandbox(), '--size 26 --seed 1 --no-color');
  // A spare key cuts the slide short.
  await game.type(`${down}\r9`, 'Red to move');
  const first = game.text;
  await game.resize(20, 5);
  expect(game.text).toMatch(/too small\s+Needs 36×12/);
  for (const [columns, rows] of [
    [36, 12],
    [500, 150],
    [61, 17],
    [140, 40],
  ]) {
    await game.resize(columns, rows);
    expect(game.text.match(/Star Duel/g)).toHaveLength(1);
    expect(faceOf(game.lines, 'z26')).toContain('(R)');
    await game.click('z25', /Blue to move/);
    await game.type('u', 'Took back z26 to z25');
  }
  await game.resize(80, 24);
  const [undo, redo, unusedKey] = 'ur9';
  await game.type(undo + redo + unusedKey, 'Red to move');
  await game.sees(first);
});

describe('for any player', () => {
  const firstFrame = async (args, env) => {
    const game = await Terminal.game(sandbox(), `--board first.txt ${args}`, { env });
    return game.raw;
  };

  posixTest('CI and DEV change nothing', async () => {
    const [usual, ...others] = await Promise.all(
      [{}, { CI: 'true' }, { DEV: 'true' }].map((env) => firstFrame('', env)),
    );
    expect(others).toEqual([usual, usual]);
  });

  posixTest.each([
    ['true colour', '', { COLORTERM: 'truecolor' }, /\[48;2;/],
    ['256 colours', '', {}, /\[48;5;/],
    ['16 colours', '', { TERM: 'xterm' }, /\[44m/],
  ])('a terminal with %s gets them', async (_, args, env, code) => {
    expect(await firstFrame(args, env)).toMatch(code);
  });

  posixTest.each([
    ['--no-color', {}],
    ['', { NO_COLOR: '1', FORCE_COLOR: '3' }],
  ])('%s %j draws no colour', async (args, env) => {
    expect(await firstFrame(args, env)).not.toMatch(/\[[\d;]+m/);
  });

  posixTest('--no-mouse leaves the mouse alone, and --ascii sends only ASCII', async () => {
    const frame = await firstFrame('--no-mouse --ascii');
    expect(frame).not.toMatch(/\?100\dh/);
    expect(Buffer.byteLength(frame)).toBe(frame.length);
  });

  posixTest.each([
    ['', { TERM: 'dumb' }],
    ['--plain', {}],
  ])('%s %j is plain mode, which asks again after a mistake', async (args, env) => {
    const game = await Terminal.game(sandbox(), `--board first.txt ${args}`, { env });
    await game.type('b2\r', 'Illegal move b2');
    await game.type('a3\rquit\r', 'Blue has 5');
    expect(await game.exited).toBe(0);
    expect(game.raw).not.toContain('\x1b');
  });
});

posixTest('INK_SCREEN_READER plays by ear, with no control codes', async () => {
  const game = Terminal.program(sandbox(), '--board first.txt', { env: { INK_SCREEN_READER: 'true' } });
  await game.sees('Type a square, moves, stars or help.');
  await game.type('a3\rquit\r', 'Blue to a3, takes 5.');
  expect({ status: await game.exited, hasCodes: game.raw.includes('\x1b') }).toEqual({
    status: 0,
    hasCodes: false,
  });
});

posixTest(
  'a code that is wider than the window is wrapped by the terminal, so that it is selected as one word',
  async () => {
    const box = sandbox();
    const game = await Terminal.game(box, '--size 16 --seed 1 --no-color');
    await game.type('x', 'sd1-');
    const { active } = game.emulator.buffer;
    const first = game.lines.findIndex((line) => line.startsWith('sd1-'));
    let rows = 1;
    while (active.getLine(first + rows).isWrapped) rows++;
    box.write('board.txt', (await box.run('generate --size 16 --seed 1')).out);
    expect(rows).toBeGreaterThan(1);
    expect(`${game.lines.slice(first, first + rows).join('')}\n`).toBe(
      (await box.run('share board.txt')).out,
    );
  },
);

posixTest('plain mode asks a person before a burn', async () => {
  const game = await Terminal.game(sandbox(), '--board first.txt --plain');
  await game.type('d1\r', 'Burn on the mine at c1?');
  await game.type('\r', 'Cancelled');
  await game.type('d1\ryes\r', 'Red wins');
});

posixTest('a board is edited and saved, and a draft survives a kill', async () => {
  const box = sandbox();
  const first = await Terminal.game(box, 'edit first.txt');
  await first.type(`${right}1`, 'unsaved');
  first.child.kill('SIGKILL');
  await first.exited;
  const second = await Terminal.game(box, 'edit first.txt');
  await second.type('s', 'Saved to first.txt');
  expect(box.read('first.txt')).toMatch(/^B +1 /);
});

posixTest(
  "a second editor leaves a running editor's draft alone, and gets it once that window has closed",
  async () => {
    const box = sandbox();
    const first = await Terminal.game(box, 'edit first.txt');
    await first.type(`${right}1`, 'unsaved');
    const second = await Terminal.game(box, 'edit first.txt');
    await second.type('q');
    await second.exited;
    expect(second.raw).not.toContain('draft');
    first.child.kill('SIGHUP');
    await first.exited;
    await (await Terminal.game(box, 'edit first.txt')).sees('draft is back');
  },
);
