import type { BySide, Side } from '../../core/engine/board.js';
import { type Players, playersOf, samePlayers, swapped } from '../../core/engine/players.js';
import type { Ending } from '../../core/engine/record.js';

/** The games that each side's player has won in this run, for as long as the same two play. A draw is a half. */
export class Tally {
  /** By the game's id, so that a game counts once, with the ending that it has now. */
  private shares = new Map<string, BySide<number>>();
  private players: Players = {};

  get wins(): BySide<number> {
    const sum = (side: Side): number =>
      [...this.shares.values()].reduce((total, each) => total + each[side], 0);
    return { blue: sum('blue'), red: sum('red') };
  }

  /** For a rematch, in which even players with no names change sides. */
  swapSides(): void {
    this.players = swapped(this.players);
    this.shares = new Map([...this.shares].map(([id, { blue, red }]) => [id, { blue: red, red: blue }]));
  }

  /** In the same game, someone who gives their name is still the same player. */
  seat(players: Players, isSameGame: boolean): void {
    const { blue = players.blue, red = players.red } = this.players;
    const before = isSameGame ? { ...players, blue, red } : this.players;
    if (!samePlayers(before, players)) {
      if (samePlayers(swapped(before), players)) this.swapSides();
      else this.shares.clear();
    }
    this.players = playersOf(players);
  }

  count(id: string, ending: Ending | null): void {
    const shareOf = (side: Side): number => (ending?.winner ? Number(ending.winner === side) : 0.5);
    if (ending) this.shares.set(id, { blue: shareOf('blue'), red: shareOf('red') });
    else this.shares.delete(id);
  }
}
