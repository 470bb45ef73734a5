// The commands that read boards and games, and print something. They load as one, like those in `interactive.ts`.
export { boards } from './boards.js';
export { games } from './games.js';
export { generate } from './generate.js';
export { hint } from './hint.js';
export { review } from './review.js';
export { share } from './share.js';
export { show } from './show.js';
export { solve } from './solve.js';
