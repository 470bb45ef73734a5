import { editTarget } from '../../app/editor/edit-target.js';
import { App } from '../../app/screens/app.js';
import { editInTextEditor } from '../../plain/edit.js';
import { dataFolder } from '../../storage/data-folder.js';
import { STANDARD_INPUT } from '../../storage/files.js';
import { type DisplayOptions, voiceOf, wantsPlain } from '../display.js';
import { presentOnScreen } from '../front-ends.js';
import { printVerbatim } from '../output.js';
import { openTerminal, takeKeyboard } from '../reopen-terminal.js';

export async function edit(name: string | undefined, options: DisplayOptions): Promise<void> {
  const home = dataFolder();
  const target = editTarget(name, home);
  if (name === STANDARD_INPUT) takeKeyboard();
  if (wantsPlain(options)) {
    const input = name === STANDARD_INPUT ? openTerminal() : undefined;
    if (
      !editInTextEditor(target, {
        home,
        input,
        voice: voiceOf(options),
        print: (line) => printVerbatim([line]),
      })
    )
      process.exitCode = 1;
    return;
  }
  const app = new App(home);
  await presentOnScreen(app, options, { screen: 'editor', editor: app.edit(target) });
}
