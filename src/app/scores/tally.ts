import { type BySide, otherSide, SIDES, type Side } from '../../core/engine/board.js';
import { type Players, samePlayers, sideOf, swapped } from '../../core/engine/players.js';
import { endingOf, type GameRecord } from '../../core/engine/record.js';
import { duelOf, leaderOf } from '../../core/scores/duel.js';
import type { HeadToHead } from '../../core/scores/ledger.js';

/** What two players have finished against each other in this run, by the sides that they have now. */
export interface Evening {
  readonly players: Players;
  /** The winner of each game, or null for a draw. */
  readonly games: readonly (Side | null)[];
  /** The totals of each duel. */
  readonly duels: readonly BySide<number>[];
}

interface TalliedGame {
  record: GameRecord;
  readonly firstGame: GameRecord | undefined;
  readonly isSwapped: boolean;
}

/** The games that have counted in this run. */
export class Tally {
  /** By id, so that a game counts once, with the ending that it has now. */
  private readonly games = new Map<string, TalliedGame>();
  /** Whether the players have changed sides since the run began. Nothing else tells two people with no names apart. */
  private isSwapped = false;

  /** That of the last two players who have finished a duel, or more than one game. */
  get lastEvening(): Evening | undefined {
    return this.finished
      .map(({ record }) => this.eveningOf(record))
      .findLast(({ games, duels }) => games.length > 1 || duels.length > 0);
  }

  get hasResults(): boolean {
    return this.finished.length > 0;
  }

  count(id: string, record: GameRecord, firstGame: GameRecord | undefined): void {
    this.games.set(id, { record, firstGame, isSwapped: this.games.get(id)?.isSwapped ?? this.isSwapped });
  }

  /** For a rematch. */
  swapSides(): void {
    this.isSwapped = !this.isSwapped;
  }

  /** A player keeps their earlier games when they give a first name, or correct one in a game that has begun. */
  followNames(before: GameRecord, after: GameRecord): void {
    const isCorrected = (side: Side): boolean =>
      after[side] !== undefined && (!before[side] || after.id !== undefined) && !sideOf(before, after[side]);
    for (const game of this.games.values()) {
      const sides = this.sidesIn(game, before);
      for (const side of SIDES.filter(isCorrected))
        if (sides) game.record = { ...game.record, [sides[side]]: after[side] };
    }
  }

  eveningOf(players: Players): Evening {
    const games: (Side | null)[] = [];
    const duels: BySide<number>[] = [];
    for (const game of this.finished) {
      const { record, firstGame } = game;
      const sides = this.sidesIn(game, players);
      if (!sides) continue;
      const winner = endingOf(record)?.winner;
      const duel = duelOf(this.games.get(firstGame?.id ?? '')?.record ?? firstGame, record);
      games.push(winner ? sides[winner] : null);
      if (duel) duels.push({ blue: duel.totals[sides.blue], red: duel.totals[sides.red] });
    }
    return { players, games, duels };
  }

  private get finished(): TalliedGame[] {
    return [...this.games.values()].filter(({ record }) => endingOf(record));
  }

  /** For each side now, the side that its player had in that game. Undefined if other people played it. */
  private sidesIn(game: TalliedGame, players: Players): BySide<Side> | undefined {
    const [isSame, isCrossed] = [players, swapped(players)].map((each) => samePlayers(game.record, each));
    if (!isSame && !isCrossed) return undefined;
    const blue = isCrossed && (!isSame || game.isSwapped !== this.isSwapped) ? 'red' : 'blue';
    return { blue, red: otherSide(blue) };
  }
}

/** How many each side has won. A draw is a half. */
export function winsIn({ games, duels }: Evening): { games: BySide<number>; duels: BySide<number> } {
  const count = (winners: readonly (Side | null)[]): BySide<number> => {
    const of = (side: Side): number =>
      winners.reduce((sum, each) => sum + (each ? Number(each === side) : 0.5), 0);
    return { blue: of('blue'), red: of('red') };
  };
  return { games: count(games), duels: count(duels.map(leaderOf)) };
}

export interface TallyRow {
  readonly label: 'Duels tonight' | 'Games tonight' | 'All-time';
  readonly wins: BySide<number>;
}

/** `allTime` is as Blue sees it. */
export function tallyRowsOf(evening: Evening, allTime: HeadToHead | undefined): TallyRow[] {
  const { duels, games } = winsIn(evening);
  const { won = 0, drawn = 0, lost = 0 } = allTime ?? {};
  const rows: TallyRow[] = [
    { label: 'Duels tonight', wins: duels },
    { label: 'Games tonight', wins: games },
    { label: 'All-time', wins: { blue: won + drawn / 2, red: lost + drawn / 2 } },
  ];
  return rows.filter(({ wins }) => wins.blue + wins.red > 0);
}
