import type { ReactElement } from 'react';
import type { Keystroke } from '../../terminal/input.js';
import type { Screen } from '../app.js';
import { commandsFor } from '../commands.js';
import { BoardStage } from '../components/board-stage.js';
import { choosingKeys, MenuList } from '../components/menu-list.js';
import { type PageContent, Scroll } from '../components/page.js';
import { type Command, shortcutOf } from '../keys.js';
import type { Table } from '../table.js';

export class MenuScreen implements Screen {
  private readonly list: MenuList;
  private readonly page: PageContent;

  constructor(private readonly table: Table) {
    const { app, arcade } = table;
    const { theme } = app.host;
    const { undo, redo, hint, rematch, newBoard, review, newGame, scores, help, quit } = commandsFor(table);
    const back = { key: 'escape', label: 'Back to the game', run: () => app.close() };
    const waiting = arcade.waitingGame();
    const resume: Command | undefined = waiting && {
      key: 'g',
      label: 'Resume unfinished game',
      run: () => {
        arcade.sit(waiting);
        table.changed();
      },
    };
    const commands = [
      back,
      resume,
      undo,
      redo,
      ...(table.isPersonsTurn ? [hint] : []),
      ...(table.match.position.result ? [rematch, newBoard, review] : []),
      newGame,
      scores,
      help,
      quit,
    ];
    this.list = new MenuList(
      commands.filter((command) => command !== undefined),
      0,
    );
    this.page = {
      title: 'Menu',
      content: (width) => ({ rows: ['', ...this.list.rows(width, theme)], focus: 1 + this.list.index }),
      scroll: new Scroll(),
      keys: [...choosingKeys(theme), { ...back, label: 'back' }],
    };
  }

  press(keystroke: Keystroke): void {
    this.list.press(shortcutOf(keystroke));
  }

  draw(): ReactElement {
    return <BoardStage {...this.table.boardProps()} page={this.page} />;
  }
}
