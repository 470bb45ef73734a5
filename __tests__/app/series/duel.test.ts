import { describe, expect, test } from '@jest/globals';
import { describeRace, describeSureWinner } from '../../../src/app/game/messages.js';
import { farewell } from '../../../src/cli/farewell.js';
import { duelPoints } from '../../../src/core/scores/duel.js';
import { ScoreLog } from '../../../src/storage/score-log.js';
import { Driven, drivenGame } from '../../support/controllers.js';
import { receive, totalsIn } from '../../support/friends.js';
import { BLUE_WINS, FIRST_STEPS, gameOf, SHORT } from '../../support/games.js';
import { appIn, playAll, startGame, talk } from '../../support/models.js';
import { Sandbox } from '../../support/program.js';

const NAMES = 'blue: Maya\nred: Quentin';
/** On `SHORT`, these end 7 to 2 and 3 to 6. */
const [BLUE_BY_5, RED_BY_3] = ['d1 d2', 'b1 d1'];

const start = (keys = NAMES, app = appIn()) => drivenGame('', '', { app, record: gameOf(SHORT, '', keys) });
const secondGame = (keys, app) => start(keys, app).play(BLUE_BY_5).run('rematch');
const totalsOf = ({ app }) => app.series.game.duel?.totals;
const naming = (game, side, name) => {
  game.run(`names ${side}`).front.namesForm.type(name);
  return game.run('go');
};
function reopened(box, id) {
  const app = appIn(box);
  app.series.start(app.games.load(id));
  return new Driven(app, { screen: 'game' });
}

test.each([
  ['the scores', BLUE_WINS, '', { blue: 8, red: 5 }],
  ['a head start', BLUE_WINS, 'head-start: red 4', { blue: 8, red: 9 }],
  ['the stars that a burn leaves, and 0 for the burnt piece', 'c1', '', { blue: 0, red: 10 }],
  ['the stars that a resignation leaves', 'a3', 'resigned: blue', { blue: 5, red: 8 }],
  ['no stars that a stall leaves', 'a2 d3', 'stall-limit: 2', { blue: 0, red: 0 }],
])("a game's points in a duel count %s", (_, moves, keys, points) => {
  expect(duelPoints(gameOf(FIRST_STEPS, moves, keys))).toEqual(points);
});

describe('after the first game', () => {
  test.each([
    [NAMES, (game) => game.play(BLUE_BY_5), ['Now swap sides. Quentin needs to win by 6.']],
    ['', (game) => game.play(BLUE_BY_5), ['Now swap sides. Red becomes Blue, and needs to win by 6.']],
    [
      'computer: 1\ncomputer-side: blue',
      (game) => playAll(game.front.game, BLUE_BY_5) ?? game,
      ['Now swap sides. You need to win by 6.'],
    ],
    [
      `${NAMES}\nhead-start: red 5`,
      (game) => game.play(BLUE_BY_5),
      ['Now swap sides. Whoever wins takes the duel.'],
    ],
    [
      NAMES,
      (game) => game.play('d1').run('resign blue'),
      [
        'In the duel it counts 2 to 7, with the 2 points left for Quentin.',
        'Now swap sides. Quentin needs to win by 6.',
      ],
    ],
    [
      `${NAMES}\nhead-start: red 3`,
      (game) => game.run('resign blue'),
      [expect.stringContaining('12 to 0'), 'Now swap sides, though Quentin cannot be caught in the duel.'],
    ],
  ])('with %j, the stake is told', (keys, end, lines) => {
    const { front } = end(start(keys));
    expect([front.resultLines, front.nextSteps.names[0]]).toEqual([lines, 'rematch']);
  });
});

describe('the second game', () => {
  test('has a running total, and what is enough is for the duel', () => {
    const game = secondGame();
    const { position, duel } = game.front.game;
    expect([totalsOf(game), describeRace(position, duel)]).toEqual([
      { blue: 2, red: 7 },
      '10 in all takes the duel',
    ]);
    expect(totalsOf(game.play('b1'))).toEqual({ blue: 5, red: 7 });
  });

  test('ends the duel, which adds nothing to the high scores, and the next rematch begins another', () => {
    const box = new Sandbox();
    const game = secondGame(NAMES, appIn(box)).play(RED_BY_3);
    expect([totalsOf(game), game.front.resultLines, game.front.nextSteps.names[0]]).toEqual([
      { blue: 5, red: 13 },
      [],
      'newBoard',
    ]);
    expect(totalsIn(box)).toMatchObject([
      { name: 'Maya', points: 13, won: 2 },
      { name: 'Quentin', points: 5 },
    ]);
    expect(totalsOf(game.run('rematch').play(BLUE_BY_5))).toBeUndefined();
    expect(totalsOf(game.run('rematch').play(BLUE_BY_5))).toEqual({ blue: 9, red: 9 });
    expect(game.tally).toEqual({ 'Duels tonight': [0.5, 1.5], 'Games tonight': [1, 3] });
  });

  test('keeps the head start with its person, and another head start begins a new duel', () => {
    expect(totalsOf(secondGame(`${NAMES}\nhead-start: red 3`))).toEqual({ blue: 8, red: 7 });
    const even = start().play(BLUE_BY_5).run('evenUp');
    expect([even.record.headStart, totalsOf(even), totalsOf(even.play('b1'))]).toEqual([
      { side: 'blue', points: 3 },
      undefined,
      undefined,
    ]);
  });

  test('is none if someone else sits down for it, or if the first was left unfinished', () => {
    expect(totalsOf(naming(secondGame(), 'blue', 'Lin').play('b1'))).toBeUndefined();
    expect(totalsOf(start().play('b1').run('rematch', 'yes').play('b1'))).toBeUndefined();
  });

  test('is none once it is sent to a friend, who has not played the first', () => {
    const box = new Sandbox();
    const game = secondGame(NAMES, appIn(box)).play('b1').send();
    expect([totalsOf(game), totalsOf(reopened(box, game.record.id))]).toEqual([undefined, undefined]);
  });

  test('follows a corrected name, a first name, a rename and an undone ending', () => {
    const box = new Sandbox();
    const game = secondGame(NAMES, appIn(box)).play(RED_BY_3);
    new ScoreLog(box.home).edit({ type: 'rename', name: 'Maya', newName: 'May' }, 0);
    expect(totalsOf(naming(game, 'blue', 'Quinn'))).toEqual({ blue: 5, red: 13 });
    expect(game.run('undo').tally['Duels tonight']).toBeUndefined();
    expect(totalsOf(game.run('resign red'))).toEqual({ blue: 11, red: 7 });
    const unnamed = naming(start('blue: Maya').play(BLUE_BY_5).run('skip', 'rematch'), 'blue', 'Lin');
    expect(unnamed.play(RED_BY_3).tally).toEqual({ 'Duels tonight': [0, 1], 'Games tonight': [0, 2] });
  });

  test('survives a rename before its first move, and a second press of the rematch key', () => {
    const box = new Sandbox();
    const game = secondGame(NAMES, appIn(box)).run('rematch');
    new ScoreLog(box.home).edit({ type: 'rename', name: 'Quentin', newName: 'Q' }, 0);
    expect(totalsOf(game.play(RED_BY_3))).toEqual({ blue: 5, red: 13 });
  });

  test('keeps the first in the tally when a name is corrected, and when the two are swapped', () => {
    const game = secondGame().play(RED_BY_3);
    expect(naming(game, 'blue', 'Quinn').tally).toEqual({ 'Duels tonight': [0, 1], 'Games tonight': [0, 2] });
    expect(naming(game, 'blue', 'Maya').tally).toEqual({ 'Games tonight': [1, 1] });
  });

  test('leaves the way back in the shell, if it is quit before its first move', () => {
    const first = start().play(BLUE_BY_5);
    const { id } = first.record;
    expect(farewell(first.run('rematch').app, undefined, true)).toEqual([
      `Go on with the duel: star-duel --resume ${id}`,
    ]);
  });

  test('can be quit and resumed, also from the first game, which then has no second rematch', () => {
    const box = new Sandbox();
    const first = start(NAMES, appIn(box)).play(BLUE_BY_5);
    const { id } = first.record;
    const second = first.run('rematch').play('b1').record.id;
    expect(totalsOf(reopened(box, second))).toEqual({ blue: 5, red: 7 });
    const game = reopened(box, id).run('rematch').play('d1');
    expect(game.tally).toEqual({ 'Duels tonight': [0, 1], 'Games tonight': [0, 1], 'All-time': [0, 2] });
    const again = reopened(box, id);
    expect([again.front.resultLines, totalsOf(again.run('rematch')), again.moves]).toEqual([
      [],
      undefined,
      '',
    ]);
  });

  test('is one in practice, and against the computer', () => {
    expect(totalsOf(secondGame('', appIn(undefined, { practice: true })).play(RED_BY_3))).toEqual({
      blue: 5,
      red: 13,
    });
    const game = start('blue: Maya\ncomputer: 3').play('d1').settle().run('rematch').settle().play('d2');
    expect([game.record.computer.side, totalsOf(game)]).toEqual(['blue', { blue: 9, red: 9 }]);
  });

  test('by message is the same on both machines, each friend having their own', () => {
    const home = new Sandbox();
    const opening = start('blue: Maya', appIn(home)).play('b1').front.game.send();
    const duelWith = (name, reply, last) => {
      const away = new Sandbox();
      const friend = receive(away, opening, { red: name }).game;
      playAll(friend, reply);
      const maya = receive(home, friend.code);
      if (last) playAll(maya.game, last);
      receive(away, maya.game.code);
      const second = receive(away, maya.rematch().code).game;
      second.resign();
      return () => [receive(home, second.code).game.duel.totals, second.duel.totals];
    };
    const duels = [duelWith('Quentin', 'd1'), duelWith('Lin', 'd2', 'd1')];
    expect(duels.map((totals) => totals())).toEqual([
      Array(2).fill({ blue: 6, red: 12 }),
      Array(2).fill({ blue: 2, red: 16 }),
    ]);
  });
});

describe('by message, a rematch before the ending has been sent', () => {
  function ended() {
    const maya = start('blue: Maya').play('d1').send();
    const quentin = start('');
    quentin.front.paste(maya.front.game.code);
    return { maya, quentin: quentin.run('skip').play('d2').run('skip') };
  }

  test('is asked about, and one after it is not', () => {
    expect(ended().quentin.run('rematch').front.question.text).toContain('Have you sent');
    expect(ended().quentin.send().run('rematch').moves).toBe('');
  });

  test('tells the friend what is missing, begins no other duel, and is whole once the ending comes', () => {
    const { maya, quentin } = ended();
    const ending = quentin.front.game.code;
    maya.front.paste(quentin.run('rematch', 'yes').play('b1').front.game.code);
    expect(maya.front.notices).toContainEqual({ kind: 'first-game-unfinished' });
    const { id } = maya.play('d1').record;
    expect(maya.front.resultLines).toEqual([]);
    maya.send().front.paste(ending);
    expect(totalsOf(reopened(maya.app, id))).toEqual({ blue: 5, red: 13 });
  });
});

describe('a lead that cannot be caught', () => {
  const lead = ({ front: { game } }) => describeSureWinner(game.record, game);

  test('is told for the game until the duel is decided too', () => {
    expect(lead(start().play('d1'))).toBe('Maya cannot be caught, but points left count in the duel.');
    expect(lead(secondGame().play('d1'))).toContain('Quentin cannot be caught in this game, but');
    expect(lead(start().play(RED_BY_3).run('rematch').play('d1'))).toBe(
      'Quentin cannot be caught in the duel.',
    );
  });

  test('is played out, and undo and redo take all of that as one, in a later run too', () => {
    const box = new Sandbox();
    const game = drivenGame('', `${NAMES}\nhead-start: blue 10`, { app: appIn(box) })
      .play('a3')
      .send()
      .run('finish');
    const { moves } = game;
    const later = reopened(box, game.record.id);
    expect([moves.split(' ').length > 2, later.front.game.stoppedAt.scores]).toEqual([
      true,
      { blue: 15, red: 0 },
    ]);
    expect([later.run('undo').moves, later.front.reply.text]).toEqual([
      'a3',
      expect.stringContaining('where you stopped'),
    ]);
    expect(later.run('redo').moves).toBe(moves);
    expect(later.run('undo').play('d1').run('yes').front.game.stoppedAt).toBeUndefined();
  });
});

describe('quitting', () => {
  const evening = ({ app }) => farewell(app, undefined, true);

  test('leaves the result of a duel that was begun in an earlier run', () => {
    const box = new Sandbox();
    const { id } = secondGame(NAMES, appIn(box)).play('b1').record;
    expect(evening(reopened(box, id).play('d1'))).toEqual([expect.stringContaining('Duels 0-1 (5-13)')]);
  });

  test('leaves the result of two or more games, even after a look at other players', () => {
    const game = start().play(BLUE_BY_5);
    expect(evening(game)).toEqual([]);
    game.run('rematch').play(RED_BY_3);
    startGame(game.app, 'blue: Lin');
    expect(evening(game)).toEqual(['Star Duel tonight: Quentin v Maya. Duels 0-1 (5-13). Games 0-2.']);
  });
});

describe.each(['written', 'spoken'])('in the %s voice', (voice) => {
  test('a duel is told from its stake to its sum, and so is a Monday', async () => {
    const { app } = start(NAMES, appIn(undefined, { clock: { now: new Date(2027, 0, 4, 12).getTime() } }));
    const { replies } = await talk(app, { screen: 'game' }, ['d1', 'd2', 'rematch', 'b1', 'score', 'd1'], {
      voice,
    });
    expect(replies.slice(2)).toEqual([
      expect.stringMatching(/Now swap sides\. Quentin needs to win by 6\..*Monday bonus: \+100 at midnight/s),
      expect.stringContaining('Game 2 of the duel. Quentin needs to win by 6.'),
      expect.stringContaining('Duel: Quentin 5, Maya 7.'),
      expect.stringContaining('Duel: Quentin 5, Maya 7.\n10 in all takes the duel.'),
      expect.stringMatching(/Maya takes the duel, 13 to 5\.\nDuels tonight: Quentin 0, Maya 1\./),
    ]);
  });
});

test('an even rematch says which head start it takes the place of', async () => {
  const { app } = start(`${NAMES}\nhead-start: blue 3`);
  const { text } = await talk(app, { screen: 'game' }, ['d1', 'd2']);
  expect(text).toContain("Quentin starts with 1 point, in place of Maya's 3.");
});
