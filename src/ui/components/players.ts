import { pointsLeft, SIDES, type Side } from '../../engine/board.js';
import { gainOf } from '../../engine/game.js';
import type { Move, Position } from '../../engine/rules.js';
import { labelOf, levelOf, type Seats } from '../../match/seats.js';
import { PIECE_LETTERS } from '../../notation/cells.js';
import { pad } from '../../text/columns.js';
import { signed } from '../../text/numbers.js';
import { describePointsLeft, describeStarsLeft } from '../../words/sentences.js';
import { pieceTile } from '../board/tiles.js';
import { cut, firstThatFits, spread } from '../text.js';
import type { Theme } from '../theme.js';

function badge(side: Side, { turn }: Position, theme: Theme): string {
  const { fill, ink, face } = pieceTile(side, theme);
  const pointer = side === turn ? theme.side[side](theme.glyphs.turn) : ' ';
  return `${pointer} ${theme.board[fill].fill(theme.board[ink].text(theme.strong(face)))}`;
}

/** Whose turn it is, the scores, and what is left to play for. */
export function playerRows(seats: Seats, position: Position, width: number, theme: Theme): string[] {
  const players = SIDES.map((side) => {
    const level = levelOf(seats, side);
    const name = level ? `Computer ${theme.muted(level)}` : labelOf(seats, side);
    const score = theme.strong(theme.side[side](String(position.scores[side])));
    return spread(
      `${badge(side, position, theme)} ${side === position.turn ? theme.strong(name) : name}`,
      score,
      width,
      theme,
    );
  });
  const left = firstThatFits(width - 2, describeStarsLeft(position.grid), describePointsLeft(position.grid));
  return [...players, `  ${shareBar(position, width - 2, theme)}`, `  ${left}`];
}

/** Blue's points from the left, Red's from the right, and between them those still on the board. */
function shareBar({ scores, grid }: Position, width: number, theme: Theme): string {
  const [blue, red] = SIDES.map((side) => Math.max(0, scores[side]));
  const total = Math.max(1, blue + red + pointsLeft(grid));
  const blueEnd = Math.round((width * blue) / total);
  const redStart = Math.round((width * (total - red)) / total);
  const { barFull, barEmpty } = theme.glyphs;
  return (
    theme.side.blue(barFull.repeat(blueEnd)) +
    theme.muted(barEmpty.repeat(redStart - blueEnd)) +
    theme.side.red(barFull.repeat(width - redStart))
  );
}

/** The same in one row, for a window with no room beside the board. */
export function scoreRow(seats: Seats, position: Position, width: number, theme: Theme): string {
  const left = firstThatFits(
    width / 4,
    describePointsLeft(position.grid),
    `${pointsLeft(position.grid)} left`,
  );
  const nameWidth = Math.floor((width - left.length) / 2) - 11;
  const players = SIDES.map((side) => {
    const name = nameWidth >= 4 ? `${cut(labelOf(seats, side), nameWidth, theme)} ` : '';
    return `${badge(side, position, theme)} ${name}${theme.strong(theme.side[side](String(position.scores[side])))}`;
  });
  return spread(players.join(' '), left, width, theme);
}

function paintPoints(points: number, theme: Theme): string {
  return (points > 0 ? theme.gold : theme.danger)(signed(points));
}

export function gainsOf({ events }: Move, theme: Theme): string {
  return events.map(({ points }) => paintPoints(points, theme)).join(' ');
}

/** With each star and mine if there is room, and otherwise with their sum. */
export function moveRow(move: Move, width: number, theme: Theme, mark = ''): string {
  const number = theme.muted(`${move.position.moveCount}.`.padStart(4));
  const letter = theme.strong(theme.side[move.side](PIECE_LETTERS[move.side]));
  const from = theme.muted(`${move.from} ${theme.glyphs.arrow}`);
  const start = `${number} ${letter} ${from} ${pad(move.to + theme.danger(mark), 3)} `;
  return firstThatFits(width, start + gainsOf(move, theme), start + paintPoints(gainOf(move), theme));
}

export function recentMoves(moves: readonly Move[], width: number, height: number, theme: Theme): string[] {
  if (moves.length === 0) return [theme.muted('  No moves yet')];
  return moves.slice(Math.max(0, moves.length - height)).map((move) => moveRow(move, width, theme));
}
