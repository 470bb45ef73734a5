// The commands that print tables. They load apart from the others, since measuring text is slow to load.
export { boards } from './boards.js';
export { games } from './games.js';
export { edit as editScores, scores } from './scores.js';
