import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { App } from '../../../src/app/app.js';
import { fileSetup } from '../../../src/app/play/setup.js';
import { OutputFile } from '../../../src/storage/game-files.js';
import { BLUE_WINS, FIRST_STEPS, gameOf } from '../../support/games.js';
import { Sandbox } from '../../support/program.js';

function appIn(box, copy) {
  const app = new App(box.home, false, () => 0);
  app.sit(fileSetup({ file: 'first.txt', record: gameOf(FIRST_STEPS, '', 'blue: Ada') }, false), { copy });
  return app;
}

function playAll(app, moves) {
  for (const square of moves.split(' ')) app.sitting.match.play(square);
}

test.each(['leave', 'rematch'])('what could not be kept is tried again on %s', async (leave) => {
  const box = new Sandbox({ data: 'in the way' });
  const app = appIn(box);
  playAll(app, BLUE_WINS);
  expect(app.warnings.all).toHaveLength(2);
  fs.rmSync(box.home);
  app.sitting[leave]();
  expect([app.warnings.all, box.savedGames()]).toEqual([[], [expect.stringContaining(BLUE_WINS)]]);
  expect((await box.scores()).Ada).toBe(8);
});

test('a result that could not be counted waits in the saved game', async () => {
  const box = new Sandbox({ 'data/scores.jsonl/in the way': '' });
  const app = appIn(box);
  playAll(app, BLUE_WINS);
  expect(waysBack(app)[0]).toMatch(/^Count it later: .*--resume, then redo$/);
  fs.rmSync(box.path('data/scores.jsonl'), { recursive: true });
  await box.run('--resume', 'redo');
  expect((await box.scores()).Ada).toBe(8);
});

test('a copy does not replace what someone puts there meanwhile, even if it was forced', () => {
  const box = new Sandbox({ 'copy.txt': 'old notes' });
  const app = appIn(box, new OutputFile(box.path('copy.txt'), undefined, true));
  playAll(app, 'b1');
  box.write('copy.txt', 'new notes');
  playAll(app, 'd1');
  expect([box.read('copy.txt'), app.warnings.all]).toEqual([
    'new notes',
    [expect.stringContaining('something else')],
  ]);
});

test('a second ending is known to be one, but a name given at the end is not', () => {
  const app = appIn(new Sandbox());
  playAll(app, 'd1');
  app.sitting.match.name('red', 'Grace');
  expect(app.scores.wasRepeat).toBe(false);
  app.sitting.match.undo();
  playAll(app, BLUE_WINS);
  expect(app.scores.wasRepeat).toBe(true);
});

test("a game's id takes its date from the app's clock", () => {
  const app = new App(new Sandbox().home, true, () => new Date(2001, 1, 3, 12).getTime());
  app.sit(fileSetup({ file: 'first.txt', record: gameOf(FIRST_STEPS) }, false));
  playAll(app, 'b1');
  expect(app.sitting.match.record.id).toMatch(/^2001-02-03-/);
});
