import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { Arcade } from '../../../src/app/app.js';
import { fileSetup } from '../../../src/app/play/setup.js';
import { waysBack } from '../../../src/cli/farewell.js';
import { OutputFile } from '../../../src/storage/game-files.js';
import { BLUE_WINS, FIRST_STEPS, gameOf } from '../../support/games.js';
import { Sandbox } from '../../support/program.js';

function arcadeIn(box, copy) {
  const arcade = new Arcade(box.home, false, () => 0);
  arcade.sit(fileSetup({ file: 'first.txt', record: gameOf(FIRST_STEPS, '', 'blue: Ada') }, false), { copy });
  return arcade;
}

function playAll(arcade, moves) {
  for (const square of moves.split(' ')) arcade.sitting.match.play(square);
}

test.each(['leave', 'rematch'])('what could not be kept is tried again on %s', async (leave) => {
  const box = new Sandbox({ data: 'in the way' });
  const arcade = arcadeIn(box);
  playAll(arcade, BLUE_WINS);
  expect(arcade.warnings.all).toHaveLength(2);
  fs.rmSync(box.home);
  arcade.sitting[leave]();
  expect([arcade.warnings.all, box.savedGames()]).toEqual([[], [expect.stringContaining(BLUE_WINS)]]);
  expect((await box.scores()).Ada).toBe(8);
});

test('a result that could not be counted waits in the saved game', async () => {
  const box = new Sandbox({ 'data/scores.jsonl/in the way': '' });
  const arcade = arcadeIn(box);
  playAll(arcade, BLUE_WINS);
  expect(waysBack(arcade)[0]).toMatch(/^Count it later: .*--resume, then redo$/);
  fs.rmSync(box.path('data/scores.jsonl'), { recursive: true });
  await box.run('--resume', 'redo');
  expect((await box.scores()).Ada).toBe(8);
});

test('a copy does not replace what someone puts there meanwhile, even if it was forced', () => {
  const box = new Sandbox({ 'copy.txt': 'old notes' });
  const arcade = arcadeIn(box, new OutputFile(box.path('copy.txt'), undefined, true));
  playAll(arcade, 'b1');
  box.write('copy.txt', 'new notes');
  playAll(arcade, 'd1');
  expect([box.read('copy.txt'), arcade.warnings.all]).toEqual([
    'new notes',
    [expect.stringContaining('something else')],
  ]);
});

test('a second ending is known to be one, but a name given at the end is not', () => {
  const arcade = arcadeIn(new Sandbox());
  playAll(arcade, 'd1');
  arcade.sitting.match.name('red', 'Grace');
  expect(arcade.scorekeeper.wasRepeat).toBe(false);
  arcade.sitting.match.undo();
  playAll(arcade, BLUE_WINS);
  expect(arcade.scorekeeper.wasRepeat).toBe(true);
});

test("a game's id takes its date from the arcade's clock", () => {
  const arcade = new Arcade(new Sandbox().home, true, () => new Date(2001, 1, 3, 12).getTime());
  arcade.sit(fileSetup({ file: 'first.txt', record: gameOf(FIRST_STEPS) }, false));
  playAll(arcade, 'b1');
  expect(arcade.sitting.match.record.id).toMatch(/^2001-02-03-/);
});
