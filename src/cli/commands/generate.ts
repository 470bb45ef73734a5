import { generatedSetup } from '../../app/setup/setup.js';
import { DEFAULT_SIZE } from '../../core/engine/board.js';
import { writeRecord } from '../../core/notation/write.js';
import { OutputFile } from '../../storage/game-files.js';

export function generate(options: { size?: number; seed?: string; output?: string; force?: boolean }): void {
  const { record } = generatedSetup(options.size ?? DEFAULT_SIZE, options.seed);
  if (options.output === undefined || options.output === '-') process.stdout.write(writeRecord(record));
  else new OutputFile(options.output, undefined, options.force === true).write(record);
}
