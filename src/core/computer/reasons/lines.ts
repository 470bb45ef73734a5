// Finds the moves and the lines that a reason compares.
import { burns, gainOf, previews } from '../../engine/game.js';
import type { Move, Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import { think } from '../search/think.js';
import { inNaturalOrder, type Margins } from '../solver/margins.js';
import { type Cuts, columnOfLine, cutAt, leadAfter, showsHalfTheCost } from './columns.js';
import { BOTH_LINES, type ByMove, type Lines } from './reason.js';

/** Both sides' moves. Nearly every game on the usual board is over by then. */
const LONGEST_LINE = 30;
/** For finding out whether another move is as good. */
const EQUAL_MOVE_NODES = 50_000;
/** Of equally perfect moves, only this many of the most natural are followed. */
const MOST_CHOICES = 3;

type Line = readonly Move[];

/** Perfect play after both moves, whose margins are `leads`: the most natural, unless other lines show the cost sooner. */
export function tellingLines(
  first: ByMove<Move>,
  leads: ByMove<number>,
  margins: Margins,
  cuts: Cuts,
): Lines {
  const playedOut = (line: Line): Line => [
    ...line,
    ...margins.line(line[line.length - 1].position, LONGEST_LINE),
  ];
  const natural = { better: playedOut([first.better]), worse: playedOut([first.worse]) };
  const search = new LineSearch(leads, margins);
  const telling = (leads.better > leads.worse && search.showingCost(natural, cuts)) || natural;
  const whole = (line: keyof Lines): Square[] =>
    withoutIdleEnd(telling[line] === natural[line] ? natural[line] : playedOut(telling[line]), cuts);
  return { better: whole('better'), worse: whole('worse') };
}

/** Leaves out the last moves that take nothing, unless a column may need them. */
function withoutIdleEnd(line: Line, cuts: Cuts): Square[] {
  const last = line.findLastIndex(({ events }) => events.length > 0);
  return line.slice(0, Math.max(last + 1, ...cuts)).map(({ to }) => to);
}

/** Looks among equally perfect lines for two that differ soon. */
class LineSearch {
  private readonly choices = new Map<Move, Move[]>();

  constructor(
    private readonly leads: ByMove<number>,
    private readonly margins: Margins,
  ) {}

  showingCost(natural: ByMove<Line>, cuts: Cuts): ByMove<Line> | undefined {
    for (const turns of cuts) {
      let lines = natural;
      const showsCost = (): boolean => showsHalfTheCost(cutAt(lines, turns), this.leads);
      for (const which of BOTH_LINES) {
        if (showsCost()) break;
        lines = {
          ...lines,
          [which]: this.plainest(which, natural[which].slice(0, 1), turns) ?? lines[which],
        };
      }
      if (showsCost()) return lines;
    }
    return undefined;
  }

  /** Of the perfect ways to go on, the one that leaves the mover furthest ahead in the better line, or behind in the worse. */
  private plainest(which: keyof Lines, line: Line, turns: number): Line | undefined {
    const last = line[line.length - 1];
    if (!last.position.turn || columnOfLine(line).length >= turns) return line;
    const lead = (each: Line): number => leadAfter(columnOfLine(each, turns)) * (which === 'better' ? 1 : -1);
    const margin = this.leads[which] * (last.position.turn === line[0].side ? 1 : -1);
    const choices = this.choices.get(last) ?? this.perfectMoves(last.position, margin);
    this.choices.set(last, choices);
    // The side that falls behind takes all that it can, or the columns would differ only because it dawdles.
    const isGaining = (last.position.turn === line[0].side) === (which === 'better');
    return choices
      .filter((move) => isGaining || gainOf(move) === gainOf(choices[0]))
      .flatMap((move) => [this.plainest(which, [...line, move], turns)].filter((each) => each !== undefined))
      .sort((a, b) => lead(b) - lead(a))
      .at(0);
  }

  private perfectMoves(position: Position, margin: number): Move[] {
    const found: Move[] = [];
    for (const move of inNaturalOrder(previews(position))) {
      if (found.length === MOST_CHOICES || this.margins.isSpent) break;
      if (this.margins.reaches(move.position, move.side, margin, EQUAL_MOVE_NODES)) found.push(move);
    }
    return found;
  }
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
