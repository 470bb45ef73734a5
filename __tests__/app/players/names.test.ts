import { describe, expect, test } from '@jest/globals';
import { ScoreLog } from '../../../src/storage/score-log.js';
import { Driven, drivenGame } from '../../support/controllers.js';
import { totalsIn } from '../../support/friends.js';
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
  test('shows the last pair and their record, and saves their names with the game', () => {
    const game = startIn(after('blue: Lin\nred: Kim', NAMES, NAMES)).play('b1');
    expect(game.tally).toEqual({ 'All-time': [2, 0] });
    expect(game.app.games.load(game.record.id).record).toMatchObject({ blue: 'Ada', red: 'Grace' });
  });

  test('against the computer, shows the last person who played alone', () => {
    const box = after('red: Lin\ncomputer-side: blue', NAMES);
    expect(startIn(box, 'computer: 1').record).toMatchObject({ blue: 'Lin', red: undefined });
  });

  test.each([
    ['piped input', (box) => startIn(box, '', { isInteractive: false })],
    ['practice', (box) => drivenGame('', '', { app: appIn(box, { practice: true }) })],
    ['a game that has one name', (box) => startIn(box, 'red: Kim')],
    [
      'a game from the form, with the names cleared',
      (box) => {
        const game = startIn(box).run('newGame');
        for (const field of ['Blue', 'Red']) game.front.fields.find(({ label }) => label === field).type('');
        return game.run('go');
      },
    ],
  ])('assumes nobody in %s', (_, start) => {
    expect(start(after(NAMES)).record.blue).toBeUndefined();
  });

  test('stays with a game that is resumed after others have played', () => {
    const box = after(NAMES);
    startIn(box).run('rematch').play('b1');
    startIn(box, 'blue: Cy\nred: Di').run('resign red');
    expect(startIn(box).run('resume').record).toMatchObject({ blue: 'Grace', red: 'Ada' });
  });

  test('passes over a pair who played by message', () => {
    const box = after(NAMES);
    startIn(box, 'blue: Ada\nred: Lin').play('b1').send().run('resign', 'yes');
    expect(startIn(box).record).toMatchObject({ blue: 'Ada', red: 'Grace' });
  });

  test('swaps the pair in a rematch', () => {
    expect(startIn(after(NAMES)).run('rematch').record).toMatchObject({ blue: 'Grace', red: 'Ada' });
  });
});

describe('at the end', () => {
  test('remembered names count at once, with no question', () => {
    const game = startIn(after(NAMES)).play(BLUE_WINS);
    expect([wins(game, 'Ada'), game.front.namesForm]).toEqual([2, undefined]);
    expect(wins(game.run('rematch').play(BLUE_WINS), 'Grace')).toBe(1);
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

  test('whoever skips is not asked again', () => {
    const game = drivenGame().play(BLUE_WINS).run('skip');
    expect(game.run('rematch').play(BLUE_WINS).front.namesForm).toBeUndefined();
  });

  test('names that are given after a burn has been undone get the ending that the game has', () => {
    const game = drivenGame().play('c1').run('yes', 'skip', 'undo').play(BLUE_WINS).run('names');
    typing(typing(game, 'Ada').run('go'), 'Grace').run('go');
    expect(game.app.scores.read().find('Ada')).toMatchObject({ points: 8, won: 1, lost: 0 });
  });

  test('a skipped name can still be given, and then counts', () => {
    const game = drivenGame('', 'red: Grace').play(BLUE_WINS).run('skip', 'names');
    expect(wins(typing(game, 'Ada').run('go'), 'Ada')).toBe(1);
  });

  test.each(['at once', 'when it is opened later'])(
    'a name that is corrected %s takes the points with it',
    (when) => {
      const box = new Sandbox();
      let game = startIn(box, NAMES).play(BLUE_WINS);
      if (when !== 'at once') {
        const app = appIn(box);
        app.series.start(app.games.load(game.record.id));
        game = new Driven(app, { screen: 'game' });
      }
      typing(game.run('names red'), 'Lin').run('go');
      expect(totalsIn(box)).toMatchObject([
        { name: 'Ada', points: 8 },
        { name: 'Lin', points: 5, lost: 1 },
      ]);
      expect(box.savedGames()).toEqual([expect.stringContaining('red: Lin')]);
    },
  );
});

describe.each([
  { edit: { type: 'rename', name: 'ada', newName: 'Eve' }, blue: 'Eve' },
  { edit: { type: 'remove', name: 'Ada' }, blue: undefined },
])('a $edit.type reaches', ({ edit, blue }) => {
  const editIn = (box) => new ScoreLog(box.home).edit(edit, 0);

  test('the remembered players', () => {
    const box = after(NAMES);
    editIn(box);
    expect(startIn(box).record).toMatchObject({ blue, red: 'Grace' });
  });

  test('the form', () => {
    const box = after('blue: Ada');
    appIn(box).progress.add({ type: 'form', blue: 'Ada', size: 8 });
    editIn(box);
    expect(startIn(box).run('newGame').front.fields).toContainEqual(
      expect.objectContaining({ label: 'Blue', text: blue ?? '' }),
    );
  });

  test.each(['is open', 'is resumed'])(
    'a game that %s, and not one that is given the old name afterwards',
    (how) => {
      const box = after(NAMES);
      const begun = startIn(box).play('b1');
      editIn(box);
      const game = how === 'is open' ? begun : startIn(box).run('resume');
      expect(game.run('resign red').record.blue).toBe(blue);
      expect(
        totalsIn(box)
          .map(({ name }) => name)
          .sort(),
      ).toEqual([blue, 'Grace'].filter(Boolean));
      expect(wins(startIn(box, NAMES).play('b1').run('resign red'), 'Ada')).toBe(1);
    },
  );
});

describe('the form', () => {
  test('offers the last pair first, then those who have played most, narrowed by what is typed', () => {
    const game = startIn(after(NAMES, NAMES, 'blue: Al\nred: Bo', 'blue: Lin\nred: Kim'), 'red: Kim').run(
      'names',
    );
    expect(game.front.namesForm.offered).toEqual(['Lin', 'Ada', 'Grace', 'Al', 'Bo']);
    expect(typing(game, 'a').front.namesForm.offered).toEqual(['Ada', 'Al']);
    expect(game.run('choose', 'choose', 'go').record).toMatchObject({ blue: 'Al', red: 'Kim' });
  });

  test('goes from Blue down to Red, and suggests nobody who is playing', () => {
    const game = startIn(after('blue: Lin\nred: Kim', NAMES)).run('names', 'choose');
    expect(game.front.namesForm.offered).toEqual(['Lin', 'Kim']);
    expect(typing(game, 'Cy').run('go').record).toMatchObject({ blue: 'Ada', red: 'Cy' });
  });

  test("swaps the two when one takes the other's name", () => {
    const game = typing(startIn(after(NAMES)).run('names'), 'grace').run('go');
    expect(game.record).toMatchObject({ blue: 'grace', red: 'Ada' });
  });

  test('leaves a new player none of the wins of the one they replace', () => {
    const game = drivenGame('', NAMES).play(BLUE_WINS).run('rematch', 'names red');
    expect(game.tally).toEqual({ 'Games tonight': [0, 1] });
    expect(typing(game, 'Lin').run('go').tally).toEqual({});
  });

  test('before the first move saves no game', () => {
    const box = new Sandbox();
    typing(typing(startIn(box).run('names'), 'Ada').run('go'), 'Grace').run('go');
    expect(box.savedGames()).toEqual([]);
  });
});
