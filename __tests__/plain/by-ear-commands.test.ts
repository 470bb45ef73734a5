import { expect, test } from '@jest/globals';
import { topScoreSentences } from '../../src/plain/scores-by-ear.js';
import { InProcessSandbox } from '../support/in-process.js';
import { posixTest } from '../support/posix.js';

const BOARD = 'B . . 4\n3 # # .\n# # # .\n# # # R\n';
const CODE = /sd\d-/;
const byEar = (box, args, input) => box.run(`${args} --screen-reader`, input).then(({ out }) => out);

test('the way back to a game is by ear too, and no code is left unasked', async () => {
  const out = await byEar(new InProcessSandbox({ 'b.txt': BOARD }), '--board b.txt', 'b1');
  expect(out).toMatch(/Go on with it: star-duel --resume --screen-reader\n$/);
  expect(out).not.toMatch(CODE);
});

test('a game by message leaves the command for its code, or the code if nothing is saved', async () => {
  const { out: code } = await new InProcessSandbox().run('--seed 1 --blue Lin', 'b1 share');
  const sent = /sd\d-\w+/.exec(code)[0];
  const box = new InProcessSandbox();
  const out = await byEar(box, `--board ${sent}`, 'h7');
  expect(out).not.toMatch(CODE);
  expect(out).toMatch(/For the code to send: star-duel share\n$/);
  expect(await byEar(new InProcessSandbox(), `--board ${sent} --practice`, 'h7')).toMatch(
    /Send your friend: sd\d-/,
  );
});

test('a daily says its date in words, and leaves no picture', async () => {
  const box = new InProcessSandbox();
  const daily = 'daily --date 2026-03-02';
  const moves = [];
  let out = '';
  while (!out.includes('Solved!')) {
    const hints = await byEar(box, `${daily} --practice`, [...moves, 'hint', 'hint', 'hint'].join(' '));
    moves.push(/move to (\w+)/.exec(hints)[1]);
    out = await byEar(box, daily, moves.join(' '));
  }
  expect(out).toContain('Monday 2 March 2026');
  expect(out).not.toMatch(/⭐|Your turn/);
});

test('review starts with where the game turned, and all with that and the result', async () => {
  const box = new InProcessSandbox({ 'b.txt': BOARD });
  await box.run('--board b.txt', 'a2 d1');
  expect(await byEar(box, 'review')).toMatch(/^The game turned on move 1.*Type .*all or quit\.\n$/s);
  expect(await byEar(box, 'review', 'all')).toMatch(
    /quit\.\nThe game turned.*\nBlue gave away 8.*\nRed wins.*\nWith best play from the start, Blue wins by 7\.\n1\. Blue plays a2/,
  );
  expect(JSON.parse(await byEar(box, 'review --json')).turningMove).toBe(1);
});

test('scores are sentences, and no more than fit in a window', async () => {
  expect(await byEar(new InProcessSandbox(), 'scores')).toBe(
    'The legend: The Best Ever, 1,000,000 points.\n',
  );
  const standings = Array.from({ length: 30 }, (_, at) => ({ rank: at + 1, name: 'Ada', score: 1, won: 0 }));
  expect(topScoreSentences(standings).slice(14)).toEqual([
    '15th: Ada, 1 point, 0 won.',
    'And 15 more, which --plain lists.',
  ]);
  expect(topScoreSentences([])).toEqual(['Nobody is on the board.']);
});

posixTest('edit gives its verdict with no grid', async () => {
  const { out } = await new InProcessSandbox({ 'b.txt': BOARD }).run('edit b.txt --screen-reader', '', {
    EDITOR: 'true',
  });
  expect(out).toMatch(/Perfect play: Blue wins\.\nPlay it: star-duel --board b.txt --screen-reader\n$/);
  expect(out).not.toMatch(/^ +a +b +c/m);
});
