import { otherSide, SIDES, type Side } from '../../core/engine/board.js';
import { peopleIn } from '../../core/engine/players.js';
import { gamesOf, type Ledger } from '../../core/scores/ledger.js';
import { isSamePlayer, type Names, namesAfter, playerKey } from '../../core/scores/names.js';
import { createScoreBoard } from '../../core/scores/score-board.js';
import type { ProgressStore } from '../progress/progress-store.js';
import type { AutosavedGame } from '../saving/autosaved-game.js';
import type { ScoreStore } from '../scores/score-store.js';
import { withoutRememberedNames } from '../setup/setup.js';

const MOST_NAMES_OFFERED = 5;

/** Fills in the names of whoever played last, and asks for those that are still missing at the end. */
export class KnownPlayers {
  private fillsIn = true;
  private filledIn: Names | undefined;
  private wasSkipped = false;

  constructor(
    private readonly scores: ScoreStore,
    private readonly progress: ProgressStore,
  ) {}

  /** Gives a game that has not begun, and has no names, the last pair, or the last person who played alone. */
  fillIn(game: AutosavedGame): void {
    const { record, mayCount, sharing, ending } = game;
    const people = peopleIn(record);
    if (!this.fillsIn || !mayCount || sharing || ending || record.id || people.some((side) => record[side]))
      return;
    const ledger = this.scores.read();
    this.filledIn = people.length < 2 ? { [people[0]]: ledger?.lastAlone } : ledger?.lastPair;
    game.presetNames(this.filledIn ?? {}, people);
  }

  /** For a game by message: a name that was chosen for the side, or else the best guess at who uses this keyboard. */
  likelyName({ record, setup }: AutosavedGame, side: Side): string | undefined {
    const chosen = withoutRememberedNames(setup).record;
    const { ownName } = this.progress.read();
    const lastGiven = ownName && this.asCalledNow({ blue: ownName.name, at: ownName.at }).blue;
    return [chosen[side], lastGiven, this.scores.read()?.lastAlone, record[side]].find(
      (name) => name && !isSamePlayer(name, chosen[otherSide(side)]),
    );
  }

  rememberOwnName(name: string | undefined): void {
    if (name && name !== this.progress.read().ownName?.name) this.progress.add({ type: 'own-name', name });
  }

  /** Whether these are the names that were filled in, rather than chosen. */
  wereFilledIn(names: Names): boolean {
    return SIDES.every((side) => names[side] === this.filledIn?.[side]);
  }

  /** Names that were noted `at` some time, after the renames and removals since. */
  asCalledNow({ blue, red, at }: Names & { readonly at: number }): Names {
    const ledger = blue || red ? this.scores.read() : undefined;
    return namesAfter({ blue, red }, ledger?.nameEditsAfter({ at }) ?? []);
  }

  /** The sides of a finished game whose points need a name. By message, the friend gives their own. */
  sidesToAskFor({ record, ending, counts, setup, friend }: AutosavedGame): Side[] {
    if (this.wasSkipped || !counts || !ending || setup.isResultFinal) return [];
    return peopleIn(record).filter((side) => side !== friend && !record[side]);
  }

  /** The players have said who they are, even if that is nobody. */
  stopFillingIn(): void {
    this.fillsIn = false;
    this.filledIn = undefined;
  }

  stopAsking(): void {
    this.wasSkipped = true;
  }
}

/** Everyone who might play: those who played last, then those who have played most. */
export function knownNames(ledger: Ledger | undefined): string[] {
  if (!ledger) return [];
  const byGames = ledger.players.sort((a, b) => gamesOf(b) - gamesOf(a)).map(({ name }) => name);
  const last = [...Object.values(ledger.lastPair), ledger.lastAlone].filter((name) => name !== undefined);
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
