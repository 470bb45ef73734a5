// Reads a reason as a player is shown it, and plays that again by the rules alone.
import { columnsTable } from '../../src/app/reasons/column-messages.js';
import { describeReason } from '../../src/app/reasons/messages.js';
import { play } from '../../src/core/engine/rules.js';

const NAMES = { blue: 'Blue', red: 'Red' };

export const squaresIn = (text) => text.match(/\b[a-z]\d+\b/g) ?? [];

/** What is wrong with the table or the line above it: nothing, if both can be read off the moves. */
export function textFaults(reason) {
  if (!reason.margins) return [];
  const audience = { players: {}, isPlayed: true };
  const table = columnsTable(reason, audience);
  const [worse, better] = ['worse', 'better'].map((line, place) => replay(reason, line, table, place + 1));
  const line = describeReason(reason, audience);
  const cost = reason.margins.better - reason.margins.worse;
  const touched = [...worse.squares, ...better.squares];
  return [
    ...worse.faults,
    ...better.faults,
    line.split(' ').length > 20 && `too long: ${line}`,
    /undefined|NaN|Infinity/.test(line) && `garbled: ${line}`,
    squaresIn(line).some((square) => !touched.includes(square)) && `not in the columns: ${line}`,
    reason.showsCost !== (cost > 0 && 2 * (better.lead - worse.lead) >= cost) && 'showsCost is wrong',
  ].filter(Boolean);
}

function replay({ position: start, margins }, line, table, place) {
  const [turns, [soFar, ends]] = [table.slice(1, -2), table.slice(-2)];
  const mover = start.turn;
  const other = mover === 'blue' ? 'red' : 'blue';
  const [faults, squares] = [[], []];
  let position = start;
  for (const row of turns.filter((each) => each[place])) {
    const [to, points = '0'] = row[place].split(/ +/);
    if (to === 'pass') {
      if (NAMES[position.passed] !== row[0]) faults.push(`${row[0]} does not pass`);
      continue;
    }
    const move = play(position, to);
    if (!move.legal || NAMES[move.side] !== row[0]) return { faults: [`${row} cannot be played`], squares };
    const gain = move.position.scores[move.side] - position.scores[move.side];
    if (move.position.result?.reason === 'burnt' ? points !== 'burn' : Number(points) !== gain)
      faults.push(`${row[place]} gains ${gain}`);
    squares.push(to, ...move.events.map(({ square }) => square));
    position = move.position;
  }
  const [ours, theirs] = [mover, other].map((side) => position.scores[side] - start.scores[side]);
  if (soFar[place] !== `${ours} to ${theirs}`) faults.push(`so far it is ${ours} to ${theirs}`);
  const [, verb, by = Infinity] = ends[place].match(/^\w+ (\w+)(?: by (\d+))?$/);
  const margin = { wins: Number(by), loses: -by, draws: 0, burns: -Infinity }[verb];
  const burn = position.result?.winner === mover ? Infinity : -Infinity;
  const lead = position.result?.reason === 'burnt' ? burn : position.scores[mover] - position.scores[other];
  if (margin !== margins[line] || (position.result && margin !== lead)) faults.push(`not "${ends[place]}"`);
  return { faults, squares, lead };
}
