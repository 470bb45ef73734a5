import type { ReactElement } from 'react';
import type { Move } from '../../engine/rules.js';
import { labelOf } from '../../match/seats.js';
import type { Keystroke } from '../../terminal/input.js';
import type { Screen } from '../app.js';
import { BoardStage } from '../components/board-stage.js';
import { keyBar } from '../components/key-bar.js';
import { recentMoves } from '../components/players.js';
import type { Part } from '../components/rows.js';
import { shortcutOf } from '../keys.js';
import type { Table } from '../table.js';

/** Asks before a move that loses the game. The answers lie off the board, out of a double click's way. */
export class BurnScreen implements Screen {
  private yes = false;

  constructor(
    private readonly table: Table,
    private readonly move: Move,
  ) {}

  press(keystroke: Keystroke): void {
    const key = shortcutOf(keystroke);
    if (key === 'left' || key === 'right') this.yes = key === 'right';
    else if (key === 'enter') this.answer(this.yes);
    else if (key === 'y' || key === 'n' || key === 'escape') this.answer(key === 'y');
    else if (key === 'q') this.table.app.host.quit();
  }

  draw(): ReactElement {
    const { table, move } = this;
    const { theme } = table.app.host;
    const { record } = table.match;
    const mine = move.position.pieces[move.side];
    const question = `Burn on the mine at ${mine}? ${labelOf(record, move.side)} would lose the game.`;
    const button = (yes: boolean, label: string): Part => ({
      text: yes === this.yes ? theme.selected(`[ ${label} ]`) : `  ${label}  `,
      target: { id: label, click: () => this.answer(yes) },
    });
    const hints = [
      { key: 'y', label: 'yes' },
      { key: 'n', label: 'no' },
    ];
    return (
      <BoardStage
        {...table.boardProps(theme.danger(question))}
        targetFor={() => ({ id: 'board', click: () => this.answer(false) })}
        panel={(width, height) => recentMoves(record.moves, width, height, theme)}
        keys={(width) => [
          button(false, 'No'),
          ' ',
          button(true, 'Yes, burn'),
          '   ',
          ...keyBar(hints, width - 23, theme),
        ]}
      />
    );
  }

  private answer(yes: boolean): void {
    if (yes) this.table.play(this.move.to);
    else this.table.app.close();
  }
}
