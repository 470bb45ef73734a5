import type { Command } from './keys.js';
import { HelpScreen } from './screens/help.js';
import { NewGameScreen } from './screens/new-game.js';
import { ReplayScreen } from './screens/replay.js';
import { ScoresScreen } from './screens/scores.js';
import type { Table } from './table.js';

type CommandName =
  'undo' | 'redo' | 'hint' | 'newGame' | 'rematch' | 'newBoard' | 'review' | 'scores' | 'help' | 'quit';

/** What can be done at the table. The keys, the key bar and the menus all draw on this. */
export function commandsFor(table: Table): Record<CommandName, Command> {
  const { app } = table;
  const restart = (start: () => void) => (): void => {
    start();
    table.changed();
  };
  const hint = (): void => {
    app.goHome();
    table.hint();
  };
  return {
    undo: { key: 'u', label: 'Undo', run: () => table.undo() },
    redo: { key: 'r', label: 'Redo', run: () => table.redo() },
    hint: { key: 't', label: 'Hint', run: hint },
    newGame: { key: 'n', label: 'New game', run: () => app.open(new NewGameScreen(table)) },
    rematch: { key: 'm', label: 'Rematch, sides swapped', run: restart(() => table.sitting.rematch()) },
    newBoard: { key: 'b', label: 'New board', run: restart(() => table.sitting.newBoard()) },
    review: {
      key: 'v',
      label: 'Review',
      run: () => app.open(new ReplayScreen(app, table.match.record, 'back')),
    },
    scores: { key: 's', label: 'High scores', run: () => app.open(new ScoresScreen(table)) },
    help: {
      key: '?',
      label: 'Help',
      run: () => app.open(new HelpScreen(app, table.match.record.stallLimit)),
    },
    quit: { key: 'q', label: 'Quit', run: () => app.host.quit() },
  };
}
