import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { readRecord } from '../../src/core/notation/read.js';
import { allTimeStandings } from '../../src/core/scores/standings.js';
import { ScoreLog } from '../../src/storage/score-log.js';
import { BLUE_WINS, FIRST_STEPS } from '../support/games.js';
import { InProcessSandbox } from '../support/in-process.js';
import { appIn, startGame, talk } from '../support/models.js';
import { posixTest } from '../support/posix.js';
import { ROOT, requireOption, Sandbox } from '../support/program.js';

const DUEL = '--board first.txt --blue Ada --red Grace';
const LOG = 'data/scores.jsonl';
const sandbox = (files) => new Sandbox({ 'first.txt': FIRST_STEPS, ...files });
const inProcess = (files) => new InProcessSandbox({ 'first.txt': FIRST_STEPS, ...files });
const times = (count, start) => Promise.all(Array.from({ length: count }, start));
const movesOf = (text) => readRecord(text).moves.map(({ to }) => to);
const added = (name, points) => `{"format":1,"type":"add","name":"${name}","points":${points},"at":0}\n`;

describe('at the same moment', () => {
  test('twenty games and twenty edits all count', async () => {
    const box = sandbox({ [LOG]: added('Alan', 0) });
    const runs = await Promise.all([
      times(20, () => box.run(DUEL, BLUE_WINS)),
      times(20, () => box.run('scores update Alan 1')),
    ]);
    expect(runs.flat().filter(({ status, err }) => status !== 0 || err !== '')).toEqual([]);
    expect(await box.scores()).toMatchObject({ Ada: 160, Grace: 100, Alan: 20 });
    expect(box.savedGames()).toHaveLength(20);
  });

  test('of ten that add one name, exactly one succeeds', async () => {
    const box = sandbox();
    const statuses = (await times(10, (_, points) => box.run(`scores add Ada ${points}`))).map(
      ({ status }) => status,
    );
    expect(statuses.toSorted()).toEqual([0, ...Array(9).fill(1)]);
    expect((await box.scores()).Ada).toBe(statuses.indexOf(0));
  });
});

/** As `--resume` does or, with no saved game, a new start. It runs in this process, since starting one is slow. */
function playOn(box, moves) {
  const app = appIn(box);
  const save = app.games.saves.lastUnfinished();
  if (box.savedGames().length === 0) startGame(app, 'blue: Ada\nred: Grace');
  else if (save) app.series.start(app.games.setupOf(save));
  else return undefined;
  return talk(app, { screen: 'game' }, moves, { interactive: false });
}

const winner = (name, score) => ({ name, score, won: 1, drawn: 0, lost: 0 });
const loser = (name) => ({ name, score: 0, won: 0, drawn: 0, lost: 1 });

posixTest.each([
  ['a3 d1 c3 b1', [winner('Ada', 6), loser('Grace')]],
  ['d1', [loser('Ada'), winner('Grace', 0)]],
])('in %s, kill -9 at each change to the disk costs at most the move being made', async (game, players) => {
  const moves = game.split(' ');
  const survivors = new Set();
  let killed = true;
  for (let change = 1; killed; change++) {
    const box = sandbox({ [LOG]: added('Alan', 7) });
    const env = {
      NODE_OPTIONS: `${box.env.NODE_OPTIONS} ${requireOption(`${ROOT}/__tests__/support/kill.cjs`)}`,
      KILL_AT: change,
    };
    const { out, signal } = await box.run(DUEL, moves.join(' '), env);
    killed = signal === 'SIGKILL';
    const [file] = box.savedGames();
    const saved = file ? movesOf(file) : [];
    expect(saved).toEqual(moves.slice(0, saved.length));
    expect(saved.length).toBeGreaterThanOrEqual(out.match(/ moves /g)?.length ?? 0);
    survivors.add(saved.length);

    await playOn(box, moves.slice(saved.length));
    expect(allTimeStandings(new ScoreLog(box.home).read().ledger, 0)).toMatchObject([
      { name: 'The Best Ever' },
      { name: 'Alan', score: 7 },
      ...players,
    ]);
    expect(box.savedGames().map(movesOf)).toEqual([moves]);
  }
  expect([...survivors]).toEqual([...moves.keys(), moves.length]);
});

describe('play goes on, and says what was not kept', () => {
  posixTest('on a full disk, where what was there stays whole', async () => {
    const box = sandbox({ [LOG]: added('Alan', 7) });
    await box.run(`${DUEL} --save copy.txt`, 'b1 d1');
    const contents = () => [
      box.read(LOG),
      box.read('copy.txt'),
      box.savedGames(),
      fs.readdirSync(box.path('data/games')),
    ];
    const before = contents();
    // With no room allowed, every write to a file fails as it does on a full disk.
    const { out, err, status } = await box.shell(
      'ulimit -f 0; star-duel --resume --save copy.txt',
      'a1 d3 a3 c3',
    );
    expect([status, out]).toEqual([0, expect.stringContaining('Ada wins')]);
    expect(err).toMatch(/The copy was not saved.*The game was not saved.*The result was not counted/s);
    expect(contents()).toEqual(before);
  });

  posixTest('on a disk with room for only a part of the file', async () => {
    const box = sandbox({
      'first.txt': `${FIRST_STEPS}moves: ${'a2 d3 a1 d4 '.repeat(100)}\nstall-limit: 0`,
    });
    await box.run(`${DUEL} --save copy.txt`, 'b1');
    const before = box.read('copy.txt');
    const { err } = await box.shell('ulimit -f 1; star-duel --resume --save copy.txt', 'd1');
    expect(err).toContain('The copy was not saved');
    expect(box.read('copy.txt')).toBe(before);
  });

  test('when the data folder cannot be made', async () => {
    const box = sandbox({ data: 'in the way' });
    const { out, err, status } = await box.run(DUEL, BLUE_WINS);
    expect([status, out]).toEqual([0, expect.stringContaining('Ada wins')]);
    expect(err).toMatch(/^.*The game was not saved.*\n.*The result was not counted.*\n$/);
    expect(box.read('data')).toBe('in the way');
  });
});

describe('a score file that is', () => {
  const [alan, edsger] = [added('Alan', 7), added('Edsger', 3)];

  test.each([
    ['cut off', alan + edsger + alan.slice(0, 30)],
    ['damaged in a line', `${alan}\0\0\0{"type":\n${edsger}`],
    ['damaged across a line end', `${alan.trim()}\0\0${edsger}`],
    ['not all UTF-8', Buffer.from(alan + added('Zo\xeb', 1) + edsger, 'latin1')],
    ['well-formed but wrong', `${alan}null\n${added('Zoe', '"1"')}${added('\\u001b[2J', 1)}${edsger}`],
  ])('%s is named, kept, read and added to', async (_, content) => {
    const box = inProcess({ [LOG]: content });
    const warning = expect.stringMatching(/^star-duel: warning: The score file is damaged.*scores\.jsonl\n$/);
    expect((await box.run(DUEL, BLUE_WINS)).err).toEqual(warning);
    expect(await box.run('scores')).toMatchObject({ status: 0, err: warning });
    expect(await box.scores()).toEqual({ 'The Best Ever': 1_000_000, Alan: 7, Edsger: 3, Ada: 8, Grace: 5 });
    expect(fs.readFileSync(box.path(LOG)).indexOf(content)).toBe(0);
  });

  test('saved again by a Windows editor reads the same', async () => {
    const box = inProcess({ [LOG]: `\ufeff\n${alan}\n${edsger}`.replaceAll('\n', '\r\n') });
    expect(await box.run('scores')).toMatchObject({ err: '', out: expect.stringMatching(/Alan.*Edsger/s) });
  });

  test('of a newer format is left untouched', async () => {
    const content = `${alan}{"format":3}\n`;
    const box = inProcess({ [LOG]: content });
    const newer = expect.stringContaining('format 3 is newer');
    expect(await box.run(DUEL, BLUE_WINS)).toMatchObject({ status: 0, err: newer });
    expect(await box.run('scores add Ada 1')).toMatchObject({ status: 1, err: newer });
    expect(box.read(LOG)).toBe(content);
  });
});
