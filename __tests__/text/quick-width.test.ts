import { afterAll, expect, test } from '@jest/globals';
import stringWidth from 'string-width';
import quickWidth from '../../scripts/quick-width.js';

// The bundler supplies this.
globalThis.require = () => ({ default: stringWidth });
afterAll(() => delete globalThis.require);

test("the bundle's short cut agrees with string-width on every character", () => {
  const characters = Array.from({ length: 0xd800 }, (_, code) => String.fromCharCode(code));
  expect(characters.filter((each) => quickWidth(`a${each}b`) !== stringWidth(`a${each}b`))).toEqual([]);
});
