// The commands that open the data folder or a screen.
export * from './boards.js';
export * from './edit.js';
export * from './exercises.js';
export * from './games.js';
export * from './play.js';
export * from './progress.js';
export * from './replay.js';
export * from './review.js';
export * from './share.js';
