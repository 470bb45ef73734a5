import { type Columns, columnsOf, movesIn } from '../../core/computer/reasons/columns.js';
import type { Lines, Reason } from '../../core/computer/reasons/reason.js';
import type { Move } from '../../core/engine/rules.js';
import { type Actions, action } from '../base/action.js';
import { directionOf } from '../base/steps.js';
import type { Audience } from './phrases.js';

export type ColumnAction = 'lines' | 'otherLine';

/** A turn in one of the columns. */
export interface Cell {
  readonly line: keyof Lines;
  readonly row: number;
}

/** A reason's columns while they are shown, and the turn that is selected for the board. */
export class OpenColumns {
  /** Undefined while the board shows the position before both moves. */
  selected: Cell | undefined;
  private readonly columns: Columns;

  constructor(
    readonly reason: Reason,
    readonly audience: Audience,
    private readonly onSelect: () => void,
  ) {
    this.columns = columnsOf(reason);
  }

  /** From the reason's position, up to and including the selected turn. */
  get moves(): Move[] {
    const { columns, selected } = this;
    return selected ? movesIn(columns[selected.line].slice(0, selected.row + 1)) : [];
  }

  /** Above the first row lies the position before both moves. Below a column's end, its last turn is selected. */
  select(line: keyof Lines, wanted: number): void {
    const row = Math.min(wanted, this.columns[line].length - 1);
    const cell = row < 0 ? undefined : { line, row };
    if (cell?.line === this.selected?.line && cell?.row === this.selected?.row) return;
    this.selected = cell;
    this.onSelect();
  }
}

/** `whyNot` says why there are no columns. Left and right are the screen's own keys until a turn is selected. */
export function columnActions(columns: OpenColumns | undefined, whyNot: string): Actions<ColumnAction> {
  const { line = 'worse', row = -1 } = columns?.selected ?? {};
  return {
    lines: action((argument) => columns?.select(line, row + directionOf(argument)), !columns && whyNot),
    otherLine: action(
      (argument) => columns?.select(directionOf(argument) > 0 ? 'better' : 'worse', row),
      row < 0 && 'no turn is selected',
    ),
  };
}
