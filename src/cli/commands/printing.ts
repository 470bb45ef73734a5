// The commands that work on one board or game, and print something. They load as one, like those in `interactive.ts`.
export { generate } from './generate.js';
export { hint } from './hint.js';
export { review } from './review.js';
export { share } from './share.js';
export { show } from './show.js';
export { solve } from './solve.js';
