// Finds the moves and the lines that a reason compares.
import { burns, gainOf, playedOn, previews } from '../../engine/game.js';
import type { Move, Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import { think, widestMove } from '../search/think.js';
import type { Margins } from '../solver/margins.js';

/** Both sides' moves. Nearly every game on the usual board is over by then. */
const LONGEST_LINE = 30;
/** Lines that part after more moves than this seldom differ in what a claim can be about. */
const LATEST_PARTING = 7;
/** For finding out whether another move is as good. */
const EQUAL_MOVE_NODES = 50_000;
/** With no proof to keep a line true, later moves would be guesses. */
const LIKELY_LINE = 4;
/** For each move of a likely line. Not time, so that a position gets the same line on every machine. */
const LIKELY_NODES = 8_000;

/** These moves, and perfect play after them for as long as it is proved. */
export function bestLine(moves: readonly Move[], margins: Margins): Square[] {
  return withoutIdleEnd([...moves, ...margins.line(moves[moves.length - 1].position, LONGEST_LINE)]);
}

/** The best line after a move, and then others that are as good and part from it early. */
export function* bestLines(first: Move, margins: Margins): Generator<Square[]> {
  const squares = bestLine([first], margins);
  yield squares;
  const line = [first, ...playedOn(first.position, squares.slice(1, LATEST_PARTING))];
  for (let place = 1; place < line.length; place++) {
    const { position } = line[place - 1];
    const { side, to } = line[place];
    const margin = margins.of(position, side);
    if (margin === null) return;
    for (const other of previews(position)) {
      if (other.to !== to && margins.reaches(other.position, side, margin, EQUAL_MOVE_NODES))
        yield bestLine([...line.slice(0, place), other], margins);
    }
  }
}

/** The move, and what looks like the best play after it. */
export function likelyLine(first: Move): Square[] {
  const line = [first];
  for (let now = first.position; now.turn && line.length < LIKELY_LINE; now = line[line.length - 1].position)
    line.push(...playedOn(now, [widestMove(now, { nodes: LIKELY_NODES })]));
  return withoutIdleEnd(line);
}

/** Leaves out the last moves that take nothing. The first move always stays. */
function withoutIdleEnd(line: readonly Move[]): Square[] {
  const last = line.findLastIndex(({ events }) => events.length > 0);
  return line.slice(0, Math.max(0, last) + 1).map(({ to }) => to);
}

/** The other moves that do not burn, the most tempting first: by what each gains, then by how it looks one turn ahead. */
export function temptingMoves(position: Position, better: Square): Move[] {
  const looks = (move: Move): number => {
    const { outlook } = think(position, { depth: 1 }, move.to);
    return outlook.proved ? Number.MIN_SAFE_INTEGER : outlook.lead;
  };
  return previews(position)
    .filter((move) => move.to !== better && !burns(move))
    .map((move) => ({ move, gain: gainOf(move), look: looks(move) }))
    .sort((a, b) => b.gain - a.gain || b.look - a.look)
    .map(({ move }) => move);
}
