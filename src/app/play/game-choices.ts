import { parseSeed } from '../../core/boards/seed.js';
import type { BySide, Side } from '../../core/engine/board.js';
import { InputError } from '../../core/engine/error.js';
import { levelOf } from '../../core/engine/players.js';
import type { Computer, Rules } from '../../core/engine/record.js';
import { findCode, looksLikeCode } from '../../core/notation/code-text.js';
import { parseName } from '../../core/scores/names.js';
import type { GameStore } from './game-store.js';
import { codeSetup, generatedSetup, listedSetup, playedLike, type Setup, withPlayers } from './setup.js';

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
export function setupFrom({ board, names, computer, ...rules }: GameChoices, games: GameStore): Setup {
  const typed = (side: Side): string | undefined =>
    names[side].trim() && !levelOf({ computer }, side) ? parseName(names[side]) : undefined;
  if (board.kind === 'code') {
    const code = findCode(board.text);
    if (!code && !looksLikeCode(board.text))
      throw new InputError('that is not a code; a code starts with sd1- or sd2-');
    const setup = games.joinedToSave(codeSetup(code ?? board.text));
    const { record } = setup;
    const players = { blue: typed('blue') ?? record.blue, red: typed('red') ?? record.red };
    return withPlayers(setup, { ...players, computer: computer ?? record.computer });
  }
  const seed = board.kind === 'generated' && board.seed.trim() ? parseSeed(board.seed) : undefined;
  const setup = board.kind === 'generated' ? generatedSetup(board.size, seed) : listedSetup(board);
  return withPlayers(playedLike({ ...setup.record, ...rules }, setup), {
    blue: typed('blue'),
    red: typed('red'),
    computer,
  });
}
