import { advise, HARD_MILLISECONDS } from '../computer/levels.js';
import { positionAfter } from '../engine/game.js';
import { labelOf } from '../match/seats.js';
import type { Level } from '../notation/record.js';
import { describeAdvice, describeState } from '../words/sentences.js';
import { forEachGame } from './game-arguments.js';
import { forReading, printJson, printVerbatim } from './output.js';

export function hint(
  files: readonly string[],
  options: { level?: Level; time?: number; json?: boolean },
): void {
  const { level = 'hard', time = HARD_MILLISECONDS, json = false } = options;
  forEachGame(files, json, (file, record) => {
    const position = positionAfter(record);
    const { turn, result } = position;
    if (!turn) {
      if (json) printJson({ file, move: null, depth: 0, nodes: 0, result });
      else printVerbatim([`${file}: the game is over. ${forReading(describeState(record, position))}`]);
      return;
    }
    const advice = advise(position, level, { milliseconds: time });
    if (json) printJson({ file, move: advice.move, depth: advice.depth, nodes: advice.nodes, result });
    else printVerbatim([`${file}: ${forReading(labelOf(record, turn))} to move. ${describeAdvice(advice)}`]);
  });
}
