// The fixture holds two games from one opening, with their sides and a take-back. It is never edited: every later release has to open it.
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { readCode } from '../../src/core/notation/code.js';
import { resume } from '../support/friends.js';
import { ROOT, Sandbox } from '../support/program.js';

const ID = '2026-12-29-f58d5d1c8d51';

function sample() {
  const box = new Sandbox();
  fs.cpSync(`${ROOT}/__tests__/fixtures/data-format-by-message`, box.home, { recursive: true });
  return box;
}

test.each([
  { id: ID, red: 'Grace', takeBacks: [2], kind: 'your-move' },
  { id: `${ID}+2`, red: 'Lin', takeBacks: [], kind: 'waiting' },
])(
  'the game with $red has its side and take-backs, and the id that the friend knows',
  ({ id, red, takeBacks, kind }) => {
    const game = resume(sample(), id);
    const code = readCode(game.code);
    expect(game).toMatchObject({ side: 'blue', status: { kind } });
    expect({ id: code.id, red: code.red, takeBacks: code.takeBacks }).toEqual({ id: ID, red, takeBacks });
  },
);

test.each(['{"format":2,"side":"both"}', '{"format":1,"takeBacks":[', 'null'])(
  'a game goes on beside %s, which is left as it is',
  (text) => {
    const box = sample();
    const file = `data/shared/game-${ID}`;
    box.write(file, text);
    const game = resume(box, ID);
    game.play('a1');
    expect(resume(box, ID).side).toBe('blue');
    expect(box.read(file)).toBe(text);
  },
);
