// Apart from games.ts, which nearly every test loads, since fast-check is slow to load.
import fc from 'fast-check';
import { playedAtRandom, wildGame } from './games.js';

/** Checks a property of many random games, the same ones in every run. */
export function forAllGames(check, numRuns = 200, cells = undefined) {
  const games = fc
    .tuple(fc.nat(), fc.integer({ min: 4, max: 7 }), fc.integer({ min: 1, max: 20 }))
    .map(([seed, size, stallLimit]) => playedAtRandom(wildGame(seed, size, stallLimit, cells), seed));
  fc.assert(fc.property(games, check), { seed: 1, numRuns });
}
