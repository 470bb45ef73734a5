import { sentence } from '../../app/base/sentences.js';
import { describeStarsLeft, describeState } from '../../app/game/messages.js';
import { stallsBeforeFirstStar } from '../../core/engine/game.js';
import { endingOf, positionAfter } from '../../core/engine/record.js';
import { legalMoves } from '../../core/engine/rules.js';
import { writeCells } from '../../core/notation/cells.js';
import { tellBoard } from '../../plain/by-ear.js';
import { drawPosition, heading } from '../../plain/reports.js';
import { type DisplayOptions, voiceOf } from '../display.js';
import { forEachGame } from '../game-arguments.js';
import { printAbout, printAll, printJson, warn } from '../output.js';

export function show(files: readonly string[], options: DisplayOptions & { json?: boolean }): void {
  const { json = false } = options;
  forEachGame(files, json, (file, record) => {
    if (stallsBeforeFirstStar(record)) {
      warn(`${file}: the nearest star is too far to reach within the stall limit of ${record.stallLimit}`);
    }
    const position = positionAfter(record);
    const { grid, turn, scores, pieces } = position;
    const result = endingOf(record);
    if (json) {
      printJson({
        file,
        size: grid.length,
        turn,
        scores,
        pieces,
        legalMoves: legalMoves(position),
        result,
        grid: writeCells(grid, pieces),
      });
      return;
    }
    const state = `${describeState(record, position)} ${sentence(describeStarsLeft(grid))}`;
    printAbout(file, heading(record));
    const board = { written: drawPosition(position), spoken: tellBoard(record) }[voiceOf(options)];
    printAll([...board, state, ...(files.length > 1 ? [''] : [])]);
  });
}
