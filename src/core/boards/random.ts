/** Whole numbers from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/**
 * The stream of numbers that a text stands for. Every seed's board depends on it, so it is written out
 * here, where no update of a dependency can change it.
 */
export function randomFrom(text: string): Random {
  let counter = 0x51a2d0e1;
  let salt = 0x0badcafe;
  for (let index = 0; index < text.length; index++) {
    counter = scramble(counter ^ text.charCodeAt(index));
    salt = scramble(salt + counter);
  }
  return (bound) => {
    counter = (counter + 0x9e3779b9) | 0;
    return (scramble(scramble(counter) ^ salt) >>> 1) % bound;
  };
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
