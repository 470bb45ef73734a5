import { type BySide, otherSide, SIDES, type Side } from '../../core/engine/board.js';
import { type Players, samePlayers, swapped } from '../../core/engine/players.js';
import { endingOf, type GameRecord } from '../../core/engine/record.js';

/** A finished game, as two players who now sit one way or the other have played it. */
export interface TalliedGame {
  readonly record: GameRecord;
  /** For each side now, the side that its player had in that game. */
  readonly sides: BySide<Side>;
}

/** The games that have counted in this run. */
export class Tally {
  /** By id, so that a game counts once, with the ending that it has now. */
  private readonly games = new Map<string, { record: GameRecord; readonly isSwapped: boolean }>();
  /** Whether the players have changed sides since the run began. Nothing else tells two people with no names apart. */
  private isSwapped = false;

  get hasResults(): boolean {
    return [...this.games.values()].some(({ record }) => endingOf(record));
  }

  count(id: string, record: GameRecord): void {
    this.games.set(id, { record, isSwapped: this.games.get(id)?.isSwapped ?? this.isSwapped });
  }

  /** For a rematch. */
  swapSides(): void {
    this.isSwapped = !this.isSwapped;
  }

  /** A player who had no name, and gives one, keeps their earlier games. */
  addNames(before: Players, after: Players): void {
    for (const game of this.games.values()) {
      const sides = this.sidesIn(game, before);
      if (!sides) continue;
      for (const side of SIDES)
        if (!before[side] && after[side]) game.record = { ...game.record, [sides[side]]: after[side] };
    }
  }

  /** The finished games between these two, in the order that they began. */
  gamesOf(players: Players): TalliedGame[] {
    return [...this.games.values()].flatMap((game) => {
      const sides = endingOf(game.record) && this.sidesIn(game, players);
      return sides ? { record: game.record, sides } : [];
    });
  }

  /** The games that each side's player has won against the other, a draw being a half. */
  winsOf(players: Players): BySide<number> {
    const games = this.gamesOf(players);
    const [blue, red] = SIDES.map((side) =>
      games.reduce((sum, { record, sides }) => {
        const winner = endingOf(record)?.winner;
        return sum + (winner ? Number(winner === sides[side]) : 0.5);
      }, 0),
    );
    return { blue, red };
  }

  /** Undefined if other people played the game. */
  private sidesIn(
    game: { record: GameRecord; isSwapped: boolean },
    players: Players,
  ): BySide<Side> | undefined {
    const [isSame, isCrossed] = [players, swapped(players)].map((each) => samePlayers(game.record, each));
    if (!isSame && !isCrossed) return undefined;
    const blue = isCrossed && (!isSame || game.isSwapped !== this.isSwapped) ? 'red' : 'blue';
    return { blue, red: otherSide(blue) };
  }
}
