import { boardCode, codeToSend, writeCode } from '../../src/core/notation/code.js';
import { BLUE_WINS, FIRST_STEPS, gameOf } from './games.js';

/** What a random player may paste. */
export const PASTES = [
  writeCode(gameOf(FIRST_STEPS, 'b1')),
  ...['b1', 'b1 d1', 'b1 d3', BLUE_WINS].map(
    (moves) => `*${codeToSend(gameOf(FIRST_STEPS, moves, 'id: 1\nred: Ada'))}*`,
  ),
  boardCode(gameOf(FIRST_STEPS, '', 'title: Den')),
  'sd2-0123456789abc',
  'Ada',
  '👍🏽\tعلی\n'.repeat(30),
];
