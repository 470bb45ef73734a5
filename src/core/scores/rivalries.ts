import type { Side } from '../engine/board.js';
import type { GameEntry } from './entries.js';

export interface HeadToHead {
  won: number;
  drawn: number;
  lost: number;
}

interface Seat<Player> {
  readonly id: string;
  readonly player: Player;
  readonly outcome: keyof HeadToHead;
}

/** Who has played whom. Games are only noted as they come, and added up when someone asks. */
export class Rivalries<Player> {
  private readonly seats: Seat<Player>[] = [];
  private readonly heirs = new Map<Player, Player>();

  seat({ id, winner }: GameEntry, side: Side, player: Player): void {
    this.seats.push({ id, player, outcome: winner === null ? 'drawn' : winner === side ? 'won' : 'lost' });
  }

  /** A renamed player's games go with them. */
  pass(player: Player, heir: Player): void {
    this.heirs.set(player, heir);
  }

  between(player: Player | undefined, rival: Player | undefined): HeadToHead {
    const record = { won: 0, drawn: 0, lost: 0 };
    if (player === rival) return record;
    const rivalsGames = new Set(this.seatsOf(rival).map(({ id }) => id));
    for (const { id, outcome } of this.seatsOf(player)) if (rivalsGames.has(id)) record[outcome]++;
    return record;
  }

  private seatsOf(player: Player | undefined): Seat<Player>[] {
    const selves = new Set([player]);
    // Latest first, since an heir is renamed after the one it came from.
    for (const [earlier, heir] of [...this.heirs].reverse()) if (selves.has(heir)) selves.add(earlier);
    return this.seats.filter((seat) => selves.has(seat.player));
  }
}
