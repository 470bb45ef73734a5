// A reason's two columns as text: a table to look at, and sentences to hear.
import { type Column, columnsOf, ownMoves, repliesIn, totalOf } from '../../core/computer/reasons/columns.js';
import { BOTH_LINES, type Lines, type Reason } from '../../core/computer/reasons/reason.js';
import { otherSide } from '../../core/engine/board.js';
import { burns, gainOf } from '../../core/engine/game.js';
import type { Move } from '../../core/engine/rules.js';
import type { Cell } from './open-columns.js';
import { type Audience, nameSide } from './phrases.js';

export const BEST_PLAY_FOLLOWS = 'Best play after the first move.';

/** A label, and a cell of each column. */
export type Row = readonly [label: string, worse: string, better: string];

/** A `brief` table leaves out whom the headings and endings are about, and the `least` one all that it can. */
export type TableWording = 'whole' | 'brief' | 'least';

/** The heading, a row for each turn, what each side has taken, and how the game ends. The margins must be proved. */
export function columnsTable(reason: Reason, audience: Audience, wording: TableWording = 'whole'): Row[] {
  const columns = columnsOf(reason);
  const mover = reason.position.turn ?? 'blue';
  const [[worse], [better]] = [reason.lines.worse, reason.lines.better];
  const row = (label: string, cell: (column: Column, line: keyof Lines) => string): Row => [
    label,
    cell(columns.worse, 'worse'),
    cell(columns.better, 'better'),
  ];
  const isYou = audience.you === mover;
  const played = audience.isPlayed ? 'Played' : 'Worse';
  const headings: Record<TableWording, Row> = {
    whole: ['', `${audience.isPlayed && isYou ? 'You played' : `${played}:`} ${worse}`, `Better: ${better}`],
    brief: ['', `${played} ${worse}`, `Better ${better}`],
    least: ['', played, 'Better'],
  };
  const subject = wording === 'whole' ? `${nameSide(audience, mover)} ` : '';
  const ending = (line: keyof Lines): string =>
    subject + describeEnding(reason, line, isYou, wording === 'least' ? '' : 'by ');
  return [
    headings[wording],
    ...Array.from({ length: Math.max(columns.worse.length, columns.better.length) }, (_, turn) =>
      row(nameSide(audience, turn % 2 ? otherSide(mover) : mover), (column) =>
        turn < column.length ? describeTurn(column[turn]) : '',
      ),
    ),
    row('so far', (column) => `${totalOf(ownMoves(column))} to ${totalOf(repliesIn(column))}`),
    row('ends', (_, line) => ending(line)),
  ];
}

/** The table's last row as a sentence. */
export function describeEndings(reason: Reason): string {
  const [worse, better] = BOTH_LINES.map(
    (line) => `${reason.lines[line][0]} ${describeEnding(reason, line)}`,
  );
  return `With best play, ${worse} and ${better}.`;
}

/** What the board shows while this turn is selected. */
export function describeMoment({ lines }: Reason, { line, row }: Cell): string {
  return `The board shows ${row > 0 ? 'how best play could go on' : 'the position'} after ${lines[line][0]}.`;
}

/** Each column as a sentence. */
export function tellColumns(reason: Reason, audience: Audience): string[] {
  const rows = columnsTable(reason, audience);
  const [soFar, ends] = rows.slice(-2);
  return BOTH_LINES.map((line, place) => {
    const moves = rows
      .slice(1, -2)
      .flatMap(([side, ...cells]) => (cells[place] ? `${side} ${cells[place]}` : []));
    const told = moves.join(', ').replace(/ +\+/g, ' for ').replace(/ +-/g, ' for minus ');
    return `Best play from ${reason.lines[line][0]} would be: ${told}. That is ${soFar[place + 1]}, and in the end ${ends[place + 1]}.`;
  });
}

function describeTurn(move: Move | undefined): string {
  if (!move) return 'pass';
  const gain = gainOf(move);
  const points = burns(move) ? 'burn' : gain > 0 ? `+${gain}` : move.events.length > 0 ? gain : '';
  return `${move.to.padEnd(3)} ${points}`.trimEnd();
}

/** For the mover: "wins by 5", or to `you`, "win by 5". */
function describeEnding({ margins }: Reason, line: keyof Lines, isYou = false, by = 'by '): string {
  const margin = margins?.[line] ?? 0;
  const verb = (stem: string): string => (isYou ? stem : `${stem}s`);
  if (margin === 0) return verb('draw');
  if (!Number.isFinite(margin)) return verb(margin > 0 ? 'win' : 'burn');
  return `${verb(margin > 0 ? 'win' : 'lose')} ${by}${Math.abs(margin)}`;
}
