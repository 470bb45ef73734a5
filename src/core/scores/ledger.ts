import { type BySide, otherSide, SIDES, type Side } from '../engine/board.js';
import { grouped } from '../text/numbers.js';
import { quoted } from '../text/printable.js';
import type { Edit, EditEntry, Entry, GameEntry } from './entries.js';
import { playerKey } from './names.js';
import { type HeadToHead, Rivalries } from './rivalries.js';
import { createScoreBoard, MONDAY_BONUS, removePlayer, type ScoreBoard } from './score-board.js';

/** The most that one `add` or `update` may bring: millions of them still make an exact total. */
const MAX_EDIT_POINTS = 1_000_000_000;
const MOST_RECENT_PAIRS = 100;
const TOO_LARGE = 'that total is too large to keep exactly';

export interface Totals {
  points: number;
  won: number;
  drawn: number;
  lost: number;
}

export interface MondayTotals extends Totals {
  bonusAt: number;
}

/** A player's points leave out any opening score, and the Monday bonuses, which depend on when one looks. */
export interface Player extends Totals {
  name: string;
  readonly mondays: Map<string, MondayTotals>;
}

/** What the entries add up to. */
export class Ledger {
  /** The date of the latest Monday on which a game was counted. */
  lastMonday: string | undefined;
  /** The board as it was before any game, less those who have been taken off it. */
  opening: ScoreBoard = createScoreBoard();
  /** The keys of names that were removed or renamed. */
  private readonly departed = new Set<string>();
  private readonly byKey = new Map<string, Player>();
  /** A game's first result while a side of it has no name yet; null once nothing more can count. */
  private readonly games = new Map<string, GameEntry | null>();
  /** Spares working out a key for the same few names in every game. */
  private readonly bySpelling = new Map<string, Player>();
  private readonly rivalries = new Rivalries<Player>();
  private readonly recentPairs: (BySide<string> & { readonly id: string })[] = [];
  private lastNameAlone: string | undefined;

  constructor() {
    for (const name of this.opening.keys()) this.enrol(name);
  }

  get players(): Player[] {
    return [...this.byKey.values()];
  }

  find(name: string): Player | undefined {
    return this.bySpelling.get(name) ?? this.byKey.get(playerKey(name));
  }

  /** The games between two players, as the first of them sees it. */
  headToHead(name: string, rivalName: string): HeadToHead {
    return this.rivalries.between(this.find(name), this.find(rivalName));
  }

  /** The two people, by their sides, of the last game that `isWanted`, if both are still on the board. */
  lastPair(isWanted: (id: string) => boolean = () => true): BySide<string> | undefined {
    const names = this.recentPairs.findLast(({ id }) => isWanted(id));
    const [blue, red] = SIDES.map((side) => names && this.find(names[side]));
    return blue && red && { blue: blue.name, red: red.name };
  }

  /** The person who last played the computer, if they are still on the board. */
  get lastAlone(): string | undefined {
    return this.lastNameAlone && this.find(this.lastNameAlone)?.name;
  }

  hasCounted(id: string): boolean {
    return this.games.has(id);
  }

  /** The points that a name for this side of a counted game would bring; undefined if it would bring none. */
  unclaimedPoints(id: string, side: Side): number | undefined {
    const finish = this.games.get(id)?.[side];
    return finish?.name === undefined ? finish?.points : undefined;
  }

  /** Why a new edit is refused. The limits do not bind the edits that a log already holds. */
  objectionToNew(edit: Edit): string | null {
    if ('points' in edit && Math.abs(edit.points) > MAX_EDIT_POINTS) {
      return `the points must be from -${grouped(MAX_EDIT_POINTS)} to ${grouped(MAX_EDIT_POINTS)}`;
    }
    const joined = new Set(edit.type === 'rename' ? [this.find(edit.name), this.find(edit.newName)] : []);
    const total = [...joined].reduce((sum, player) => sum + (player ? this.totalOf(player) : 0), 0);
    return this.objection(edit) ?? (Number.isSafeInteger(total) ? null : TOO_LARGE);
  }

  /** Why the edit cannot be made, or null if it can. */
  objection(edit: Edit): string | null {
    const player = this.find(edit.name);
    if (edit.type === 'add') return player ? `${quoted(player.name)} is already on the board` : null;
    if (!player) return `${quoted(edit.name)} is not on the board`;
    const overflows = edit.type === 'update' && !Number.isSafeInteger(this.totalOf(player) + edit.points);
    return overflows ? TOO_LARGE : null;
  }

  apply(entry: Entry): void {
    if (entry.type === 'game') this.count(entry);
    else this.edit(entry);
  }

  private totalOf(player: Player): number {
    return player.points + (this.opening.get(player.name) ?? 0);
  }

  private count(entry: GameEntry): void {
    let first = this.games.get(entry.id);
    if (first === null) return;
    if (first === undefined) {
      first = entry;
      this.credit(entry, 'blue');
      this.credit(entry, 'red');
    } else {
      for (const side of SIDES) first = this.claim(first, side, entry[side]?.name);
    }
    if (first.blue?.name && first.red?.name) {
      this.recentPairs.push({ id: entry.id, blue: first.blue.name, red: first.red.name });
      if (this.recentPairs.length > MOST_RECENT_PAIRS) this.recentPairs.shift();
    }
    if (!first.blue || !first.red) this.lastNameAlone = (first.blue ?? first.red)?.name ?? this.lastNameAlone;
    const isOpen = (first.blue && !first.blue.name) || (first.red && !first.red.name);
    this.games.set(entry.id, isOpen ? first : null);
  }

  /** A later entry can name a side of the first result, and change nothing else. */
  private claim(first: GameEntry, side: Side, name: string | undefined): GameEntry {
    const finish = first[side];
    const rival = first[otherSide(side)]?.name;
    if (!name || !finish || finish.name || (rival && playerKey(rival) === playerKey(name))) return first;
    const named = { ...first, [side]: { ...finish, name } };
    this.credit(named, side);
    return named;
  }

  private credit(game: GameEntry, side: Side): void {
    const finish = game[side];
    if (!finish?.name) return;
    const player = this.enrol(finish.name);
    addResult(player, finish.points, side, game.winner);
    if (game.blue && game.red) this.rivalries.add(game, side, player);
    if (!game.monday) return;
    const { date, endsAt } = game.monday;
    const monday = player.mondays.get(date) ?? { points: 0, won: 0, drawn: 0, lost: 0, bonusAt: endsAt };
    addResult(monday, finish.points, side, game.winner);
    player.mondays.set(date, monday);
    if (!this.lastMonday || date > this.lastMonday) this.lastMonday = date;
  }

  private edit(entry: EditEntry): void {
    const key = playerKey(entry.name);
    // An update counts even if the line that added its player has been damaged.
    if (entry.type === 'update' && !this.departed.has(key)) this.enrol(entry.name);
    if (this.objection(entry)) return;
    const player = this.enrol(entry.name);
    switch (entry.type) {
      case 'add':
      case 'update':
        player.points += entry.points;
        break;
      case 'remove':
        this.takeOff(player);
        break;
      case 'rename': {
        this.takeOff(player);
        const renamed = this.enrol(entry.newName);
        join(renamed, player, entry.at);
        this.rivalries.rename(player, renamed);
        break;
      }
      default:
        entry satisfies never;
    }
  }

  private takeOff(player: Player): void {
    player.points = this.totalOf(player);
    this.opening = removePlayer(this.opening, player.name);
    this.departed.add(playerKey(player.name));
    this.byKey.delete(playerKey(player.name));
    this.bySpelling.clear();
  }

  private enrol(name: string): Player {
    const known = this.bySpelling.get(name);
    if (known) return known;
    const key = playerKey(name);
    const player = this.byKey.get(key) ?? { name, points: 0, won: 0, drawn: 0, lost: 0, mondays: new Map() };
    this.byKey.set(key, player);
    this.bySpelling.set(name, player);
    return player;
  }
}

function addResult(total: Totals, points: number, side: Side, winner: Side | null): void {
  total.points += points;
  if (winner === side) total.won++;
  else if (winner === null) total.drawn++;
  else total.lost++;
}

function addTo<T extends Totals>(total: T, more: Totals): T {
  total.points += more.points;
  total.won += more.won;
  total.drawn += more.drawn;
  total.lost += more.lost;
  return total;
}

function join(player: Player, other: Player, at: number): void {
  addTo(player, other);
  for (const [date, theirs] of other.mondays) {
    const ours = player.mondays.get(date);
    player.mondays.set(date, ours ? addTo(ours, theirs) : theirs);
    if (!ours) continue;
    // One player gets one bonus a Monday, but a second that was already paid is not taken back.
    if (Math.max(ours.bonusAt, theirs.bonusAt) <= at) {
      ours.points += MONDAY_BONUS;
      player.points += MONDAY_BONUS;
    }
    ours.bonusAt = Math.min(ours.bonusAt, theirs.bonusAt);
  }
}
