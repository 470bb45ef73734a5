import { describe, expect, test } from '@jest/globals';
import { drivenGame } from '../../support/controllers.js';
import { BLUE_WINS } from '../../support/games.js';
import { appIn } from '../../support/models.js';
import { Sandbox } from '../../support/program.js';

const NAMES = 'blue: Ada\nred: Grace';

/** A data folder in which a game has been played with each of these sets of keys. */
function after(...games) {
  const box = new Sandbox();
  for (const keys of games) drivenGame('', keys, { app: appIn(box) }).run('resign red');
  return box;
}
const startIn = (box, keys = '', options = {}) => drivenGame('', keys, { app: appIn(box), ...options });
const wins = (game, name) => game.app.scores.read().find(name)?.won;
const typing = (game, text) => {
  game.front.namesForm.type(text);
  return game;
};

describe('a start with no names', () => {
  test('shows the last pair and their record, and saves neither name', () => {
    const game = startIn(after('blue: Lin\nred: Kim', NAMES, NAMES)).play('b1');
    expect(game.front).toMatchObject({
      players: { blue: 'Ada', red: 'Grace' },
      people: { wins: { blue: 2, red: 0 } },
    });
    expect(game.record).not.toMatchObject({ blue: 'Ada' });
  });

  test('against the computer, shows the last person who played alone', () => {
    const box = after('red: Lin\ncomputer-side: blue', NAMES);
    expect(startIn(box, 'computer: 1').front.players).toMatchObject({ blue: 'Lin', red: undefined });
  });

  test.each([
    ['piped input', (box) => startIn(box, '', { isInteractive: false })],
    ['practice', (box) => drivenGame('', '', { app: appIn(box, { practice: true }) })],
    ['a game that has one name', (box) => startIn(box, 'red: Kim')],
    ['a game that has been sent', (box) => startIn(box).play('b1').run('send', 'back')],
    [
      'a game from the form, with the names cleared',
      (box) => {
        const game = startIn(box).run('newGame');
        for (const field of ['Blue', 'Red']) game.front.fields.find(({ label }) => label === field).type('');
        return game.run('go');
      },
    ],
  ])('assumes nobody in %s', (_, start) => {
    expect(start(after(NAMES)).front.players.blue).toBeUndefined();
  });

  test('stays with a game that is resumed after others have played', () => {
    const box = after(NAMES);
    startIn(box).run('rematch').play('b1');
    startIn(box, 'blue: Cy\nred: Di').run('resign red');
    const next = startIn(box);
    expect(next.front.notices[0]).toMatchObject({
      kind: 'waiting-game',
      record: { blue: 'Grace', red: 'Ada' },
    });
    expect(next.run('resume').front.players).toMatchObject({ blue: 'Grace', red: 'Ada' });
  });

  test('passes over a pair who played by message', () => {
    const box = after(NAMES);
    startIn(box, 'blue: Ada\nred: Lin').play('b1').run('send', 'back', 'resign', 'yes');
    expect(startIn(box).front.players).toMatchObject({ blue: 'Ada', red: 'Grace' });
  });

  test('swaps the assumed pair in a rematch', () => {
    expect(startIn(after(NAMES)).run('rematch').front.players).toMatchObject({ blue: 'Grace', red: 'Ada' });
  });
});

describe('at the end', () => {
  test('assumed names are counted after one Enter, once in a run', () => {
    const game = startIn(after(NAMES)).play(BLUE_WINS);
    expect(wins(game, 'Ada')).toBe(1);
    expect(wins(game.run('go'), 'Ada')).toBe(2);
    expect(game.run('rematch').play(BLUE_WINS).front.namesForm).toBeUndefined();
    expect(wins(game, 'Grace')).toBe(1);
  });

  test('a known name that is picked is not counted until the button is', () => {
    const game = startIn(after(NAMES)).play(BLUE_WINS);
    expect(game.front.namesForm.isOnButton).toBe(true);
    expect(wins(game.run('choose', 'choose', 'go'), 'Grace')).toBe(0);
    expect(wins(game.run('go'), 'Grace')).toBe(1);
  });

  test('one form asks for both names, and Enter alone does not get past it', () => {
    const game = drivenGame().play(BLUE_WINS).run('go', 'go', 'go');
    expect(game.front.namesForm.request.sides).toEqual(['blue', 'red']);
    game.front.namesForm.select('blue');
    typing(typing(game, 'Ada').run('go'), 'ada').run('go');
    expect(game.front.reply.text).toContain('cannot be both Blue and Red');
    expect(typing(game, 'Grace').run('go').record).toMatchObject({ blue: 'Ada', red: 'Grace' });
    expect(wins(game, 'Ada')).toBe(1);
  });

  test('whoever skips is not counted, not asked again, and no longer assumed', () => {
    const game = startIn(after(NAMES)).play(BLUE_WINS).run('skip');
    expect(game.run('rematch').play(BLUE_WINS).front).toMatchObject({
      namesForm: undefined,
      players: { blue: undefined },
    });
    expect(wins(game, 'Ada')).toBe(1);
  });

  test('a skipped name can still be given, and then counts', () => {
    const game = drivenGame('', 'red: Grace').play(BLUE_WINS).run('skip', 'names');
    expect(wins(typing(game, 'Ada').run('go'), 'Ada')).toBe(1);
  });

  test('new names after a counted game are for the next, and leave that one as it was', () => {
    const game = drivenGame('', NAMES).play(BLUE_WINS);
    const finished = game.front;
    typing(game.run('names red'), 'Lin').run('go');
    expect(game.record).toMatchObject({ blue: 'Ada', red: 'Lin', moves: [] });
    expect(finished.game.record.red).toBe('Grace');
  });
});

describe('the form', () => {
  test('offers the last pair first, then those who have played most, narrowed by what is typed', () => {
    const game = startIn(after(NAMES, NAMES, 'blue: Al\nred: Bo', 'blue: Lin\nred: Kim'), 'red: Kim').run(
      'names',
    );
    expect(game.front.namesForm.offered).toEqual(['Lin', 'Kim', 'Ada', 'Grace', 'Al']);
    expect(typing(game, 'a').front.namesForm.offered).toEqual(['Ada', 'Al']);
    expect(game.run('choose', 'choose', 'go').record).toMatchObject({ blue: 'Al', red: 'Kim' });
  });

  test("swaps the two when one takes the other's name", () => {
    const game = startIn(after(NAMES)).run('names', 'choose', 'go');
    expect(game.record).toMatchObject({ blue: 'Grace', red: 'Ada' });
  });

  test('leaves a new player none of the wins of the one they replace', () => {
    const game = drivenGame('', NAMES).play(BLUE_WINS).run('rematch', 'names red');
    expect(game.front.people.wins).toEqual({ blue: 0, red: 1 });
    expect(typing(game, 'Lin').run('go').front.people.wins).toBeUndefined();
  });

  test('before the first move saves no game', () => {
    const box = new Sandbox();
    typing(typing(startIn(box).run('names'), 'Ada').run('go'), 'Grace').run('go');
    expect(box.savedGames()).toEqual([]);
  });
});
