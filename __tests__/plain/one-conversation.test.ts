// A line that is refused, cancelled or only asks to be told something changes nothing.

import { expect, test } from '@jest/globals';
import { fileSetup } from '../../src/app/setup/setup.js';
import { LESSON_COURSE } from '../../src/app/training/courses.js';
import { farewell } from '../../src/cli/farewell.js';
import { codeToSend } from '../../src/core/notation/code.js';
import { noticeMessages } from '../../src/ui/screens/play/notice-messages.js';
import { createTheme } from '../../src/ui/theme.js';
import { open } from '../support/friends.js';
import { gameOf } from '../support/games.js';
import { appIn, playAll, talk } from '../support/models.js';
import { Sandbox } from '../support/program.js';

const BOARD = 'B 3 . 4/. . . ./5 . 1 ./. 2 . R';
const codeOf = (moves) => codeToSend(gameOf(BOARD, moves, 'id: 7'));

function game(typed, app = appIn(), style = {}) {
  app.series.start(fileSetup({ file: 'game.txt', record: gameOf(BOARD) }));
  return talk(app, { screen: 'game' }, typed, style);
}

test.each(['help', 'moves', 'scores', '', 'Sent from my phone'])(
  '%j leaves the question about a code open, and saves no second game',
  async (line) => {
    const box = new Sandbox();
    const { replies } = await game(function* ({ screens }) {
      yield 'b1';
      const opening = screens.app.series.game.send();
      for (const square of ['b4', 'd1']) {
        const friend = open(new Sandbox(), opening);
        playAll(friend, square);
        yield friend.code;
      }
      yield line;
    }, appIn(box));
    expect(replies[3]).toMatch(/Is it from the same friend\? Type yes or no\.$/);
    expect(replies[4]).toMatch(/.\n.*Is it from the same friend\? Type yes or no\.$/);
    expect(box.savedGames()).toHaveLength(1);
  },
);

test.each([[['level 99']], [['new', 'no']], [['level 1', '']], [['resume']]])(
  '%j leaves a trial as it was',
  async (lines) => {
    const { replies } = await game(['b1', 'b4', 'try 2', ...lines, 'back']);
    expect(replies.at(-2)).toMatch(/\nRed to move\. Computer 3, Red 0\.$/);
    expect(replies.at(-1)).toContain('Blue to move. Blue 3, Red 2.');
  },
);

test('a new game that is agreed to closes the trial', async () => {
  const { replies } = await game(['b1', 'b4', 'try 2', 'new', 'yes', 'opponent']);
  expect(replies.at(-1)).toContain('Unknown square or command');
});

test('the question about names comes back after a review, and the game counts', async () => {
  const app = appIn();
  const { replies } = await game(['b1', 'resign red', 'review', 'back', 'Ada', 'Grace'], app);
  expect(replies[4]).toMatch(/Blue, type your name.*$/);
  expect(app.scores.read().find('Ada')).toMatchObject({ points: 3, won: 1 });
});

test.each([true, false])(
  'a game against a level can be started from a lesson, with a game behind it: %s',
  async (hasGame) => {
    const app = appIn();
    const style = { voice: 'spoken' };
    if (hasGame) await game(['lessons', 'level 1'], app, style);
    else await talk(app, { screen: 'exercise', training: app.train(LESSON_COURSE) }, ['level 1'], style);
    expect(app.series.game.record.computer).toEqual({ level: 1, side: 'red' });
  },
);

test.each([
  { turn: 'yours', moves: 'b1 b4 a1', isDue: false },
  { turn: "the friend's", moves: 'b1 b4', isDue: true },
])(
  'after an older code, with the turn $turn, every front end agrees on whether a code is due',
  async ({ moves, isDue }) => {
    const box = new Sandbox();
    await game([codeOf('b1'), 'b4', codeOf(moves)], appIn(box));
    const app = appIn(box);
    const { status } = app.series.openCode(codeOf('b1'));
    const said = [JSON.stringify(noticeMessages(status, [], false, createTheme(0, 'unicode')))];
    for (const voice of ['written', 'spoken']) {
      said.push((await talk(app, { screen: 'game' }, [], { voice })).text);
      said.push(farewell(app, app.series.game, true, voice).join());
    }
    expect(said.map((text) => /Send your friend|the code to send/.test(text))).toEqual(Array(5).fill(isDue));
  },
);

test('show, games and boards speak in sentences to a screen reader', async () => {
  const box = new Sandbox({ 'game.txt': BOARD.replaceAll('/', '\n') });
  await box.run('--board game.txt --blue Ada', 'b1');
  const [show, games, boards] = await Promise.all(
    ['show game.txt', 'games', 'boards'].map((words) => box.run(`${words} --screen-reader`)),
  );
  expect(show.out).toContain('Blue on a1, Red on d4.\nStars. Worth 5: a3. Worth 4: d1.');
  expect(games.out).toMatch(/^\d+ \w+ \d{4}, 4 by 4, Ada 3, Red 0, 1 move, unfinished, id [\w-]+\.\n$/);
  expect(boards.out).toMatch(/^lesson, \d by \d, \w.*\.$/m);
});
