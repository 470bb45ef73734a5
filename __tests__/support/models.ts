import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@jest/globals';
import { App } from '../../src/app/screens/app.js';
import { fileSetup } from '../../src/app/setup/setup.js';
import { burns, previews } from '../../src/core/engine/game.js';
import { positionAfter } from '../../src/core/engine/record.js';
import { play } from '../../src/core/engine/rules.js';
import { Conversation } from '../../src/plain/conversation.js';
import { FIRST_STEPS, gameOf } from './games.js';
import { Sandbox } from './program.js';

/** An app on the box's data folder. Its clock can be set through `clock.now`. */
export function appIn(box = new Sandbox(), { practice = false, clock = { now: 0 } } = {}) {
  return new App(box.home, practice, () => clock.now);
}

/** Starts a game on `FIRST_STEPS`, as from a file with these keys. */
export function startGame(app, keys = '', outputFile = undefined) {
  return app.series.start(fileSetup({ file: 'game.txt', record: gameOf(FIRST_STEPS, '', keys) }), outputFile);
}

export function playAll(game, squares) {
  for (const square of squares.split(' ')) expect(game.play(square).legal).toBe(true);
}

/** Plays the square in an exercise, and has it judged. */
export function attempt(training, square) {
  const { exercise, played } = training.attempt;
  training.play(play(played.at(-1)?.position ?? positionAfter(exercise.record), square));
  training.judgeNow();
}

/** Solves the exercise with no hint. */
export function solve(training) {
  while (!training.nextStep) attempt(training, training.attempt.solution);
}

/** A first move that is refused, and does not burn. */
export function wrongMoveIn({ record, solution }) {
  return previews(positionAfter(record)).find((move) => move.to !== solution && !burns(move)).to;
}

/** Plain mode as a person at a terminal has it. Returns all that was said, the reply to each line, and what was copied. */
export async function talk(app, route, typed, style = {}) {
  const [replies, copied] = [[[]], []];
  const options = {
    interactive: true,
    ascii: true,
    voice: 'written',
    columns: () => 80,
    print: (line) => replies.at(-1).push(line),
    copy: async (text) => copied.push(text) && 'clipboard',
    afterSaying: () => {},
    ...style,
  };
  const conversation = new Conversation(app, route, options);
  await conversation.run(function* () {
    for (const line of typeof typed === 'function' ? typed(conversation) : typed) {
      replies.push([]);
      yield line;
    }
  });
  return { text: replies.flat().join('\n'), replies: replies.map((lines) => lines.join('\n')), copied };
}

/** The game's code, if it holds something that the friend has yet to see. */
export const dueCode = (game) => (game.status.kind === 'code-to-send' ? game.code : undefined);

/** Every file below the folder, with its content. */
export function filesIn(folder) {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [];
  const files = names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]));
}

/** What an input that is refused, cancelled or only asks to be told something must leave alone. */
export function stateOfRun({ all, dialogue, app }) {
  return {
    screens: all.map(({ id, screen }) => `${id} ${screen}`),
    question: dialogue.question?.text,
    asksForNames: all.some(({ controller }) => controller.namesForm),
    files: filesIn(app.home),
  };
}
