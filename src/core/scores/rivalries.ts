import type { Side } from '../engine/board.js';
import type { GameEntry } from './entries.js';

export interface HeadToHead {
  won: number;
  drawn: number;
  lost: number;
}

interface Appearance<Player> {
  readonly id: string;
  readonly player: Player;
  readonly outcome: keyof HeadToHead;
}

/** Who has played whom. Games are only noted as they come, and added up when someone asks. */
export class Rivalries<Player> {
  private readonly appearances: Appearance<Player>[] = [];
  private readonly renames = new Map<Player, Player>();

  add({ id, winner }: GameEntry, side: Side, player: Player): void {
    this.appearances.push({
      id,
      player,
      outcome: winner === null ? 'drawn' : winner === side ? 'won' : 'lost',
    });
  }

  /** A renamed player's games go with them. */
  rename(player: Player, renamed: Player): void {
    this.renames.set(player, renamed);
  }

  between(player: Player | undefined, rival: Player | undefined): HeadToHead {
    const record = { won: 0, drawn: 0, lost: 0 };
    if (player === rival) return record;
    const rivalsGames = new Set(this.appearancesOf(rival).map(({ id }) => id));
    for (const { id, outcome } of this.appearancesOf(player)) if (rivalsGames.has(id)) record[outcome]++;
    return record;
  }

  private appearancesOf(player: Player | undefined): Appearance<Player>[] {
    const selves = new Set([player]);
    // Latest first, to follow a chain of renames back to its start.
    for (const [earlier, renamed] of [...this.renames].reverse())
      if (selves.has(renamed)) selves.add(earlier);
    return this.appearances.filter((each) => selves.has(each.player));
  }
}
