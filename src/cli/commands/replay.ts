import { App } from '../../app/screens/app.js';
import { replayReport } from '../../plain/reports.js';
import { STANDARD_INPUT } from '../../storage/files.js';
import { type DisplayOptions, voiceOf, wantsPlain } from '../display.js';
import { present } from '../front-ends.js';
import { givenOrLastGame } from '../last-game.js';
import { print } from '../output.js';
import { takeKeyboard } from '../reopen-terminal.js';

export async function replay(file: string | undefined, options: DisplayOptions): Promise<void> {
  const record = givenOrLastGame(file);
  if (file === STANDARD_INPUT) takeKeyboard();
  const isRead = voiceOf(options) === 'written';
  if (wantsPlain(options) && isRead) for (const line of replayReport(record)) print(line);
  else
    await present(new App(), options, {
      screen: 'review',
      record,
      isReplay: isRead,
    });
}
