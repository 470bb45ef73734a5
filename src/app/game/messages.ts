import {
  type Grid,
  otherSide,
  pointsLeft,
  SIDES,
  type Side,
  squaresHolding,
} from '../../core/engine/board.js';
import { burns, gainOf, pointsMet } from '../../core/engine/game.js';
import { safeScore, uncatchable } from '../../core/engine/lead.js';
import { labelOf, type Players, SIDE_NAMES } from '../../core/engine/players.js';
import { type Ending, endingOf, type GameRecord, isDecidedByScores } from '../../core/engine/record.js';
import { MAX_MOVES, type Move, type Position, turnsUntilStall } from '../../core/engine/rules.js';
import type { HeadStart } from '../../core/engine/start.js';
import { type Duel, withTotals } from '../../core/scores/duel.js';
import { MONDAY_BONUS } from '../../core/scores/score-board.js';
import { grouped, plural, signed } from '../../core/text/numbers.js';

// Both front ends say things in these words, which are ASCII apart from people's own.

const STALL_COUNTDOWN = 6;

export const GOAL = 'Slide along a row or column. Take stars, mind the mines. Most points wins.';
export const SHORT_GOAL = 'Take stars. Most points wins.';
export const BONUS_IS_ON = `Monday bonus is on: finish a game today for +${MONDAY_BONUS} at midnight.`;
export const BONUS_IS_EARNED = `Monday bonus: +${MONDAY_BONUS} at midnight.`;

export function rules(stallLimit: number): string[] {
  return [
    'Move your piece any distance along its row or column. Walls stop it. It may pass over the other piece, but not land on it.',
    'Every square on the way counts, in order. A star adds its value, a mine subtracts its power, and both leave the board.',
    'If a mine takes your score to 0 or below, you burn and lose. With no legal move, you pass.',
    stallLimit > 0
      ? `When the last star goes, or after ${plural(stallLimit, 'turn')} with nothing taken, the higher score wins.`
      : 'When the last star goes, the higher score wins.',
    'A score is "enough" once the points that are left could not catch it. You can then finish at once, or play on.',
    'A duel is a game and its rematch with sides swapped, and the points of both decide it. Whoever burns or resigns leaves the other side all the stars that are left.',
  ];
}

/** The parts of a board's name: its size, then its title or seed. */
export function boardNames({ board, title, seed }: GameRecord, times = 'x'): string[] {
  const size = `${board.grid.length}${times}${board.grid.length}`;
  const name = title ?? (seed && `board ${seed}`);
  return name ? [size, name] : [size];
}

export function describePlayers(players: Players): string {
  return SIDES.map((side) => labelOf(players, side)).join(' v ');
}

export function describeScores(players: Players, { scores }: Pick<Position, 'scores'>): string {
  return SIDES.map((side) => `${labelOf(players, side)} ${scores[side]}`).join(', ');
}

export function describePointsLeft(grid: Grid): string {
  return `${plural(pointsLeft(grid), 'point')} left`;
}

export function describeStarsLeft(grid: Grid): string {
  return `${plural(squaresHolding(grid, 'star').length, 'star')}, ${describePointsLeft(grid)}`;
}

export function describeEvents({ events }: Move): string {
  return events.map(({ kind, points, square }) => `${kind} ${signed(points)} on ${square}`).join(', ');
}

export function describeMove(players: Players, move: Move): string {
  const who = labelOf(players, move.side);
  const slide = `${who} moves ${move.from} to ${move.position.pieces[move.side]}`;
  if (move.events.length === 0) return `${slide}.`;
  const score = move.position.scores[move.side];
  return `${slide}: ${describeEvents(move)}. ${who} ${burns(move) ? 'burns at' : 'has'} ${score}.`;
}

/** In a few words, for beside a board that shows the rest. */
export function sumUpMove(players: Players, move: Move): string {
  const who = labelOf(players, move.side);
  if (burns(move)) return `${who} burns on ${move.position.pieces[move.side]}.`;
  return `${who} ${describeTakings(move) || `plays ${move.to}`}.`;
}

/** "takes 7", "loses 5 to a mine", or both. Empty for a move that meets nothing. */
export function describeTakings(move: Move): string {
  const { stars, mines } = pointsMet(move);
  const source = move.events.filter(({ kind }) => kind === 'mine').length > 1 ? 'mines' : 'a mine';
  return [stars && `takes ${stars}`, mines && `loses ${-mines} to ${source}`].filter(Boolean).join(', ');
}

/** `threats` are that side's, the richest first. */
export function describeThreats(players: Players, side: Side, [richest]: readonly Move[]): string {
  return `${labelOf(players, side)} could take ${richest ? gainOf(richest) : 'nothing'}.`;
}

export function askAboutLeaving(isSaved: boolean): string {
  return `Leave this game unfinished?${isSaved ? ' It is saved.' : ''}`;
}

export function askAboutBurn(players: Players, { side, position }: Move): string {
  return `Burn on the mine at ${position.pieces[side]}? ${labelOf(players, side)} would lose the game.`;
}

/** `sides` are those that people play. */
export function askAboutResigning(players: Players, sides: readonly Side[]): string {
  if (sides.length === 1) return `Resign? ${labelOf(players, sides[0])} would lose the game.`;
  return `Who resigns, and loses: ${sides.map((side) => nameAndSide(players, side)).join(' or ')}?`;
}

/** "Ada (Blue)", or just "Blue". */
export function nameAndSide(players: Players, side: Side): string {
  const label = labelOf(players, side);
  return label === SIDE_NAMES[side] ? label : `${label} (${SIDE_NAMES[side]})`;
}

export function isAboutToStall(position: Position): boolean {
  return position.turn !== null && turnsUntilStall(position) <= STALL_COUNTDOWN;
}

/** The pass that led to the position, and the stall rule's countdown. */
export function announcements(players: Players, position: Position): string[] {
  const left = turnsUntilStall(position);
  return [
    ...(position.passed ? [`${labelOf(players, position.passed)} has no legal move and passes.`] : []),
    ...(isAboutToStall(position)
      ? [`The game ends in ${plural(left, 'turn')} unless something is taken.`]
      : []),
  ];
}

export function describeWinner(players: Players, { winner }: Ending): string {
  return winner ? `${labelOf(players, winner)} wins` : 'It is a draw';
}

/** "Ada wins, 8 to 5", or without the scores if they did not decide it. */
export function describeResult(players: Players, { scores }: Position, ending: Ending): string {
  const winner = ending.winner ?? 'blue';
  const margin = isDecidedByScores(ending) ? `, ${scores[winner]} to ${scores[otherSide(winner)]}` : '';
  return describeWinner(players, ending) + margin;
}

export function describeEnding(players: Players, position: Position, { winner, reason }: Ending): string {
  const loser = otherSide(winner ?? 'blue');
  switch (reason) {
    case 'resigned':
      return `${labelOf(players, loser)} resigned`;
    case 'burnt':
      return `${labelOf(players, loser)} burnt on the mine at ${position.pieces[loser]}`;
    case 'stars':
      return 'the last star is taken';
    case 'stall':
      return position.moveCount >= MAX_MOVES
        ? `the game reached ${grouped(MAX_MOVES)} moves`
        : `the game stalled, with nothing taken for ${plural(position.stallLimit, 'turn')}`;
  }
}

/** Who won and why, or whose turn it is; then the scores. */
export function describeState(record: GameRecord, position: Position): string {
  const { turn } = position;
  const result = position.moveCount === record.moves.length ? endingOf(record) : position.result;
  const scores = describeScores(record, position);
  if (result)
    return `${describeWinner(record, result)}: ${describeEnding(record, position, result)}. ${scores}.`;
  return `${turn && labelOf(record, turn)} to move. ${scores}.`;
}

/** What an undo took back. */
export interface TakenBack {
  readonly what: readonly Move[] | 'resignation' | 'play-out';
  /** Whether the game had ended. */
  readonly wasOver: boolean;
}

/** `counts` is whether the game goes on the high-score board under someone's name. */
export function describeUndo({ what, wasOver }: TakenBack, counts: boolean): string {
  const taken =
    typeof what === 'string' ? `the ${what}` : what.map(({ from, to }) => `${from} to ${to}`).join(' and ');
  const points = wasOver && counts ? ' Its points are off the high-score board until it ends again.' : '';
  return `${what === 'play-out' ? 'Back to where you stopped' : `Took back ${taken}`}.${points}`;
}

export const DOES_NOT_COUNT = 'This game does not count for the high scores.';
export const TRIAL = 'A trial: it is not saved, and does not count.';
export const STRICT = 'this is a strict game: no hints and no undo';
export const NOT_LOPSIDED = "that is for a game lost by a quarter of the board's points";
export const CANNOT_FINISH = 'It cannot be played out without a burn. Play on.';
export const NOTHING_TO_UNDO = 'there is nothing to undo';
export const NOTHING_TO_REDO = 'there is nothing to redo';

export function describeWaiting(record: GameRecord): string {
  return `An unfinished game is waiting (${describePlayers(record)}, ${plural(record.moves.length, 'move')}).`;
}

export function describeHeadStart(players: Players, { side, points }: HeadStart): string {
  return `${labelOf(players, side)} starts with ${plural(points, 'point')}`;
}

/** The facts of a game that say what its points are still worth. */
export interface Stakes {
  readonly position: Position;
  readonly duel: Duel | undefined;
  readonly beginsDuel: boolean;
}

/** Who cannot be caught, in the game or in the duel. Undefined while both are open, and once the game is over. */
export function describeSureWinner(
  players: Players,
  { position, duel, beginsDuel }: Stakes,
): string | undefined {
  const [ofGame, ofDuel] = [uncatchable(position), duel && uncatchable(withTotals(position, duel))];
  const side = ofDuel ?? ofGame;
  if (!side || !position.turn) return undefined;
  const lead = `${labelOf(players, side)} cannot be caught`;
  if (ofDuel) return `${lead} in the duel.`;
  return duel || beginsDuel
    ? `${lead}${duel ? ' in this game' : ''}, but points left count in the duel.`
    : `${lead}.`;
}

/** The score that the other side cannot catch. Undefined once a side has it, or while a stall is about to decide. */
export function describeRace(position: Position, duel?: Duel): string | undefined {
  const race = withTotals(position, duel);
  if (!position.turn || uncatchable(race) || isAboutToStall(position)) return undefined;
  return duel ? `${safeScore(race)} in all takes the duel` : `${safeScore(race)} points is enough`;
}

/** `stoppedAt` is the position from which the program played on. */
export function describePlayOut({ scores }: Position): string {
  const [more, fewer] = [scores.blue, scores.red].sort((a, b) => b - a);
  return `Played out from ${more} to ${fewer}, for the most points on both sides.`;
}

export function askToMoveFor(players: Players, friend: Side): string {
  return `It is ${labelOf(players, friend)}'s turn. Move for them?`;
}

export function askToUndoFor(players: Players, friend: Side): string {
  return `That was ${labelOf(players, friend)}'s move. Take it back for them?`;
}
