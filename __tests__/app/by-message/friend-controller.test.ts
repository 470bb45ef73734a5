// What the controllers ask and offer in a game by message.
import { describe, expect, test } from '@jest/globals';
import { LESSON_COURSE } from '../../../src/app/training/courses.js';
import { boardCode, codeToSend, readCode } from '../../../src/core/notation/code.js';
import { designOf } from '../../../src/core/notation/design.js';
import { ownBoards } from '../../../src/storage/own-boards.js';
import { Driven, drivenGame } from '../../support/controllers.js';
import { BLUE_WINS, FIRST_STEPS, gameOf } from '../../support/games.js';
import { appIn } from '../../support/models.js';
import { Sandbox } from '../../support/program.js';

const codeOf = (moves, keys = 'id: 7\nblue: Lin') => codeToSend(gameOf(FIRST_STEPS, moves, keys));
const sent = (options) => drivenGame('', 'blue: Ada', options).play('b1').send();
function pasted(text, game = drivenGame()) {
  game.front.paste(text);
  return game;
}

describe("on the friend's turn", () => {
  test('moving for them asks first, once', () => {
    const game = sent().play('d1');
    expect(game.front.question.text).toBe("It is Red's turn. Move for them?");
    expect(game.run('no').moves).toBe('b1');
    expect(game.play('d1').run('yes').play('a1 d3').moves).toBe('b1 d1 a1 d3');
  });

  test('a move for them that burns is still asked about', () => {
    const game = drivenGame().play('a3').send().play('d1').run('yes').play('a1 b1');
    expect(game.front.question.text).toContain('Burn on the mine');
  });

  test('a person cannot resign for them', () => {
    expect(sent().run('resign red').front.reply.text).toBe('You can resign only for yourself.');
  });

  test('piped input is not asked', () => {
    expect(sent({ isInteractive: false }).play('d1').moves).toBe('b1 d1');
  });

  test.each([true, false])('resigning resigns for you, with a person at the keys: %s', (isInteractive) => {
    const game = sent({ isInteractive }).run('resign');
    expect((isInteractive ? game.run('yes') : game).record.resigned).toBe('blue');
  });
});

test("taking back a friend's move asks first, and your own does not", () => {
  const game = pasted(codeOf('b1')).run('undo');
  expect(game.front.question.text).toBe("That was Lin's move. Take it back for them?");
  expect(game.run('no').play('d1').run('undo').moves).toBe('b1');
});

test('a code that has lost its start to a double click opens', () => {
  expect(pasted(codeOf('b1').slice(4)).moves).toBe('b1');
});

test('only your own name is asked for at the end', () => {
  const game = pasted(codeOf('b1 d1 a1 d3 a3', 'id: 7')).play('c3');
  expect(game.front.namesForm.request.sides).toEqual(['red']);
  expect(game.run('skip').front.nextSteps.names[0]).toBe('send');
});

test('the start tells the games in which it is your move, and one action goes round them all', () => {
  const box = new Sandbox();
  for (const friend of ['Lin', 'Kim', 'Bo'])
    pasted(codeOf('b1', `id: ${friend}1\nblue: ${friend}`), drivenGame('', '', { app: appIn(box) }));
  const game = drivenGame('', '', { app: appIn(box) });
  expect(game.front.notices).toContainEqual({
    kind: 'your-move-elsewhere',
    record: expect.anything(),
    others: 2,
  });
  expect([1, 2, 3].map(() => game.run('resume').record.blue).sort()).toEqual(['Bo', 'Kim', 'Lin']);
});

test('a finished game that was not played here opens for review, and counts for nobody', () => {
  const game = pasted(codeOf(BLUE_WINS));
  expect(game.screen).toBe('review');
  expect(game.run('back').front.namesForm).toBeUndefined();
  expect(game.app.scores.read().find('Lin')).toBeUndefined();
});

describe('a code that no name tells from a saved game', () => {
  const ambiguous = (options) => {
    const game = sent(options);
    const { code } = game.front.game;
    const reply = (square) => pasted(code).play(square).front.game.code;
    return pasted(reply('d3'), pasted(reply('d1'), game));
  };

  test('is asked about, and no makes it a game of its own', () => {
    const game = ambiguous();
    expect(game.front.question.text).toContain('Is it from the same friend?');
    expect(game.run('no').front.question).toBeUndefined();
    expect(game.app.games.otherGames().yourMove).toHaveLength(2);
  });

  test('is one game after a yes', () => {
    expect(ambiguous().run('yes').app.games.otherGames().yourMove).toHaveLength(1);
  });

  test('is not put to a script', () => {
    expect(ambiguous({ isInteractive: false }).front.question).toBeUndefined();
  });
});

test("a friend's board is an ordinary game, and is kept under its title", () => {
  const game = pasted(boardCode(gameOf(FIRST_STEPS, '', 'title: Den'))).play('b1 d1');
  expect(game.available).not.toContain('copyCode');
  expect(game.run('keepBoard').front.reply.text).toBe('It is among your own boards, as den.');
  expect(game.available).not.toContain('keepBoard');
  expect(ownBoards(game.app.home)).toMatchObject([{ record: { title: 'Den' } }]);
});

describe('a code that is pasted elsewhere', () => {
  test('is offered in a lesson, and no goes on with the lesson', () => {
    const app = appIn();
    const lesson = new Driven(app, { screen: 'exercise', training: app.train(LESSON_COURSE) });
    expect(pasted(codeOf('a3'), lesson).run('no').screen).toBe('exercise');
    expect(pasted(codeOf('a3'), lesson).run('yes')).toMatchObject({ screen: 'game', moves: 'a3' });
  });

  test("in the editor waits for the board's changes to be saved", () => {
    const app = appIn();
    const editor = new Driven(app, {
      screen: 'editor',
      editor: app.edit({ design: designOf(gameOf(FIRST_STEPS)) }),
    });
    expect(pasted(codeOf('a3'), editor.run('goTo b4', 'star 2')).run('yes').screen).toBe('unsaved');
    expect(editor.run('save', 'go')).toMatchObject({ screen: 'game', moves: 'a3' });
    expect(ownBoards(app.home)).toHaveLength(1);
  });

  test('is refused at once if it is cut', () => {
    const trial = pasted(codeOf('a3').slice(0, -2), drivenGame('b1').run('tryMove 1'));
    expect(trial.front).toMatchObject({
      question: undefined,
      reply: { text: expect.stringContaining('cut or mistyped') },
    });
  });
});

test.each([
  ['clipboard', 'Copied.'],
  ['tmux', expect.stringMatching(/^Copied to tmux.*select it/)],
  ['unknown', 'If that did not copy it, select it in the terminal.'],
])('a copy known to have reached %s is answered for what it is', async (copiedTo, said) => {
  const copied = [];
  const copy = async (text) => copied.push(text) && copiedTo;
  const game = sent({ copy }).run('copyCode');
  await game.result;
  expect(game.front).toMatchObject({ reply: { text: said }, toSend: { text: copied[0] } });
  expect(readCode(copied[0]).moves).toHaveLength(1);
});
