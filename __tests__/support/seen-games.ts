// A model of what people saw of their games: names, moves and endings. It shares only the rules with the program.

import { endingOf, positionAfter } from '../../src/core/engine/record.js';

const SIDES = ['blue', 'red'];

/** The moves, and then any resignation. */
export const lineOf = ({ moves, resigned }) =>
  [...moves.map(({ to }) => to), ...(resigned ? [`${resigned}-resigns`] : [])].join(' ');

const pointsOf = (record, side) => Math.max(0, positionAfter(record).scores[side]);

export const isResultOf = (result, record) =>
  result.winner === endingOf(record).winner &&
  SIDES.every((side) => !result[side] || result[side].points === pointsOf(record, side));

export const isLadderGameOf = ({ moves }, record) => moves === record.moves.map(({ to }) => to).join(' ');

/** One game, as the people at one data folder last saw it. */
export class SeenGame {
  id = undefined;
  hasBeenPlayed = false;
  /** By message: the side that is played here, and how often each person is known to have set their own name. */
  side = undefined;
  namings = { blue: 0, red: 0 };
  /** For `scores` and `ladder`: an ending that a killed program has left in that log, until someone plays on. */
  stillLogged = {};

  constructor(record) {
    this.record = record;
    this.names = { blue: record.blue, red: record.red };
  }

  get view() {
    return { line: lineOf(this.record), ...this.names };
  }

  /** The game with the ending that the log has to have. Undefined for none. */
  countedIn(log) {
    return endingOf(this.record) && this.hasBeenPlayed ? this.record : this.stillLogged[log];
  }

  setNames(names) {
    const { side } = this;
    if (side && side in names && names[side] !== this.names[side]) this.namings[side]++;
    this.names = { ...this.names, ...names };
  }

  /** The friend's name is the last one that they gave. */
  hearFriend({ names, namings }) {
    const friend = SIDES.find((side) => side !== this.side);
    if (namings[friend] <= this.namings[friend]) return;
    this.namings[friend] = namings[friend];
    this.names[friend] = names[friend] ?? this.names[friend];
  }
}

/** The games of one data folder. */
export class SeenFolder {
  games = [];

  /** With no `newName`, a removal. */
  rename(name, newName) {
    for (const game of this.games)
      for (const side of SIDES) if (game.names[side] === name) game.setNames({ [side]: newName });
  }

  /** The names in each counted game at this keyboard: those against the computer, or else those between two people. */
  namesThatPlayed(computer) {
    const isOfKind = (game) => !game.side && Boolean(game.record.computer) === Boolean(computer);
    return this.games.filter((game) => isOfKind(game) && game.countedIn('scores')).map(({ names }) => names);
  }

  /** By the game's id: how Blue did against the computer. */
  get ladder() {
    const results = this.games.flatMap((game) => {
      const record = game.countedIn('ladder');
      return record?.computer
        ? [[game.id, { blue: 'won', red: 'lost' }[endingOf(record).winner] ?? 'drawn']]
        : [];
    });
    return Object.fromEntries(results);
  }

  /** What the high-score board has to show. */
  get totals() {
    const totals = {};
    for (const game of this.games) {
      const { names } = game;
      const record = game.countedIn('scores');
      const ending = record && endingOf(record);
      for (const side of SIDES.filter((each) => ending && names[each])) {
        totals[names[side]] ??= { points: 0, won: 0, drawn: 0, lost: 0 };
        totals[names[side]].points += pointsOf(record, side);
        totals[names[side]][ending.winner === side ? 'won' : ending.winner ? 'lost' : 'drawn']++;
      }
    }
    return totals;
  }
}
