// The commands that can open the full screen. They load as one, since a start is slower for each file that it reads.
export { edit } from './edit.js';
export { daily, learn, puzzle } from './exercises.js';
export { play } from './play.js';
export { progress } from './progress.js';
export { replay } from './replay.js';
