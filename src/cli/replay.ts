import { Arcade } from '../match/arcade.js';
import { replayReport } from '../plain/reports.js';
import { dataFolder } from '../storage/data-folder.js';
import { type DisplayOptions, displayOf, loadFullScreen, wantsPlain } from './display.js';
import { givenOrLastGame } from './game-arguments.js';
import { print } from './output.js';

export async function replay(file: string | undefined, options: DisplayOptions): Promise<void> {
  const record = givenOrLastGame(file);
  if (wantsPlain(options)) for (const line of replayReport(record)) print(line);
  else
    (await loadFullScreen()).runOnScreen(
      new Arcade(dataFolder(), false, Date.now),
      { screen: 'review', record },
      displayOf(options),
      () => {},
    );
}
