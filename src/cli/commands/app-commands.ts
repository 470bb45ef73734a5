// The commands that open a screen, the saved games or the progress log.
export * from './boards.js';
export * from './edit.js';
export * from './exercises.js';
export * from './games.js';
export * from './play.js';
export * from './progress.js';
export * from './replay.js';
export * from './review.js';
export * from './share.js';
