import { expect, test } from '@jest/globals';
import { BLUE_WINS, FIRST_STEPS } from '../support/games.js';
import { InProcessSandbox } from '../support/in-process.js';
import { posixTest } from '../support/posix.js';

const DUEL = '--board first.txt --blue Ada --red Grace';
const sandbox = () => new InProcessSandbox({ 'first.txt': FIRST_STEPS });

test('a resignation is saved, counted, listed and shown', async () => {
  const box = sandbox();
  expect((await box.run(`${DUEL} --save game.txt`, 'a3 d1 resign')).out).toContain(
    'Grace wins: Ada resigned. Ada 5, Grace 4.',
  );
  expect(JSON.parse((await box.run('show --json game.txt')).out)).toMatchObject({
    turn: null,
    legalMoves: [],
    result: { winner: 'red', reason: 'resigned' },
  });
  expect(JSON.parse((await box.run('hint --json game.txt')).out)).toMatchObject({ move: null });
  expect(JSON.parse((await box.run('solve --json game.txt')).out)).toMatchObject({
    outcome: 'red',
    move: null,
  });
  expect((await box.run('games')).out).toContain('Grace wins');
  expect((await box.run('--resume')).err).toContain('no unfinished game');
  expect(JSON.parse((await box.run('scores --wins --json')).out)[0]).toEqual({
    name: 'Grace',
    score: 4,
    won: 1,
    drawn: 0,
    lost: 0,
  });
});

test('a strict game stays strict after a resume, with its head start', async () => {
  const box = sandbox();
  await box.run(`${DUEL} --strict --head-start red:2`, 'a3');
  const { out } = await box.run('--resume', 'undo hint review');
  expect(out.match(/no hints and no undo/g)).toHaveLength(4);
  expect(out).toContain('Grace to move. Ada 5, Grace 2.');
});

test('finish is offered once, and plays a game out that then counts', async () => {
  const box = sandbox();
  const { out } = await box.run(`${DUEL} --head-start blue:10`, 'a3 d3 a1 finish');
  expect(out.match(/Ada cannot be caught.*Type finish/g)).toHaveLength(1);
  expect(out).toMatch(
    /Ada wins: the last star is taken.*Played out from 15 to 0.*Games tonight: Ada 1, Grace 0/s,
  );
  expect((await box.run(DUEL, 'finish')).err).toContain('either side can still win');
});

test('the tally runs through a rematch', async () => {
  const { out } = await sandbox().run(DUEL, `${BLUE_WINS} rematch d1`);
  expect(out).toMatch(
    /Ada 1, Grace 0\..*Games tonight: Grace 0, Ada 2\..*Star Duel tonight: Grace v Ada\. Duels 0–1/s,
  );
});

posixTest('a row, a column and the threats are told in words', async () => {
  const { out, err } = await sandbox().shell(
    "printf 'row 1\\ncolumn B\\nrow 2\\nthreats\\nrow 5\\n' | star-duel --board first.txt",
  );
  expect(out).toContain(
    'Row 1: a1 Blue, b1 star +3, c1 mine -5, d1 star +4.\nColumn b: b1 star +3, b2 wall.\nRow 2: b2 wall.',
  );
  expect(out).toContain('Red, on d4, could take:\nd1: +4 (star +4 on d1)');
  expect(err).toContain('there is no row "5"; they go from 1 to 4');
});

test.each([
  ['--head-start red:100', 'from 1 to 99'],
  ['--head-start 10', 'such as red:10'],
  ['--head-start green:1', 'blue or red'],
  ['--resume --strict', 'cannot be used with'],
])('%s is refused', async (args, cause) => {
  expect(await sandbox().run(args)).toMatchObject({ status: 1, err: expect.stringContaining(cause) });
});

test('a game by message stays one saved game on each machine, and counts on both', async () => {
  const [ada, grace] = [sandbox(), sandbox()];
  let code = (await ada.run('share first.txt')).out.trim();
  for (const [index, square] of BLUE_WINS.split(' ').entries()) {
    const names = index < 2 ? '--blue Ada --red Grace' : '';
    [, code] = /Send your friend: (.*)/.exec(
      (await [ada, grace][index % 2].run(`--board ${code} ${names}`, square)).out,
    );
  }
  await ada.run(`--board ${code}`);
  for (const box of [ada, grace]) {
    expect([box.savedGames().length, await box.scores()]).toEqual([
      1,
      expect.objectContaining({ Ada: 8, Grace: 5 }),
    ]);
  }
});

test('a game handed to the computer at its end is no unaided win', async () => {
  const box = new InProcessSandbox({ 'late.txt': `${FIRST_STEPS}moves: b1 d1 a1 d3 a3 d4` });
  expect((await box.run('--board late.txt --computer hard', 'c3 ladder')).out).toContain(
    'Level 7: 1 won, 0 drawn, 0 lost. ',
  );
});

posixTest(
  'a position is tried in plain mode, and the saved game and the scores stay as they were',
  async () => {
    const box = sandbox();
    const { out } = await box.shell(
      `printf 'd1\\ntry 1\\nb1\\nundo\\nopponent\\na3\\nresign\\nback\\n' | star-duel ${DUEL}`,
    );
    expect(out).toMatch(
      /A trial.*Computer moves.*Ada v Grace.*Grace resigned.*leave the trial.*Grace wins: Ada burnt/s,
    );
    expect([box.savedGames(), await box.scores()]).toEqual([
      [expect.stringMatching(/moves: d1\n$/)],
      expect.objectContaining({ Ada: 0 }),
    ]);
  },
);
