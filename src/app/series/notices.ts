import type { Level } from '../../core/engine/levels.js';
import type { GameRecord } from '../../core/engine/record.js';
import type { HeadStart } from '../../core/engine/start.js';
import type { Duel } from '../../core/scores/duel.js';
import type { HeadToHead } from '../../core/scores/ledger.js';
import { plural } from '../../core/text/numbers.js';
import type { CodeNews } from '../setup/setup.js';

/** What else there is to play. `mistakes` is the number of the player's own that are due. */
export interface Suggestions {
  readonly level?: Level;
  readonly mistakes: number;
  readonly hasDaily: boolean;
}

/** Something that the player should be told about the open game, or about what else is waiting. */
export type Notice =
  | { readonly kind: 'code-news'; readonly news: CodeNews }
  | { readonly kind: 'head-start'; readonly headStart: HeadStart }
  | { readonly kind: 'second-game'; readonly duel: Duel }
  | { readonly kind: 'rivalry'; readonly rivalry: HeadToHead }
  | ({ readonly kind: 'suggestions' } & Suggestions)
  | { readonly kind: 'waiting-game'; readonly record: GameRecord }
  /** `others` is the number of further games by message in which it is your move. */
  | { readonly kind: 'your-move-elsewhere'; readonly record: GameRecord; readonly others: number }
  | {
      readonly kind:
        | 'does-not-count'
        | 'first-game-unfinished'
        | 'strict'
        | 'board-to-keep'
        | 'basics'
        | 'newcomer'
        | 'monday-bonus';
    };

/** `ways.mistakes` and `ways.daily` are a key or a command. `ways.level` is a whole phrase. */
export function listSuggestions(
  { level, mistakes, hasDaily }: Suggestions,
  ways: Record<'level' | 'mistakes' | 'daily', string>,
): string {
  const offers = [
    level && ways.level,
    mistakes > 0 && `${ways.mistakes} for ${plural(mistakes, 'mistake')} of yours`,
    hasDaily && `${ways.daily} for today's puzzle`,
  ];
  return offers.filter(Boolean).join(', or ');
}
