// The logs change only when a player does something, and then they agree with the screen.

import fs from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { mondayBoard } from '../../../src/core/scores/standings.js';
import { ScoreLog } from '../../../src/storage/score-log.js';
import { Driven, drivenGame } from '../../support/controllers.js';
import { open, totalsIn } from '../../support/friends.js';
import { gameOf, SHORT } from '../../support/games.js';
import { appIn, filesIn, playAll, talk } from '../../support/models.js';
import { Sandbox } from '../../support/program.js';

const NAMES = 'blue: Ada\nred: Grace';
const DAY = 86_400_000;

afterEach(() => void jest.restoreAllMocks());

const start = (box, keys = NAMES, options = {}) =>
  drivenGame('', '', { app: appIn(box, options), record: gameOf(SHORT, '', keys) });
const pointsIn = (box) => Object.fromEntries(totalsIn(box).map(({ name, points }) => [name, points]));
const rename = (box, name, newName) => new ScoreLog(box.home).edit({ type: 'rename', name, newName }, 0);
const saveIn = (box) => path.join(box.home, 'games', fs.readdirSync(path.join(box.home, 'games'))[0]);

function windowOn(box, id, options = {}) {
  const app = appIn(box, options);
  app.series.start(app.games.load(id));
  return new Driven(app, { screen: 'game' });
}

test("a friend's reply that is pasted into the open game is just their move", () => {
  const ada = start(new Sandbox(), 'blue: Ada').play('b1');
  const grace = open(new Sandbox(), ada.front.game.send());
  playAll(grace, 'd3');
  ada.front.paste(grace.code);
  expect([ada.moves, ada.front.reply]).toEqual(['b1 d3', undefined]);
});

test('a result whose last save failed stays until someone plays on', () => {
  const box = new Sandbox();
  const game = start(box).play('d1');
  jest.spyOn(fs, 'renameSync').mockImplementation(() => {
    throw new Error('no space left on device');
  });
  game.play('d2');
  jest.restoreAllMocks();
  const before = filesIn(box.home);
  const window = windowOn(box, game.record.id);
  window.app.close();
  expect([window.moves, pointsIn(box), filesIn(box.home)]).toEqual(['d1', { Ada: 7, Grace: 2 }, before]);
  window.play('d3');
  expect(pointsIn(box)).toEqual({});
});

describe('a game by message that ended on a Monday, and is undone on Tuesday,', () => {
  function undone() {
    const box = new Sandbox();
    const clock = { now: new Date(2027, 0, 4, 12).getTime() };
    const { game } = start(box, NAMES, { clock }).play('d1').front;
    game.send();
    game.play('d2');
    clock.now += DAY;
    const again = windowOn(box, game.record.id, { clock }).front.game;
    again.undo();
    const bonuses = () =>
      mondayBoard(appIn(box).scores.read(), clock.now)?.standings.map(({ bonus }) => bonus);
    return { again, bonuses };
  }

  test('keeps its day if it ends in the same way', () => {
    const { again, bonuses } = undone();
    again.redo();
    expect(bonuses()).toEqual([100, 100]);
  });

  test('loses it to another ending, and has it back with the first', () => {
    const { again, bonuses } = undone();
    again.resign('blue');
    expect(bonuses()).toBeUndefined();
    again.undo();
    again.play('d2');
    expect(bonuses()).toEqual([100, 100]);
  });
});

test('a window that is behind changes nothing by quitting, even after a rename', async () => {
  const box = new Sandbox();
  const other = start(box, 'blue: Ada\ncomputer: 1').play('a2').settle();
  expect(other.front.game.turn).toBe('blue');
  const app = appIn(box);
  app.series.start(app.games.load(other.record.id));
  let before = {};
  await talk(app, { screen: 'game' }, function* () {
    other.run('resign blue');
    rename(box, 'Ada', 'Eve');
    before = filesIn(box.home);
    yield 'quit';
  });
  app.close();
  expect(filesIn(box.home)).toEqual(before);
  expect(appIn(box).progress.read().ladder.levelRecord(1).lost).toBe(1);
});

test.each(['before', 'after'])('a rename stands if it is made %s the form for names opens', (when) => {
  const box = new Sandbox();
  const game = start(box).play('d1 d2');
  if (when === 'after') game.run('names');
  rename(box, 'Ada', 'Eve');
  if (when === 'before') game.run('names');
  expect(game.run('go').record.blue).toBe('Eve');
  expect(pointsIn(box)).toEqual({ Eve: 7, Grace: 2 });
});

describe('a finished save that is opened with --board', () => {
  function finished() {
    const box = new Sandbox();
    start(box).play('d1 d2');
    return { box, file: saveIn(box) };
  }

  test('refuses the computer, and points to --from-start', async () => {
    const { box, file } = finished();
    expect(await box.run(['--board', file, '--computer', '1'])).toMatchObject({
      status: 1,
      err: expect.stringContaining('--from-start'),
    });
    expect((await box.run(['--board', file, '--computer', '1', '--from-start'])).status).toBe(0);
  });

  test('gives its points to the name on the screen, and stays one game', async () => {
    const { box, file } = finished();
    expect((await box.run(['--board', file, '--blue', 'Lin'])).out).toContain('Lin 7, Grace 2');
    expect([pointsIn(box), box.savedGames().length]).toEqual([{ Lin: 7, Grace: 2 }, 1]);
  });
});

test('a save follows a rename that is made after the scores were deleted', () => {
  const box = new Sandbox();
  start(box, 'blue: Al\nred: Bo').play('d1 d2');
  rename(box, 'Al', 'Alan');
  const { id } = start(box).play('b1').record;
  fs.rmSync(path.join(box.home, 'scores.jsonl'));
  start(box).play('d1 d2');
  rename(box, 'Ada', 'Eve');
  expect(windowOn(box, id).record.blue).toBe('Eve');
});

test("a record against a level is that person's, and follows a rename", () => {
  const box = new Sandbox();
  const lose = (name) => start(box, `blue: ${name}\ncomputer: 1`).run('resign blue').front.people.rivalry;
  for (let game = 0; game < 3; game++) lose('Ada');
  expect(lose('Bob')).toEqual({ won: 0, drawn: 0, lost: 1 });
  rename(box, 'Ada', 'Eve');
  expect(lose('Eve')).toEqual({ won: 0, drawn: 0, lost: 4 });
});

test("of two windows on one game, only one plays the computer's move", () => {
  const box = new Sandbox();
  const first = start(box, 'computer: 1').play('a2').settle();
  const second = windowOn(box, first.record.id);
  first.play('a3');
  // Coming back from the menu is no input to the game.
  second.screens.open({ screen: 'menu' });
  second.screens.back();
  expect(second.settle().record.moves).toHaveLength(2);
  second.run('cursor up');
  first.settle();
  const before = filesIn(box.home);
  expect([second.settle().moves, filesIn(box.home)]).toEqual([first.moves, before]);
  expect(second.front.reply.text).toContain('another window');
});

test('a save that is deleted during play is written again on quitting', () => {
  const box = new Sandbox();
  const game = start(box).play('b1');
  fs.rmSync(saveIn(box));
  game.app.close();
  expect(windowOn(box, game.record.id).moves).toBe('b1');
});
