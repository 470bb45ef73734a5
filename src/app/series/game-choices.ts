import { parseSeed } from '../../core/boards/seed.js';
import type { BySide, Side } from '../../core/engine/board.js';
import { InputError } from '../../core/engine/error.js';
import { levelOf, type Players } from '../../core/engine/players.js';
import type { Computer, Rules } from '../../core/engine/record.js';
import { findCode, looksLikeCode } from '../../core/notation/code-text.js';
import { parseName } from '../../core/scores/names.js';
import { apartFromFriend } from '../by-message/sharing.js';
import type { GameStore } from '../saving/game-store.js';
import {
  codeSetup,
  type GameSetup,
  generatedSetup,
  listedSetup,
  playedLike,
  withPlayers,
} from '../setup/setup.js';

/** What is filled in for a new game. Names and the seed are as they were typed. */
export interface GameChoices extends Rules {
  readonly board:
    | { readonly kind: 'generated'; readonly size: number; readonly seed: string }
    | { readonly kind: 'listed'; readonly name: string; readonly file?: string }
    | { readonly kind: 'code'; readonly text: string };
  readonly names: BySide<string>;
  readonly computer?: Computer;
}

/** A code brings its own rules, and its own names where none is typed. Throws an `InputError` for a bad choice. */
export function setupFrom({ board, names, computer, ...rules }: GameChoices, games: GameStore): GameSetup {
  const typed = (side: Side): string | undefined =>
    names[side].trim() && !levelOf({ computer }, side) ? parseName(names[side]) : undefined;
  if (board.kind === 'code') {
    const code = findCode(board.text);
    if (!code && !looksLikeCode(board.text))
      throw new InputError('that is not a code; a code starts with sd1-, sd2- or sd3-');
    const players = { blue: typed('blue'), red: typed('red'), computer };
    return openedWith(codeSetup(code ?? board.text), players, games);
  }
  const seed = board.kind === 'generated' && board.seed.trim() ? parseSeed(board.seed) : undefined;
  const setup = board.kind === 'generated' ? generatedSetup(board.size, seed) : listedSetup(board);
  return withPlayers(playedLike({ ...setup.record, ...rules }, setup), {
    blue: typed('blue'),
    red: typed('red'),
    computer,
  });
}

/**
 * A code or a file, with any players chosen for it. A code goes on with its save. With the computer in a friend's
 * place it is a game of its own. Throws an `InputError` if one person would be on both sides.
 */
export function openedWith(setup: GameSetup, chosen: Players, games: GameStore): GameSetup {
  const seated = (each: GameSetup): GameSetup =>
    withPlayers(each, {
      blue: chosen.blue ?? each.record.blue,
      red: chosen.red ?? each.record.red,
      computer: chosen.computer ?? each.record.computer,
    });
  const { origin, record } = setup;
  const isFriendsGame = origin.kind === 'code' || (!record.computer && games.sharingOf(record.id));
  if (chosen.computer && isFriendsGame) return seated({ record: apartFromFriend(record), origin });
  // The names help to find the save, and are then checked against those that it adds.
  return seated(games.joinedToSave(seated(setup)));
}
