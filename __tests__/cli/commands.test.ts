import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, jest, test } from '@jest/globals';
import { BLUE_WINS, FIRST_STEPS, positionOf } from '../support/games.js';
import { InProcessSandbox } from '../support/in-process.js';
import { perfectMargin } from '../support/perfect-play.js';
import { PLATFORM_HOME, PROGRAM } from '../support/program.js';

const box = new InProcessSandbox({
  'first.txt': `${FIRST_STEPS}moves: a3 d1`,
  'over.txt': `${FIRST_STEPS}moves: ${BLUE_WINS}`,
  'bad.txt': FIRST_STEPS.replace('#', 'x'),
  'latin.txt': Buffer.from(`title: Caf\xe9\n${FIRST_STEPS}`, 'latin1'),
  'huge.txt': FIRST_STEPS.padEnd(2 ** 20 + 1),
  'far.txt': 'stall-limit: 2\nB . . ./. . . ./. 1 . ./. . . R'.replaceAll('/', '\n'),
  maze: FIRST_STEPS,
});
const jsonLines = ({ out }) =>
  out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test.each([
  ['--size 27', '--size: ', '4 to 26'],
  ['--size eight', '"eight" is not a whole number'],
  ['--stall-limit -1', '--stall-limit'],
  ['--computer expert', 'easy'],
  ['--sise 8', 'Did you mean --size'],
  ['sohw', 'unknown command "sohw"', 'show'],
  ['scores ad Ada 1', 'try add, update, rename or remove'],
  ['scores remove Ada Lovelace', 'too many arguments'],
  ['help sohw', 'unknown command "sohw"'],
  ['--board first.txt --seed 1', 'cannot be used with'],
  ['--resume --blue Ada', 'cannot be used with'],
  ['--resume', 'no unfinished game'],
  ['--board first.txt --stall-limit 5', 'already has moves'],
  ['--blue Ada --red ADA', 'cannot be both Blue and Red'],
  ['--red Ada --computer', 'while the computer plays Red'],
  ['--blue Ada show first.txt', '--blue cannot be used with the command show'],
  ['--seed a\x1b[2J', 'control character'],
  ['--board nowhere', 'no such file or built-in board'],
  ['--board bad.txt', 'bad.txt: line 2, cell 2'],
  ['--save nowhere/game.txt', 'nowhere/game.txt: no such file'],
  ['show latin.txt', 'not UTF-8'],
  ['show huge.txt', '1 MiB'],
  ['show .', 'folder'],
  ['show \x1b[2J.txt', '\\u001b[2J.txt'],
  ['replay', 'no game has been saved'],
])('%j fails in one line', async (args, ...causes) => {
  const { out, err, status } = await box.run(args);
  expect([status, out, err]).toEqual([1, '', expect.stringMatching(/^star-duel: [ -~]+\n$/)]);
  for (const cause of causes) expect(err).toContain(cause);
});

test.each([
  ['help scores add', 'Usage: star-duel scores add'],
  ['--no-color scores --ascii', 'The Best Ever'],
  ['generate --seed 1 -o -', 'seed: 1'],
])('%s prints %j', async (args, text) => {
  expect(await box.run(args)).toMatchObject({ status: 0, out: expect.stringContaining(text) });
});

test('an older Node is told which version it needs', async () => {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '18.20.0' }); import("${pathToFileURL(PROGRAM)}");`;
  expect(await box.execute(process.execPath, ['-e', pretend])).toMatchObject({
    status: 1,
    err: 'star-duel needs Node 20 or later; this is Node 18.20.0.\n',
  });
});

describe('show', () => {
  test('--json gives a line for each file, and reads on past a bad one', async () => {
    const result = await box.run('show --json first.txt bad.txt over.txt');
    expect(result.status).toBe(1);
    expect(jsonLines(result)).toEqual([
      {
        file: 'first.txt',
        size: 4,
        turn: 'blue',
        scores: { blue: 5, red: 4 },
        pieces: { blue: 'a3', red: 'd1' },
        legalMoves: ['a1', 'a2', 'a4', 'b3', 'c3', 'd3'],
        result: null,
        grid: ['. 3 -5 R', '. # . .', 'B . 1 .', '. . . .'].map((row) => row.split(' ')),
      },
      { file: 'bad.txt', error: expect.stringContaining('line 2') },
      expect.objectContaining({ turn: null, legalMoves: [], result: { winner: 'blue', reason: 'stars' } }),
    ]);
  });

  test('warns of stars too far for the stall limit', async () => {
    expect(await box.run('show far.txt')).toMatchObject({
      status: 0,
      err: expect.stringContaining('too far'),
    });
  });

  test('takes each built-in board, unless a file has its name', async () => {
    const listed = (await box.run('boards')).out
      .trim()
      .split('\n')
      .map((line) => line.split(/ +|x(?=\d)/));
    const shown = jsonLines(await box.run(['show', '--json', ...listed.map(([name]) => name)]));
    expect(listed.length).toBeGreaterThanOrEqual(6);
    expect(shown.map(({ size }) => size)).toEqual(
      listed.map(([name, size]) => (name === 'maze' ? 4 : Number(size))),
    );
  });
});

test('generate names its seed, which gives the same board again', async () => {
  const { out } = await box.run('generate --size 5');
  const [, seed] = /^seed: (\d{5})$/m.exec(out);
  expect((await box.run(`--size 5 generate --seed ${seed}`)).out).toBe(out);
  expect(out.match(/^[^:\n]+$/gm)).toHaveLength(5);
});

test('hint gives a move for each file, and none for a finished game', async () => {
  expect(jsonLines(await box.run('hint --json first.txt over.txt'))).toMatchObject([
    {
      file: 'first.txt',
      move: expect.stringMatching(/^[a-d][1-4]$/),
      depth: expect.any(Number),
      nodes: expect.any(Number),
    },
    { file: 'over.txt', move: null },
  ]);
  expect((await box.run('hint first.txt')).out).toMatch(/Blue to move. Hint: ...*Blue can force a win/);
});

test('review tells the mistakes and who is winning, and names the turning move', async () => {
  const { out } = await box.run('review over.txt');
  expect(out.match(/^\d\. (Blue|Red) /gm)).toHaveLength(6);
  expect(out).toMatch(
    /^2\. Red plays d1, which costs 10 points and the game\. With best play from here, Blue wins by 3\.\n {3}Spoil: .*Red loses by 3 +Red wins by 7.*The game turned on move 2.*Red gave away 10/ms,
  );
  const [{ moves, turningMove }] = jsonLines(await box.run('review over.txt --json'));
  expect(moves[turningMove - 1]).toEqual({
    side: 'red',
    move: BLUE_WINS.split(' ')[turningMove - 1],
    best: 'd3',
    mark: 'blunder',
    loss: 10,
    cost: 10,
    before: 'red',
    after: 'blue',
    why: {
      text: 'Spoil: d1 takes more now, but Blue could take the 5 on a3; d3 gets there first.',
      squares: ['a3'],
      lines: { played: ['d1', 'a1', 'd3', 'a3', 'c3'], better: ['d3', 'a1', 'a3', 'a4', 'd3', 'd4', 'd1'] },
      turns: 4,
    },
  });
  expect(moves.filter(({ mark, cost, why }) => Boolean(mark || cost) !== Boolean(why))).toEqual([]);
});

test('solve gives the outcome of each file, and of each move if asked', async () => {
  const [open, over] = jsonLines(await box.run('solve --json --moves first.txt over.txt'));
  expect(Object.keys(open).join(' ')).toBe('file outcome move nodes milliseconds moves');
  expect(open.moves).toContainEqual({ move: open.move, outcome: 'blue' });
  expect(over).toMatchObject({ outcome: 'blue', move: null, moves: [] });
  // A millisecond passes at each look at the clock, so that any machine gets equally far.
  let now = 0;
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => ++now);
  const { out, err } = await box.run('solve first.txt galaxy --time 300');
  clock.mockRestore();
  expect([out, err]).toEqual([
    expect.stringMatching(/Blue can force a win. Play .*Not solved in the time/s),
    '',
  ]);
});

test('solve --margin says by how much', async () => {
  const margin = perfectMargin(positionOf(FIRST_STEPS, '', 'stall-limit: 4'));
  const other = new InProcessSandbox({
    'first.txt': `stall-limit: 4\n${FIRST_STEPS}`,
    'resigned.txt': `resigned: red\n${FIRST_STEPS}`,
  });
  const [open, resigned] = jsonLines(await other.run('solve --json --margin --moves first.txt resigned.txt'));
  expect([open.margin, resigned.margin]).toEqual([margin, null]);
  expect(open.moves).toContainEqual({ move: open.move, outcome: 'blue', margin });
  expect((await other.run('solve --margin first.txt')).out).toContain(
    `With best play, Blue wins by ${margin}.`,
  );
});

test('games lists the saved games as JSON', async () => {
  const other = new InProcessSandbox({ 'first.txt': FIRST_STEPS });
  expect(jsonLines(await other.run('games --json'))).toEqual([[]]);
  await other.run('--board first.txt --blue Ada', BLUE_WINS);
  expect(JSON.parse((await other.run('games --json')).out)).toMatchObject([
    {
      size: 4,
      names: { blue: 'Ada', red: null },
      scores: { blue: 8, red: 5 },
      moves: 6,
      result: { winner: 'blue' },
    },
  ]);
});

test('a piped replay prints the last game move by move', async () => {
  const other = new InProcessSandbox({ 'first.txt': FIRST_STEPS });
  await other.run('--board first.txt', 'a3 d1');
  expect((await other.run('replay')).out).toMatch(
    /1\. Blue moves a1 to a3.*2\. Red moves d4 to d1.*Blue to move/s,
  );
});

test("with no STAR_DUEL_HOME the data goes to the platform's folder", async () => {
  const other = new InProcessSandbox();
  await other.run('scores add Ada 1', '', { STAR_DUEL_HOME: '', XDG_DATA_HOME: '' });
  expect(fs.readdirSync(other.path(PLATFORM_HOME))).toEqual(['scores.jsonl']);
});
