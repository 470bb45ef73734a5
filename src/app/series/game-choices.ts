import { isDeepStrictEqual } from 'node:util';
import { parseSeed } from '../../core/boards/seed.js';
import { type BySide, otherSide, SIDES, type Side } from '../../core/engine/board.js';
import { InputError } from '../../core/engine/error.js';
import { levelOf, type Players, SIDE_NAMES } from '../../core/engine/players.js';
import { type Computer, endingOf, type GameRecord, type Rules } from '../../core/engine/record.js';
import { findCode, looksLikeCode } from '../../core/notation/code-text.js';
import { isSamePlayer, type Names, parseName } from '../../core/scores/names.js';
import type { GameStore } from '../saving/game-store.js';
import {
  codeSetup,
  type GameSetup,
  generatedSetup,
  listedSetup,
  playedLike,
  withPlayers,
} from '../setup/setup.js';
import { apartFromFriend } from '../setup/sharing.js';

/** What is filled in for a new game. Names and the seed are as they were typed. */
export interface GameChoices extends Rules {
  readonly board:
    | { readonly kind: 'generated'; readonly size: number; readonly seed: string }
    | { readonly kind: 'listed'; readonly name: string; readonly file?: string }
    | { readonly kind: 'code'; readonly text: string };
  readonly names: BySide<string>;
  /** The sides whose names were left as the form filled them in. */
  readonly remembered?: readonly Side[];
  readonly computer?: Computer;
}

/** A code brings its own rules, and its own names where none is typed. Throws an `InputError` for a bad choice. */
export function setupFrom(
  { board, names, remembered, computer, ...rules }: GameChoices,
  games: GameStore,
): GameSetup {
  const typed = (side: Side): string | undefined =>
    names[side].trim() && !levelOf({ computer }, side) ? parseName(names[side]) : undefined;
  const setup = boardSetup(board);
  const players = { blue: typed('blue'), red: typed('red'), computer };
  if (board.kind === 'code') return openedWith(setup, players, games);
  return withPlayers({ ...playedLike({ ...setup.record, ...rules }, setup), remembered }, players);
}

/** Throws an `InputError` for a bad choice. */
export function boardSetup(board: GameChoices['board']): GameSetup {
  if (board.kind === 'generated') return generatedSetup(board.size, parseSeed(board.seed));
  if (board.kind === 'listed') return listedSetup(board);
  if (!findCode(board.text) && !looksLikeCode(board.text))
    throw new InputError('that is not a code; a code starts with sd and a digit, as in sd4-');
  return codeSetup(board.text);
}

/**
 * A code or a file, with any players chosen for it. It goes on with its save. With the computer in a friend's place it
 * is a game of its own. Throws an `InputError` if one person would be on both sides or on their friend's, or
 * if the computer would take over a finished game.
 */
export function openedWith(setup: GameSetup, chosen: Players, games: GameStore): GameSetup {
  const joined = games.joinedToSave(setup);
  const { origin, record } = setup;
  const isTakenOver = chosen.computer && !isDeepStrictEqual(chosen.computer, record.computer);
  if (isTakenOver && origin.kind === 'file' && endingOf(record))
    throw new InputError('that game is over; add --from-start to play its board against the computer');
  if (chosen.computer && (origin.kind === 'code' || joined.sharing))
    return withChosenPlayers({ record: apartFromFriend(record), origin }, chosen);
  return withChosenPlayers(joined, chosen);
}

function withChosenPlayers(setup: GameSetup, chosen: Players): GameSetup {
  const { record, sharing, ambiguity } = setup;
  const names = sharing?.side ? namesByMessage(record, sharing.side, chosen) : chosen;
  return {
    ...withPlayers(setup, {
      blue: names.blue ?? record.blue,
      red: names.red ?? record.red,
      computer: chosen.computer ?? record.computer,
    }),
    namedAtStart: SIDES.filter((side) => names[side]),
    remembered: setup.remembered?.filter((side) => !names[side]),
    ambiguity: ambiguity && {
      ...ambiguity,
      ifSame: withChosenPlayers(ambiguity.ifSame, chosen),
      ifNot: withChosenPlayers(ambiguity.ifNot, chosen),
    },
  };
}

/** The code says which side is yours. A name for the friend serves only while they have none. */
function namesByMessage(record: GameRecord, side: Side, chosen: Players): Names {
  const friend = otherSide(side);
  const given = chosen[friend];
  if (given && !chosen[side] && !isSamePlayer(given, record[friend]))
    throw new InputError(
      `you play ${SIDE_NAMES[side]} in this game, so give your name for ${SIDE_NAMES[side]}, and not for ${SIDE_NAMES[friend]}`,
    );
  return { [side]: chosen[side], [friend]: record[friend] ?? given };
}
