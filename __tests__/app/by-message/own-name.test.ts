// A code carries only the names that were chosen for it.

import { describe, expect, test } from '@jest/globals';
import { codeToSend, readCode } from '../../../src/core/notation/code.js';
import { writeRecord } from '../../../src/core/notation/write.js';
import { Driven, drivenGame } from '../../support/controllers.js';
import { open, receive, totalsIn } from '../../support/friends.js';
import { gameOf, SHORT } from '../../support/games.js';
import { appIn, dueCode, filesIn, playAll, talk } from '../../support/models.js';
import { Sandbox } from '../../support/program.js';

const start = (box, keys = '') => drivenGame('', '', { app: appIn(box), record: gameOf(SHORT, '', keys) });
const pointsIn = (box) => Object.fromEntries(totalsIn(box).map(({ name, points }) => [name, points]));
const namesIn = (code) => [readCode(code).blue, readCode(code).red];
const typing = (game, text) => game.front.namesForm.type(text) ?? game;

/** A data folder that remembers this pair, who have no points. */
function remembering(keys = 'blue: Ada\nred: Bob') {
  const box = new Sandbox();
  start(box, keys).run('resign red');
  return box;
}

function pasted(box, code) {
  const game = start(box);
  game.front.paste(code);
  return game;
}

describe('the first send', () => {
  test('asks for your name, and the friend for theirs, so that a remembered player gets nothing', () => {
    const [home, away] = [remembering(), new Sandbox()];
    const ada = start(home).play('d1').run('send');
    expect([ada.front.namesForm.request.sides, ada.front.namesForm.textOf('blue')]).toEqual([
      ['blue'],
      'Ada',
    ]);
    const { text } = ada.run('go').front.toSend;
    expect(namesIn(text)).toEqual(['Ada', undefined]);
    const grace = pasted(away, text);
    expect(grace.front.namesForm.request.sides).toEqual(['red']);
    open(home, typing(grace, 'Grace').run('go').play('d2').front.game.code);
    expect([pointsIn(home), pointsIn(away)]).toEqual([
      { Ada: 7, Bob: 0, Grace: 2 },
      { Ada: 7, Grace: 2 },
    ]);
  });

  test('takes the name that was remembered for the other side, and fills it in from then on', () => {
    const box = remembering('blue: Bob\nred: Ada');
    const first = typing(start(box).play('d1').run('send'), 'Ada').run('go');
    expect(namesIn(first.front.toSend.text)).toEqual(['Ada', undefined]);
    expect(start(box).play('d1').run('send').front.namesForm.textOf('blue')).toBe('Ada');
  });

  test('changes nothing if it is skipped', () => {
    const box = remembering();
    const game = start(box).play('d1');
    const before = filesIn(box.home);
    game.run('send', 'skip');
    expect([game.screen, game.front.game.isByMessage, filesIn(box.home)]).toEqual(['game', false, before]);
    expect(game.play('d2').record).toMatchObject({ blue: 'Ada', red: 'Bob' });
  });

  test('keeps a name that was typed for the friend in this game, and not one from the game before', () => {
    const typed = typing(start(remembering()).run('names red'), 'Grace').run('go').play('d1');
    expect(namesIn(typed.run('send', 'go').front.toSend.text)).toEqual(['Ada', 'Grace']);
    const next = start(new Sandbox(), 'blue: Bob\nred: Ada').play('d1 d2').run('rematch').play('d1');
    expect(namesIn(next.run('send', 'go').front.toSend.text)).toEqual(['Ada', undefined]);
  });

  test('is asked about in plain mode too', async () => {
    const { app } = start(remembering()).play('d1');
    const { replies } = await talk(app, { screen: 'game' }, ['share', '']);
    expect(replies[1]).toContain('Blue, type your name to send with the game, or just Enter for Ada.');
    expect(namesIn(/sd4-\w+/.exec(replies[2])[0])).toEqual(['Ada', undefined]);
  });
});

describe('where nobody can be asked', () => {
  test('the share command sends no remembered name, and the reply brings none back', async () => {
    const box = remembering();
    start(box).play('d1');
    const code = (await box.run('share')).out.trim();
    expect(namesIn(code)).toEqual([undefined, undefined]);
    const friend = open(new Sandbox(), code);
    playAll(friend, 'd2');
    expect(open(box, friend.code).ending).not.toBeNull();
    expect(pointsIn(box)).toEqual({ Ada: 0, Bob: 0 });
  });

  test('nor does the code that quitting leaves in the shell', () => {
    const box = remembering();
    const { code } = start(box).play('d1').front.game;
    const friend = open(new Sandbox(), code);
    playAll(friend, 'd2');
    expect([namesIn(code), open(box, friend.code).record.red]).toEqual([[undefined, undefined], undefined]);
  });

  test("a pipe's flags name both sides, in later games too", async () => {
    const box = new Sandbox({ 'short.txt': writeRecord(gameOf(SHORT)) });
    const { out } = await box.run('--board short.txt --blue Ada --red Grace', 'd1 d2 rematch d1 share');
    expect(namesIn(/sd4-\w+/.exec(out)[0])).toEqual(['Grace', 'Ada']);
  });
});

describe('whoever receives an opening', () => {
  const opening = (keys) => codeToSend(gameOf(SHORT, 'b1', `id: 7\n${keys}`));

  test('is asked until they answer, with the name that the friend gave them filled in', () => {
    const box = new Sandbox();
    const code = opening('blue: Ada\nred: Grace');
    expect(pasted(box, code).run('skip').front.namesForm).toBeUndefined();
    const again = pasted(box, code);
    expect(again.front.namesForm.textOf('red')).toBe('Grace');
    again.run('go');
    expect(pasted(box, code).front.namesForm).toBeUndefined();
  });

  test('is not asked after giving their name with a flag', () => {
    const series = receive(new Sandbox(), opening('blue: Ada\nred: Grace'), { red: 'Grace' });
    expect(new Driven(series.app, { screen: 'game' }).front.namesForm).toBeUndefined();
  });

  test('is not asked in a rematch, even with no name', () => {
    const ada = start(new Sandbox()).play('d1').run('send', 'go', 'back');
    const grace = pasted(new Sandbox(), ada.front.game.code).run('skip').play('d2').run('skip');
    ada.front.paste(grace.front.game.code);
    grace.front.paste(ada.run('skip', 'rematch', 'send').front.toSend.text);
    expect([grace.front.namesForm, grace.front.game.side]).toEqual([undefined, 'blue']);
  });
});

test('a name that is corrected on a finished game gives a code, which moves the points for the friend', () => {
  const [home, away] = [new Sandbox(), new Sandbox()];
  const grace = open(away, start(home, 'blue: Aad').play('d1').front.game.send(), { red: 'Grace' });
  playAll(grace, 'd2');
  const ada = pasted(home, grace.code);
  expect(dueCode(ada.front.game)).toBeUndefined();
  open(away, dueCode(typing(ada.run('names'), 'Ada').run('go').front.game));
  expect(pointsIn(away)).toEqual({ Ada: 7, Grace: 2 });
});
