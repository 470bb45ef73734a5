import { commandLine } from '../app/base/command-line.js';
import { describeState } from '../app/game/messages.js';
import { scoreTable } from '../app/scores/messages.js';
import { type GameRecord, positionAfter } from '../core/engine/record.js';
import type { Standing } from '../core/scores/standings.js';
import { table } from '../core/text/columns.js';
import { tellPieces, tellState } from './by-ear.js';
import type { Command } from './commands.js';
import { fullHelp, shortHelp } from './help.js';
import type { Voice } from './narrator.js';
import { showBoard } from './reports.js';
import { scoreSentences } from './scores-by-ear.js';

/** How each voice says the things that several screens and commands have to say. */
interface VoiceWording {
  /** Where the pieces are, and in writing all the rest. */
  board(record: GameRecord): string[];
  state(record: GameRecord): string;
  help(commands: readonly Command[]): string[];
  scores(standings: readonly Standing[]): string[];
  /** A command line that opens the game in the same voice. */
  command(options: readonly string[]): string;
  /** Rows of facts: a table, or a sentence for each row. */
  rows(rows: string[][], alignments: Parameters<typeof table>[1]): string[];
}

export const WORDING: Record<Voice, VoiceWording> = {
  written: {
    board: showBoard,
    state: (record) => describeState(record, positionAfter(record)),
    help: fullHelp,
    scores: scoreTable,
    command: commandLine,
    rows: table,
  },
  spoken: {
    board: (record) => [tellPieces(record, positionAfter(record))],
    state: tellState,
    help: shortHelp,
    scores: scoreSentences,
    command: (options) => commandLine([...options, '--screen-reader']),
    rows: (rows) =>
      rows.map(
        (row) =>
          `${row
            .filter(Boolean)
            .join(', ')
            .replace(/\b(\d+)x\1\b/, '$1 by $1')
            .replace(/\.$/, '')}.`,
      ),
  },
};
