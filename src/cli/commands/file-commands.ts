// The commands that only read or write a board file.
export * from './generate.js';
export * from './hint.js';
export * from './show.js';
export * from './solve.js';
