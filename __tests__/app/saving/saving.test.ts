import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { problemWith } from '../../../src/app/base/sentences.js';
import { App } from '../../../src/app/screens/app.js';
import { farewell } from '../../../src/cli/farewell.js';
import { parseSeed } from '../../../src/core/boards/seed.js';
import { asNote } from '../../../src/core/notation/values.js';
import { writeRecord } from '../../../src/core/notation/write.js';
import { parseName } from '../../../src/core/scores/names.js';
import { Autosave } from '../../../src/storage/autosave.js';
import { FileError } from '../../../src/storage/files.js';
import { OutputFile, textToSave } from '../../../src/storage/game-files.js';
import { SavedGames } from '../../../src/storage/saved-games.js';
import { BLUE_WINS, FIRST_STEPS, gameOf } from '../../support/games.js';
import { appIn, playAll, startGame } from '../../support/models.js';
import { Sandbox } from '../../support/program.js';

function adasGame(box, copy) {
  const app = appIn(box);
  return { app, game: startGame(app, 'blue: Ada', copy) };
}

test.each(['leave', 'rematch'])('what could not be kept is tried again on %s', async (leave) => {
  const box = new Sandbox({ data: 'in the way' });
  const { app, game } = adasGame(box);
  playAll(game, BLUE_WINS);
  expect(app.warnings.all).toHaveLength(2);
  fs.rmSync(box.home);
  app.series[leave]();
  expect([app.warnings.all, box.savedGames()]).toEqual([[], [expect.stringContaining(BLUE_WINS)]]);
  expect((await box.scores()).Ada).toBe(8);
});

test('a result that could not be counted waits in the saved game', async () => {
  const box = new Sandbox({ 'data/scores.jsonl/in the way': '' });
  const { app, game } = adasGame(box);
  playAll(game, BLUE_WINS);
  expect(farewell(app, game, true)[0]).toMatch(/^Count it later: .*--resume, then redo$/);
  fs.rmSync(box.path('data/scores.jsonl'), { recursive: true });
  await box.run('--resume', 'redo');
  expect((await box.scores()).Ada).toBe(8);
});

test('a copy does not replace what someone puts there meanwhile, even if it was forced', () => {
  const box = new Sandbox({ 'copy.txt': 'old notes' });
  const { app, game } = adasGame(box, new OutputFile(box.path('copy.txt'), undefined, true));
  playAll(game, 'b1');
  box.write('copy.txt', 'new notes');
  playAll(game, 'd1');
  expect([box.read('copy.txt'), app.warnings.all]).toEqual([
    'new notes',
    [expect.stringContaining('something else')],
  ]);
});

test("a game's id takes its date from the app's clock", () => {
  const app = new App(new Sandbox().home, true, () => new Date(2001, 1, 3, 12).getTime());
  const game = startGame(app);
  playAll(game, 'b1');
  expect(game.record.id).toMatch(/^2001-02-03-/);
});

test('a game that would not open again is not written over its save', () => {
  const box = new Sandbox();
  const record = gameOf(FIRST_STEPS, 'b1', 'id: x\nblue: Ada\nred: Grace');
  const autosave = new Autosave(new SavedGames(box.home, () => {}), 'x');
  autosave.write(record, {}, 0);
  const copy = new OutputFile(box.path('copy.txt'), 'x', false);
  for (const spoilt of [{ blue: 'Grace' }, { undone: record.moves }]) {
    expect(() => autosave.write({ ...record, ...spoilt }, {}, 0)).toThrow(FileError);
    expect(() => copy.write({ ...record, ...spoilt })).toThrow(FileError);
  }
  expect([box.savedGames(), fs.existsSync(copy.file)]).toEqual([
    [expect.stringContaining(writeRecord(record))],
    false,
  ]);
});

test('any name, title and seed that the game accepts can be saved', () => {
  const piece = fc.constantFrom(
    ...'"\'`#/:,;|\\*-> B1é明👍\u200b\ufeff\u00a0',
    '```',
    '//',
    'sd1-',
    '\u0301',
  );
  const text = fc.string({ unit: piece, minLength: 1, maxLength: 6 });
  const check = (name, title) => {
    fc.pre(problemWith(() => parseName(name) + parseSeed(title)) === undefined);
    const typed = { blue: parseName(name), title: asNote(title), seed: parseSeed(title), id: 'x' };
    expect(() => textToSave({ ...gameOf(FIRST_STEPS, 'b1'), ...typed })).not.toThrow();
  };
  fc.assert(fc.property(text, text, check), { seed: 1, numRuns: 1500 });
});

test('a save with one name on both sides opens, without the second', () => {
  const box = new Sandbox({
    'data/games/game-x.txt': `id: x\nblue: Grace\nred: Grace\n${FIRST_STEPS}moves: a3`,
  });
  expect(appIn(box).games.otherGames().toResume.record).toMatchObject({ blue: 'Grace', red: undefined });
});
