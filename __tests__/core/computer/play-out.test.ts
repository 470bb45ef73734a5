import { expect, test } from '@jest/globals';
import { generateBoard } from '../../../src/core/boards/generate.js';
import { advise } from '../../../src/core/computer/levels.js';
import { playOut } from '../../../src/core/computer/play-out.js';
import { Margins } from '../../../src/core/computer/solver/margins.js';
import { Solver } from '../../../src/core/computer/solver/solver.js';
import { burns } from '../../../src/core/engine/game.js';
import { uncatchable } from '../../../src/core/engine/lead.js';
import { play, startPosition } from '../../../src/core/engine/rules.js';
import { perfectMargin, wildPosition } from '../../support/perfect-play.js';

test('every move of a play-out is the best for its side, and the leader wins with nobody burnt', () => {
  let exact = 0;
  for (let seed = 0; seed < 60; seed++) {
    const wild = wildPosition(seed, 2);
    const position = { ...wild, scores: { ...wild.scores, red: 40 } };
    const known = new Map();
    const margin = perfectMargin(position, known);
    const rest = playOut(position);
    if (rest.length > 0)
      expect([seed, rest.some(burns), rest.at(-1).position.result.winner]).toEqual([seed, false, 'red']);
    if (!position.turn || !Number.isFinite(margin)) continue;
    expect([seed, ...new Set(rest.map((move) => perfectMargin(move.position, known)))]).toEqual([
      seed,
      margin,
    ]);
    exact++;
  }
  expect(exact).toBeGreaterThan(30);
});

test('on default boards a play-out ends on the proved margin', () => {
  for (let seed = 0; seed < 8; seed++) {
    let position = startPosition(generateBoard(8, `play-out ${seed}`));
    while (position.turn && !uncatchable(position))
      position = play(position, advise(position, position.turn === 'blue' ? 6 : 2).move).position;
    const { blue, red } = (playOut(position).at(-1)?.position ?? position).scores;
    expect([seed, blue - red]).toEqual([seed, new Margins(new Solver(8)).of(position, 'blue')]);
  }
});
