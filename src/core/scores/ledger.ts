import { otherSide, SIDES, type Side } from '../engine/board.js';
import { grouped } from '../text/numbers.js';
import { quoted } from '../text/printable.js';
import type { Edit, EditEntry, Entry, GameResult } from './entries.js';
import { asTwoPlayers, type Names, playerKey } from './names.js';
import { createScoreBoard, MONDAY_BONUS, removePlayer, type ScoreBoard } from './score-board.js';

/** The most that one `add` or `update` may bring: millions of them still make an exact total. */
const MAX_EDIT_POINTS = 1_000_000_000;
const TOO_LARGE = 'that total is too large to keep exactly';

export interface HeadToHead {
  won: number;
  drawn: number;
  lost: number;
}

export interface Totals extends HeadToHead {
  points: number;
}

export interface MondayTotals extends Totals {
  bonusAt: number;
}

/** A player's points leave out any opening score, and the Monday bonuses, which depend on when one looks. */
export interface Player extends Totals {
  name: string;
  readonly mondays: Map<string, MondayTotals>;
  /** Set by an edit. Anyone else is on the board only while they have a game. */
  staysListed?: boolean;
  /** Who has their games after a rename; null after a removal. */
  successor?: Player | null;
}

/** A place among the renames and removals: just after the one with this ticket, or else at this time. */
export interface NameEditMark {
  readonly at: number;
  readonly ticket?: string;
}

/** A rename or, with no `newName`, a removal. */
export interface NameEdit extends NameEditMark {
  readonly name: string;
  readonly newName?: string;
}

/** A result, with the players who were given its points. */
interface CountedGame {
  readonly result: GameResult;
  readonly blue: Player | undefined;
  readonly red: Player | undefined;
}

/** What the entries add up to. */
export class Ledger {
  /** By id: when each game was last counted. */
  readonly endTimes = new Map<string, number>();
  /** The board as it was before any game, less those who have been taken off it. */
  opening: ScoreBoard = createScoreBoard();
  /** In the order that they were made. */
  private readonly nameEdits: NameEdit[] = [];
  /** By the game's id: the results that were withdrawn or replaced, oldest first. */
  private readonly formerResults = new Map<string, GameResult[]>();
  /** The keys of names that were removed or renamed. */
  private readonly departed = new Set<string>();
  private readonly byKey = new Map<string, Player>();
  /** By id, in the order that they ended. */
  private readonly games = new Map<string, CountedGame>();
  /** Spares working out a key for the same few names in every game. */
  private readonly bySpelling = new Map<string, Player>();

  constructor() {
    for (const name of this.opening.keys()) this.enrol(name).staysListed = true;
  }

  get players(): Player[] {
    return [...this.byKey.values()];
  }

  find(name: string): Player | undefined {
    return this.bySpelling.get(name) ?? this.byKey.get(playerKey(name));
  }

  /** The date of the latest Monday on which a game was counted. */
  get lastMonday(): string | undefined {
    let last: string | undefined;
    for (const { result, blue, red } of this.games.values())
      if (result.monday && (blue || red) && result.monday.date > (last ?? '')) last = result.monday.date;
    return last;
  }

  /** The games between two players, as the first of them sees it. */
  headToHead(name: string, rivalName: string): HeadToHead {
    const [player, rival] = [this.find(name), this.find(rivalName)];
    const record = { won: 0, drawn: 0, lost: 0 };
    if (!player || !rival || player === rival) return record;
    for (const game of this.games.values()) {
      const side = presentPlayer(game.blue) === player ? 'blue' : 'red';
      if (presentPlayer(game[side]) === player && presentPlayer(game[otherSide(side)]) === rival)
        record[outcomeFor(side, game.result)]++;
    }
    return record;
  }

  /** The last two people who played at one keyboard, by their present names. */
  get lastPair(): Names {
    const game = [...this.games.values()].findLast(
      ({ result, blue, red }) => blue && red && !result.byMessage,
    );
    return game ? namesOf(game) : {};
  }

  get lastGameId(): string | undefined {
    return [...this.games.keys()].at(-1);
  }

  /** The person who last played the computer, if they are still on the board. */
  get lastAlone(): string | undefined {
    const game = [...this.games.values()].findLast(
      ({ result, blue, red }) => (blue || red) && !(result.blue && result.red),
    );
    return presentPlayer(game?.blue ?? game?.red)?.name;
  }

  /** A game's result as it is counted, with its players' present names. */
  resultOf(id: string): GameResult | undefined {
    const game = this.games.get(id);
    return game && resultWithNames(game.result, namesOf(game));
  }

  /** Every result that the game has had, oldest first. */
  resultsEverOf(id: string): GameResult[] {
    const present = this.games.get(id)?.result;
    return [...(this.formerResults.get(id) ?? []), ...(present ? [present] : [])];
  }

  /** The time serves if the log lacks the marked edit, as it does after it has been deleted. */
  nameEditsAfter(mark: NameEditMark): NameEdit[] {
    const place = mark.ticket ? this.nameEdits.findIndex(({ ticket }) => ticket === mark.ticket) : -1;
    return place >= 0 ? this.nameEdits.slice(place + 1) : this.nameEdits.filter(({ at }) => at >= mark.at);
  }

  /** The mark after every rename and removal so far. */
  get nameEditMark(): NameEditMark {
    const { at, ticket } = this.nameEdits.at(-1) ?? { at: -1 };
    return ticket ? { at, ticket } : { at: at + 1 };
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
    switch (entry.type) {
      case 'result':
        this.takeBack(entry.id);
        this.count(entry.id, entry);
        this.endTimes.set(entry.id, entry.at);
        break;
      case 'withdrawal':
        this.takeBack(entry.id);
        this.games.delete(entry.id);
        break;
      default:
        this.edit(entry);
    }
  }

  private totalOf(player: Player): number {
    return player.points + (this.opening.get(player.name) ?? 0);
  }

  private count(id: string, result: GameResult): void {
    this.games.set(id, { result, blue: this.credit(result, 'blue'), red: this.credit(result, 'red') });
  }

  private credit(result: GameResult, side: Side): Player | undefined {
    const name = result[side]?.name;
    const player = name ? this.enrol(name) : undefined;
    if (player) addResult(player, result, side, 1);
    return player;
  }

  private takeBack(id: string): void {
    const game = this.games.get(id);
    if (!game) return;
    this.formerResults.set(id, this.resultsEverOf(id));
    for (const side of SIDES) {
      const player = presentPlayer(game[side]);
      if (!player) continue;
      addResult(player, game.result, side, -1);
      if (gamesOf(player) === 0 && !player.staysListed) this.unlist(player);
    }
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
        player.staysListed = true;
        break;
      case 'remove':
        this.takeOff(player, entry);
        player.successor = null;
        break;
      case 'rename': {
        this.takeOff(player, entry);
        const renamed = this.enrol(entry.newName);
        join(renamed, player, entry.at);
        player.successor = renamed;
        break;
      }
      default:
        entry satisfies never;
    }
  }

  private takeOff(player: Player, edit: NameEdit): void {
    this.nameEdits.push(edit);
    player.points = this.totalOf(player);
    this.opening = removePlayer(this.opening, player.name);
    this.departed.add(playerKey(player.name));
    this.unlist(player);
  }

  private unlist(player: Player): void {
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

export function gamesOf({ won, drawn, lost }: HeadToHead): number {
  return won + drawn + lost;
}

/** The same result, for other people. */
export function resultWithNames(result: GameResult, names: Names): GameResult {
  const [blue, red] = SIDES.map((side) => result[side] && { name: names[side], points: result[side].points });
  return { winner: result.winner, blue, red, monday: result.monday, byMessage: result.byMessage };
}

/** The player after any renames; undefined after a removal. */
function presentPlayer(player: Player | undefined): Player | undefined {
  let now: Player | null | undefined = player;
  while (now?.successor !== undefined) now = now.successor;
  return now ?? undefined;
}

function namesOf({ blue, red }: CountedGame): Names {
  return asTwoPlayers({ blue: presentPlayer(blue)?.name, red: presentPlayer(red)?.name });
}

function outcomeFor(side: Side, { winner }: GameResult): keyof HeadToHead {
  return winner === null ? 'drawn' : winner === side ? 'won' : 'lost';
}

/** With -1 `times`, it takes the result away again. */
function addResult(player: Player, result: GameResult, side: Side, times: 1 | -1): void {
  const add = (totals: Totals): void => {
    totals.points += times * (result[side]?.points ?? 0);
    totals[outcomeFor(side, result)] += times;
  };
  add(player);
  if (!result.monday) return;
  const { date, endsAt } = result.monday;
  const monday = player.mondays.get(date) ?? { points: 0, won: 0, drawn: 0, lost: 0, bonusAt: endsAt };
  add(monday);
  if (gamesOf(monday) > 0) player.mondays.set(date, monday);
  else player.mondays.delete(date);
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
  player.staysListed ||= other.staysListed;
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
