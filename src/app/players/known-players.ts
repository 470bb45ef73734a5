import type { BySide, Side } from '../../core/engine/board.js';
import { peopleIn } from '../../core/engine/players.js';
import type { Ledger, Player } from '../../core/scores/ledger.js';
import { isSamePlayer, playerKey } from '../../core/scores/names.js';
import { createScoreBoard } from '../../core/scores/score-board.js';
import type { ProgressStore } from '../progress/progress-store.js';
import type { AutosavedGame } from '../saving/autosaved-game.js';
import type { GameStore } from '../saving/game-store.js';
import type { ScoreStore } from '../scores/score-store.js';

export type Names = Partial<BySide<string>>;

const MOST_NAMES_OFFERED = 5;

/** Whom a run takes its players to be while they have given no names. An assumed name stays out of the game's file. */
export class KnownPlayers {
  private assumes = true;
  private isSwapped = false;
  private wasSkipped = false;

  constructor(
    private readonly scores: ScoreStore,
    private readonly games: GameStore,
    private readonly progress: ProgressStore,
  ) {}

  /** Nobody, if either side of the game has a name. A game that has begun keeps those that it began with. */
  assumedFor({ record, counts, isByMessage }: AutosavedGame): Names {
    const people = peopleIn(record);
    if (!this.assumes || !counts || isByMessage || people.some((side) => record[side])) return {};
    if (record.id) return this.progress.read().assumedNames.get(record.id) ?? {};
    const ledger = this.scores.read();
    if (people.length < 2) return Object.fromEntries(people.map((side) => [side, ledger?.lastAlone]));
    // A friend by message was never at this keyboard.
    const { blue, red } = ledger?.lastPair((id) => !this.games.sharingOf(id)) ?? {};
    return this.isSwapped ? { blue: red, red: blue } : { blue, red };
  }

  noteBeginning(game: string, names: Names): void {
    if (names.blue || names.red) this.progress.add({ type: 'assumed', game, ...names });
  }

  /** The sides of a finished game whose points need a name. By message, the friend gives their own. */
  sidesToAskFor({ record, ending, counts, sidesHere }: AutosavedGame): Side[] {
    if (this.wasSkipped || !counts || !ending) return [];
    return sidesHere.filter((side) => !record[side]);
  }

  swapSides(): void {
    this.isSwapped = !this.isSwapped;
  }

  /** The players have said who they are, even if that is nobody. */
  stopAssuming(): void {
    this.assumes = false;
  }

  /** They are not asked again. */
  noteSkip(): void {
    this.stopAssuming();
    this.wasSkipped = true;
  }
}

/** Everyone who might play: those who played last, then those who have played most. */
export function knownNames(ledger: Ledger | undefined): string[] {
  if (!ledger) return [];
  const gamesOf = ({ won, drawn, lost }: Player): number => won + drawn + lost;
  const byGames = ledger.players.sort((a, b) => gamesOf(b) - gamesOf(a)).map(({ name }) => name);
  const last = [...Object.values(ledger.lastPair() ?? {}), ledger.lastAlone].filter(
    (name) => name !== undefined,
  );
  return [...new Set([...last, ...byGames])].filter((name) => !createScoreBoard().has(name));
}

/** The first few that start as typed, less any that are `taken`. */
export function namesToOffer(known: readonly string[], typed: string, taken: readonly string[]): string[] {
  const start = playerKey(typed.trim());
  return known
    .filter(
      (name) => playerKey(name).startsWith(start) && !taken.some((each) => isSamePlayer(each.trim(), name)),
    )
    .slice(0, MOST_NAMES_OFFERED);
}
