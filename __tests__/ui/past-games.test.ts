import fs from 'node:fs';
import { beforeEach, expect, jest, test } from '@jest/globals';
import { App } from '../../src/app/screens/app.js';
import { fileSetup } from '../../src/app/setup/setup.js';
import { codeToSend } from '../../src/core/notation/code.js';
import { bytesOf, DOWN, DrawnGame, ENTER, expectToFit } from '../support/app.js';
import { open } from '../support/friends.js';
import { FIRST_STEPS, gameOf } from '../support/games.js';
import { appIn, talk } from '../support/models.js';
import { Sandbox } from '../support/program.js';

beforeEach(() => void jest.useFakeTimers({ doNotFake: ['setImmediate'] }));

const BURNS = 'b1 b4 c1';
let clock = 1000;

/** Plays each game, given as its keys and its moves, in a run of its own. */
function folderOf(...games) {
  const box = new Sandbox();
  for (const [keys, moves] of games) {
    const { series } = new App(box.home, false, () => clock++);
    const game = series.start(fileSetup({ file: 'game.txt', record: gameOf(FIRST_STEPS, '', keys) }));
    for (const square of moves.split(' ')) game.play(square);
  }
  return box;
}

const usual = () =>
  folderOf(['blue: Ada', 'b1'], ['blue: Bo\nred: Cy', BURNS], ['blue: Di\ncomputer: 3', 'c1']);
const gameIn = (box, options) => new DrawnGame(gameOf(FIRST_STEPS), { box, now: clock, ...options });
const pageIn = (box, options) => gameIn(box, options).press('pastGames');
const namesOn = ({ text }) => [...text.matchAll(/(\w+) -?\d+, /g)].map(([, name]) => name);
const savesIn = (box) => fs.readdirSync(box.path('data/games')).map((name) => box.path(`data/games/${name}`));

test('waiting games come first, and each says who played, when, at which level, and the score', () => {
  const page = pageIn(usual());
  expect(namesOn(page)).toEqual(['Ada', 'Di', 'Bo']);
  expect(page.text).toMatch(/► Ada 3, Red 0.*\n.*unfinished +today \d\d:\d\d/);
  expect(page.text).toMatch(/Di -2, Computer 0 +level 3.*\n.*Computer wins/);
  expect(pageIn(usual(), { now: 1e12 }).text).toMatch(/Computer wins +19\d\d-\d\d-\d\d/);
  // The board beside the list is Ada's without the star that she took, and then a finished game's as it began.
  expect(page.text).not.toContain('★ 3');
  expect(page.type(DOWN).text).toContain('★ 3');
});

test('Enter goes on with a game, after asking if one is under way', () => {
  const page = gameIn(usual()).play('a3').press('pastGames');
  expect(page.text).toMatch(/open now.*► Ada/s);
  expect(page.type(ENTER).text).toContain('Leave this game unfinished?');
  expect(page.press('no').moves).toBe('a3');
  expect(page.type(ENTER).press('yes').record.blue).toBe('Ada');
  expect(page.screens.all.map(({ screen }) => screen)).toEqual(['game']);
});

test('Enter on the open game only returns to it', () => {
  const page = gameIn(new Sandbox()).play('a3');
  const { game } = page.app.series;
  expect(page.press('pastGames', 'putGameAway').text).toContain('not waiting');
  expect(page.type(ENTER).screens.front.screen).toBe('game');
  expect(page.app.series.game).toBe(game);
});

test('a finished game opens by mouse on its result, and does not count again', () => {
  const box = usual();
  const log = () => fs.readFileSync(box.path('data/scores.jsonl'), 'utf8');
  const before = log();
  const page = pageIn(box).click('Bo -2');
  expect(page.text).toContain('► Bo');
  expect(page.click('Bo -2').wait().text).toMatch(/Cy wins.*Rematch/s);
  expect(log()).toBe(before);
});

test('a review comes back to the same game in the list', () => {
  const page = pageIn(usual()).type(bytesOf('end')).press('reviewGame');
  expect(page.text).toContain('move 3 of 3');
  expect(page.press('back').text).toContain('► Bo');
});

test.each(['strict: yes', 'computer: 3'])('a game with %s is not reviewed before its end', (keys) => {
  expect(pageIn(folderOf([keys, 'b1'])).press('reviewGame').text).toContain('not over yet');
});

test('Delete puts a game away, which ends its reminder and keeps it in the list', () => {
  const box = folderOf(['blue: Ada', 'b1']);
  const game = gameIn(box);
  expect(game.text).toContain('is waiting');
  expect(game.press('pastGames', 'putGameAway').text).toMatch(/► Ada.*\n.*put away/);
  expect(game.press('back').text).not.toContain('is waiting');
  expect(pageIn(box).type(ENTER).moves).toBe('b1');
});

test('practice puts nothing away', () => {
  const box = folderOf(['blue: Ada', 'b1']);
  expect(pageIn(box, { practice: true }).press('putGameAway').text).toMatch(
    /unfinished.*Practice changes no/s,
  );
});

test('your move by message is at the top, and an older copy of the game is left out', () => {
  const box = usual();
  for (const moves of ['b1', 'a3']) open(box, codeToSend(gameOf(FIRST_STEPS, moves, 'id: 7\nblue: Eve')));
  expect(savesIn(box)).toHaveLength(5);
  const page = pageIn(box);
  expect(namesOn(page)).toEqual(['Eve', 'Ada', 'Di', 'Bo']);
  expect(page.text).toContain('your move');
  expect(page.type(ENTER).app.series.game).toMatchObject({ isByMessage: true });
  expect(page.moves).toBe('a3');
});

test('a damaged save has its row, and is left as it is', () => {
  const box = usual();
  const file = savesIn(box).find((each) => fs.readFileSync(each, 'utf8').includes('Bo'));
  fs.writeFileSync(file, 'nonsense');
  const page = pageIn(box).type(bytesOf('end')).type(ENTER);
  expect(page.text).toMatch(/Ada 3.*► A damaged game.*cannot be opened/s);
  expect(fs.readFileSync(file, 'utf8')).toBe('nonsense');
});

test('with no games it says so, whatever is pressed', () => {
  const page = pageIn(new Sandbox()).press('choose', 'leap', 'openGame', 'reviewGame', 'putGameAway');
  expect(page.text).toContain('No game has been saved yet.');
  expect(page.offered).not.toContain('openGame');
});

test('only the games in view are read, and the order holds without the scores and the index', () => {
  const box = folderOf(...Array.from({ length: 12 }, (_, at) => [`blue: P${at}`, 'c1']));
  const game = gameIn(box, { columns: 36, rows: 12 });
  const reads = jest.spyOn(fs, 'openSync');
  expectToFit(game.press('pastGames'));
  const read = new Set(reads.mock.calls.map(([file]) => file).filter((file) => savesIn(box).includes(file)));
  reads.mockRestore();
  expect([namesOn(game), read.size]).toEqual([['P11', 'P10', 'P9', 'P8'], 4]);
  expect(namesOn(game.type(bytesOf('wheel-down').repeat(4)))).toEqual(['P7', 'P6', 'P5', 'P4']);
  for (const name of ['scores.jsonl', 'index']) fs.rmSync(box.path(`data/${name}`), { recursive: true });
  expect(namesOn(pageIn(box)).slice(0, 4)).toEqual(['P11', 'P10', 'P9', 'P8']);
});

test.each(['written', 'spoken'])(
  'in %s words, games are opened, reviewed and dropped by number',
  async (voice) => {
    const app = appIn(usual());
    app.series.start(fileSetup({ file: 'game.txt', record: gameOf(FIRST_STEPS) }));
    const typed = ['games', 'resume 9', 'drop 2', 'drop 1', 'review 3', 'back', 'resume 1'];
    const { text } = await talk(app, { screen: 'game' }, typed, { voice });
    expect(text).toMatch(
      /Game 2\W+Di -2, Computer 0\W+level 3.*no such game.*not waiting.*It is put away.*Bo.*Game 1\W+Ada 3, Red 0\W+put away/s,
    );
    expect(app.series.game.record.blue).toBe('Ada');
  },
);

test('the games command names the level', async () => {
  jest.useRealTimers();
  const box = usual();
  expect((await box.run('games')).out).toMatch(/Computer 0 +level 3 +1 move/);
  expect(JSON.parse((await box.run('games --json')).out).map(({ level }) => level)).toEqual([3, null, null]);
});
