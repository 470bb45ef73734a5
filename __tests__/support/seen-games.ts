// A model of what people saw of their games: names, moves and endings. It shares only the rules with the program.

import { endingOf, positionAfter } from '../../src/core/engine/record.js';

const SIDES = ['blue', 'red'];

/** The moves, and then any resignation. */
export const lineOf = ({ moves, resigned }) =>
  [...moves.map(({ to }) => to), ...(resigned ? [`${resigned}-resigns`] : [])].join(' ');

/** One game, as the people at one data folder last saw it. */
export class SeenGame {
  id = undefined;
  hasBeenPlayed = false;
  /** By message: the side that is played here, and how often each person is known to have set their own name. */
  side = undefined;
  namings = { blue: 0, red: 0 };

  constructor(record) {
    this.record = record;
    this.names = { blue: record.blue, red: record.red };
  }

  get view() {
    return { line: lineOf(this.record), ...this.names };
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

  /** What the high-score board has to show. */
  get totals() {
    const totals = {};
    for (const { record, names, hasBeenPlayed } of this.games) {
      const ending = endingOf(record);
      for (const side of SIDES.filter((each) => ending && hasBeenPlayed && names[each])) {
        totals[names[side]] ??= { points: 0, won: 0, drawn: 0, lost: 0 };
        totals[names[side]].points += Math.max(0, positionAfter(record).scores[side]);
        totals[names[side]][ending.winner === side ? 'won' : ending.winner ? 'lost' : 'drawn']++;
      }
    }
    return totals;
  }
}
