import { describeState } from '../../app/game/messages.js';
import { describeAdvice } from '../../app/reasons/hint-messages.js';
import { bestAdvice, reasonFor } from '../../core/computer/hint.js';
import { advise, HARD_MILLISECONDS } from '../../core/computer/levels.js';
import { Solver } from '../../core/computer/solver/solver.js';
import type { Level } from '../../core/engine/levels.js';
import { labelOf } from '../../core/engine/players.js';
import { endingOf, positionAfter } from '../../core/engine/record.js';
import { forEachGame } from '../game-arguments.js';
import { printAbout, printJson } from '../output.js';

export function hint(
  files: readonly string[],
  options: { level?: Level; time?: number; json?: boolean },
): void {
  const { level, time, json = false } = options;
  const solver = new Solver();
  forEachGame(files, json, (file, record) => {
    const position = positionAfter(record);
    const { turn } = position;
    const result = endingOf(record);
    if (!turn) {
      if (json) printJson({ file, move: null, depth: 0, nodes: 0, result });
      else printAbout(file, `the game is over. ${describeState(record, position)}`);
      return;
    }
    const advice =
      level === undefined
        ? bestAdvice(position, { milliseconds: time ?? HARD_MILLISECONDS }, solver)
        : advise(position, level, { milliseconds: time });
    if (json) printJson({ file, move: advice.move, depth: advice.depth, nodes: advice.nodes, result });
    else {
      const explained = {
        ...advice,
        reason: advice.outlook.proved ? reasonFor(position, advice.move, solver) : undefined,
      };
      printAbout(file, `${labelOf(record, turn)} to move. ${describeAdvice(record, position, explained)}`);
    }
  });
}
