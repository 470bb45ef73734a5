// Reads a reason, a hint or a refutation back as claims, and tests each by the rules alone. It shares no code with the
// explainer or its sentences. A claim must be true of its own move and false of the other, and words that are not known
// here are a fault.
import { cellAt, otherSide, pointsOf, type Side, squaresHolding } from '../../src/core/engine/board.js';
import { burns, gainOf, playedOn, previews } from '../../src/core/engine/game.js';
import type { Move, Position } from '../../src/core/engine/rules.js';
import type { Square } from '../../src/core/engine/square.js';

export interface Evidence {
  readonly position: Position;
  readonly lines: { readonly better: readonly Square[]; readonly worse: readonly Square[] };
}

/** The line that a claim is about, or `neither` for what is not about one move. */
type Subject = 'better' | 'worse' | 'neither';
type Claim = readonly [Subject, pattern: string, holds: (line: Line, ...groups: string[]) => boolean];

const SQUARE = String.raw`[a-z]\d+`;
const ITEM = String.raw`(?:${SQUARE}|(?:a|the \d+\w\w) (?:star|mine) (?:on row \d+|in column [a-z])|the star there)`;
const LIST = `${ITEM}(?:(?:, | and )${ITEM})*`;
const STARS = String.raw`(${LIST} \(\d+ points?\))`;
const MINES = `(?:the mines? on )?(${LIST})`;
const WHO = '(Blue|Red|[Yy]ou)';
const WHEN = String.raw`(at once|on the way|with the next move|in \w+(?: more)? moves)`;
const ROUTE = `(with the next move|by way of ${LIST})`;
const NUMBERS = ['', 'one', 'two', 'three', 'four', 'five', 'six', '7', '8', '9', '10', '11', '12'];

/** What is wrong with the sentence that explains why the better move beats the worse. */
export function reasonFaults(text: string, evidence: Evidence): string[] {
  const [better, worse] = [evidence.lines.better[0], evidence.lines.worse[0]];
  const faults = faultsIn(text, evidence, [...contrastClaims(better, worse), ...drawbackClaims(worse)]);
  if (text.length > 160) faults.push(`${text.length} characters, in "${text}"`);
  if (![better, worse].every((move) => squaresIn(text).includes(move)))
    faults.push(`a move is not named, in "${text}"`);
  return faults;
}

/** What is wrong with a first hint. */
export function clueFaults(text: string, evidence: Evidence): string[] {
  return [...faultsIn(text, evidence, clueClaims(evidence.lines.worse[0])), ...giveaways(text, evidence)];
}

/** What is wrong with what is said of a wrong move before the solve. */
export function drawbackFaults(text: string, evidence: Evidence): string[] {
  return [...faultsIn(text, evidence, drawbackClaims(evidence.lines.worse[0])), ...giveaways(text, evidence)];
}

export function isDeep(text: string): boolean {
  return text.includes('lies deep');
}

export function squaresIn(text: string): Square[] {
  return text.match(new RegExp(String.raw`\b${SQUARE}\b`, 'g')) ?? [];
}

function giveaways(text: string, { lines }: Evidence): string[] {
  return squaresIn(text).includes(lines.better[0]) ? [`the move is named, in "${text}"`] : [];
}

function faultsIn(text: string, evidence: Evidence, claims: readonly Claim[]): string[] {
  const { position, lines } = evidence;
  const [better, worse] = [playedOn(position, lines.better), playedOn(position, lines.worse)];
  if (better.length < lines.better.length || worse.length < lines.worse.length)
    return ['a line has an illegal move'];
  const faults: string[] = [];
  const stars = new RegExp(STARS).exec(text)?.[1] ?? '';
  // Every claim is looked for in the whole text, since several may share a subject.
  const read = Array.from(text, () => false);
  for (const [subject, pattern, holds] of claims) {
    const match = new RegExp(pattern).exec(text);
    if (!match) continue;
    read.fill(true, match.index, match.index + match[0].length);
    const groups = match.slice(1).map((group) => (group === 'it' || group === 'them' ? stars : group));
    const [own, other] = subject === 'worse' ? [worse, better] : [better, worse];
    const test = (line: Line): boolean => holds(line, ...groups);
    if (!test(new Line(position, own, other, better[0].to, 'exactly'))) {
      faults.push(`"${match[0]}" is not true, in "${text}"`);
    } else if (subject !== 'neither' && test(new Line(position, other, own, better[0].to, 'at all'))) {
      faults.push(`"${match[0]}" holds for both moves, in "${text}"`);
    }
  }
  const unread = [...text]
    .filter((_, index) => !read[index])
    .join('')
    .replace(/[ .]/g, '');
  return unread ? [...faults, `"${unread}" is not checked, in "${text}"`] : faults;
}

function contrastClaims(better: Square, worse: Square): Claim[] {
  const takes = (line: Line, stars: string): boolean => line.stars(stars, (star) => line.takes(star));
  const linesUp = (line: Line, stars: string): boolean => line.stars(stars, (star) => line.linesUp(star));
  return [
    ['better', `^${better} takes ${STARS}( while there is time)?`, takes],
    [
      'better',
      String.raw`, and gains (\d+) more than ${worse}`,
      (line, more) => line.gainsMore(Number(more)),
    ],
    ['neither', `${STARS} before ${WHO} can`, (line, stars, who) => line.isAimedAt(stars, who)],
    ['better', `^${better} lines up ${STARS}`, linesUp],
    ['neither', `, past the mines? on (${LIST})`, (line, mines) => line.crossesNext(squaresIn(mines))],
    ['better', `^${better} waits, and keeps ${STARS} lined up`, (line, stars) => line.waits(stars)],
    [
      'better',
      `^${better} aims two ways at once, at (${LIST})`,
      (line, stars) => line.aimsTwoWays(squaresIn(stars)),
    ],
    [
      'better',
      `^${better} blocks the square from which ${WHO} would take ${STARS}`,
      (line, who, stars) => line.blocks(who, stars),
    ],
    [
      'better',
      String.raw`^${better} pays (\d+) for ${MINES} to (take|line up) ${STARS}`,
      (line, price, mines, verb, stars) =>
        line.pays(line.side, price, mines, 1) && (verb === 'take' ? takes : linesUp)(line, stars),
    ],
    [
      'worse',
      String.raw`^${worse} pays (\d+) for ${MINES}`,
      (line, price, mines) => line.pays(line.side, price, mines, 1),
    ],
    ['better', `^${better} is nearer to ${STARS}`, (line, stars) => line.isNearer(stars)],
    ['better', `${STARS}, and gets there first ${ROUTE}`, (line, stars, route) => line.leadsTo(stars, route)],
    ['better', `^${better} leads to ${STARS} ${ROUTE}`, (line, stars, route) => line.leadsTo(stars, route)],
    [
      'better',
      `for ${MINES}[^.]*\\. ${better} leads to (${SQUARE}) without that`,
      (line, mines, star) => line.getsFree(star, mines),
    ],
    [
      'better',
      String.raw`^After ${better}, ${WHO} pays? (\d+) for ${MINES} ${WHEN}`,
      (line, who, price, mines, when) => line.pays(line.named(who), price, mines, movesIn(when)),
    ],
    [
      'worse',
      `^${worse} burns on ${MINES}, which loses the game\\. ${better} is safe`,
      (line, mine) => line.burnsOn(mine),
    ],
    ...(['better', 'worse'] as const).map((subject): Claim => {
      const [last, open] = subject === 'better' ? [better, worse] : [worse, better];
      return [
        subject,
        String.raw`^${last} ends the game in a (\w+), (\d+) to (\d+)\. ${open} keeps it going`,
        (line, ...groups) => line.ends(groups),
      ];
    }),
    [
      'neither',
      `What ${worse} takes can wait`,
      (line) =>
        line.rival[0].events.every(({ square, points }) => points < 0 || line.gets(line.side, square) > 0),
    ],
    [
      'better',
      String.raw`Over two moves each, ${better} is (\d+) points? better`,
      (line, points) => line.isAheadAfterTwoMoves(Number(points)),
    ],
    // The test of the other move, which every claim gets, is the test of these.
    ['neither', `, unlike ${worse}|Not so after (?:${better}|${worse})|${better} avoids that`, () => true],
    [
      'neither',
      `^The difference between ${better} and ${worse} lies deep\\. Compare their lines`,
      () => true,
    ],
  ];
}

function drawbackClaims(worse: Square): Claim[] {
  return [
    [
      'worse',
      String.raw`After ${worse}, ${WHO} gets? (it|them|${LIST} \(\d+ points?\)) ${WHEN}`,
      (line, who, stars, when) => line.named(who) !== line.side && line.concedes(stars, movesIn(when)),
    ],
    [
      'worse',
      String.raw`^After ${worse}, ${WHO} pays? (\d+) for ${MINES} ${WHEN}`,
      (line, who, price, mines, when) => line.pays(line.named(who), price, mines, movesIn(when)),
    ],
    [
      'worse',
      String.raw`^After ${worse}, the game ends in a (\w+), (\d+) to (\d+)`,
      (line, ...groups) => line.ends(groups),
    ],
  ];
}

function clueClaims(worse: Square): Claim[] {
  const takes = (line: Line, stars: string): boolean => line.stars(stars, (star) => line.takes(star));
  const linesUp = (line: Line, stars: string): boolean => line.stars(stars, (star) => line.linesUp(star));
  const wins = (line: Line, stars: string): boolean =>
    line.stars(stars, (star) => line.gets(line.side, star) > 0);
  const avoids = (line: Line, mines: string): boolean => line.avoids(line.side, mines);
  return [
    ['better', `^Take ${STARS} while you can`, takes],
    [
      'better',
      `^${WHO} is aiming at ${STARS}\\. Get there first`,
      (line, who, stars) => line.isAimedAt(stars, who) && takes(line, stars),
    ],
    ['better', `^Line up ${STARS}`, linesUp],
    [
      'better',
      `^Aim two ways at once: at (${SQUARE}), and at another star`,
      (line, star) => line.aimsTwoWays([star]),
    ],
    ['better', `^Take nothing yet, and keep ${STARS} lined up`, (line, stars) => line.waits(stars)],
    [
      'better',
      `^${WHO} wants a square that lines up ${STARS}\\. Stand on it`,
      (line, who, stars) => line.blocks(who, stars),
    ],
    [
      'better',
      `^A mine is worth its price, to (take|line up) ${STARS}`,
      (line, verb, stars) =>
        line.moves[0].events.some(({ points }) => points < 0) &&
        (verb === 'take' ? takes : linesUp)(line, stars),
    ],
    [
      'better',
      `^Get to ${STARS} before ${WHO} does`,
      (line, stars, who) => line.named(who) !== line.side && wins(line, stars),
    ],
    [
      'better',
      `^The mine on (${SQUARE}) is worth its price`,
      (line, mine) => line.takes(mine) && !line.avoids(line.side, mine),
    ],
    ['better', `^Find the move that wins ${STARS} for you`, wins],
    [
      'better',
      `^Keep ${WHO} from getting ${STARS}`,
      (line, who, stars) => line.stars(stars, (star) => line.gets(line.named(who), star) === 0),
    ],
    [
      'better',
      `^Get to (${SQUARE}) without paying for ${MINES}`,
      (line, star, mines) => line.getsFree(star, mines),
    ],
    ['better', `^Find a way not to pay for ${MINES}`, avoids],
    ['worse', `^Crossing ${MINES} now would burn you`, (line, mine) => line.burnsOn(mine)],
    [
      'better',
      `^Let ${WHO} be the one to pay for ${MINES}`,
      (line, who, mines) => !line.avoids(line.named(who), mines),
    ],
    ['worse', `^${worse} ends the game too soon`, (line) => line.moves[0].position.result !== null],
    ['better', '^You can end the game now', (line) => line.moves[0].position.result !== null],
    ['neither', `^${worse} is tempting, but look further`, () => true],
  ];
}

/** A side's moves in all, counted from the line's start. */
function movesIn(when: string): number {
  if (when === 'at once' || when === 'on the way') return 1;
  if (when === 'with the next move') return 2;
  return NUMBERS.indexOf(when.split(' ')[1]) + (when.includes('more') ? 1 : 0);
}

/**
 * One line, to be asked about. Asked `at all`, as of the move that a claim must not fit, one star of several is enough
 * and timings do not count.
 */
class Line {
  readonly side: Side;
  private readonly isExact: boolean;

  constructor(
    private readonly position: Position,
    readonly moves: readonly Move[],
    readonly rival: readonly Move[],
    /** The square that "there" means. */
    private readonly there: Square,
    strictness: 'exactly' | 'at all',
  ) {
    this.side = moves[0].side;
    this.isExact = strictness === 'exactly';
  }

  named(who: string): Side {
    return who.toLowerCase() === 'you' ? this.side : (who.toLowerCase() as Side);
  }

  /** Whether the test holds for the stars that the words name, and they are worth what the words say. */
  stars(words: string, test: (star: Square) => boolean): boolean {
    return this.readings(words, 'star').some((stars) => stars[this.isExact ? 'every' : 'some'](test));
  }

  takes(star: Square): boolean {
    return this.gets(this.side, star) === 1;
  }

  /** Which of the side's moves takes what is on the square, from 1; 0 if none does. */
  gets(side: Side, square: Square): number {
    return 1 + this.movesOf(side).findIndex(({ events }) => events.some((event) => event.square === square));
  }

  gainsMore(points: number): boolean {
    const more = gainOf(this.moves[0]) - gainOf(this.rival[0]);
    return more > 0 && (more === points || !this.isExact);
  }

  linesUp(star: Square): boolean {
    return canTake(this.moves[0].position, this.side, star);
  }

  crossesNext(mines: readonly Square[]): boolean {
    const next = this.moves.filter(({ side }) => side === this.side).at(1);
    return mines.every((mine) => next?.events.some(({ kind, square }) => kind === 'mine' && square === mine));
  }

  waits(words: string): boolean {
    const isKept = (star: Square): boolean => this.linesUp(star) && canTake(this.position, this.side, star);
    return this.moves[0].events.length === 0 && this.stars(words, isKept);
  }

  isAimedAt(words: string, who: string): boolean {
    return (
      this.named(who) !== this.side &&
      this.stars(words, (star) => canTake(this.position, this.named(who), star))
    );
  }

  aimsTwoWays(stars: readonly Square[]): boolean {
    const gaining = safeMoves(this.moves[0].position, this.side).filter((move) => gainOf(move) > 0);
    const directions = stars.map((star) => gaining.find(({ path }) => path.includes(star))?.path[0]);
    const areApart = !directions.includes(undefined) && new Set(directions).size === stars.length;
    return new Set(gaining.map(({ path }) => path[0])).size > 1 && (areApart || !this.isExact);
  }

  /** In the other line, the other side goes to this move's square, and takes the stars from there. */
  blocks(who: string, words: string): boolean {
    const [answer, next] = this.rival.filter(({ side }) => side === this.named(who) && side !== this.side);
    return answer?.to === this.moves[0].to && !!next && this.stars(words, (star) => next.path.includes(star));
  }

  isNearer(words: string): boolean {
    return this.readings(words, 'star').some(
      (stars) => distance(this.moves[0], stars) < distance(this.rival[0], stars),
    );
  }

  leadsTo(words: string, route: string): boolean {
    const stops = squaresIn(route);
    const made = this.movesOf(this.side).slice(1, 1 + stops.length);
    if (!this.isExact) return this.stars(words, (star) => this.gets(this.side, star) > 0);
    return (
      `${made.map(({ to }) => to)}` === `${stops}` &&
      this.stars(words, (star) => this.gets(this.side, star) === stops.length + 2)
    );
  }

  concedes(words: string, moves: number): boolean {
    return this.readings(words, 'star').some((stars) => this.hasAll(otherSide(this.side), stars, moves));
  }

  pays(side: Side, price: string, words: string, moves: number): boolean {
    return this.readings(words, 'mine').some(
      (mines) => this.worth(mines) === -Number(price) && this.hasAll(side, mines, moves),
    );
  }

  avoids(side: Side, words: string): boolean {
    const readings = this.readings(words, 'mine');
    return (
      readings.length > 0 && readings.every((mines) => mines.every((mine) => this.gets(side, mine) === 0))
    );
  }

  getsFree(star: Square, mines: string): boolean {
    return this.gets(this.side, star) > 0 && this.avoids(this.side, mines);
  }

  burnsOn(words: string): boolean {
    return (
      burns(this.moves[0]) &&
      (this.readings(words, 'mine').some(([mine]) => mine === this.moves[0].path.at(-1)) || !this.isExact)
    );
  }

  ends([result, own, theirs]: readonly string[]): boolean {
    const { scores, result: end } = this.moves[0].position;
    if (!end || !this.isExact) return end !== null;
    const said = { win: this.side, draw: null, loss: otherSide(this.side) }[result];
    return (
      end.winner === said &&
      scores[this.side] === Number(own) &&
      scores[otherSide(this.side)] === Number(theirs)
    );
  }

  isAheadAfterTwoMoves(points: number): boolean {
    const isShort = [this.moves, this.rival].every((line) => line.length <= 4);
    return isShort && leadAfter(this.moves) - leadAfter(this.rival) === points;
  }

  private hasAll(side: Side, squares: readonly Square[], moves: number): boolean {
    const counts = squares.map((square) => this.gets(side, square));
    return this.isExact ? !counts.includes(0) && Math.max(...counts) === moves : counts.some(Boolean);
  }

  private movesOf(side: Side): Move[] {
    return this.moves.filter((move) => move.side === side);
  }

  private worth(squares: readonly Square[]): number {
    return squares.reduce((sum, square) => sum + pointsOf(cellAt(this.position.grid, square)), 0);
  }

  /** Every list of squares that the words could mean. "A star on row 3" may be any of several. */
  private readings(words: string, kind: 'star' | 'mine'): Square[][] {
    const all = squaresHolding(this.position.grid, kind);
    const named = [...squaresIn(words), ...(words.includes('there') ? [this.there] : [])];
    const place = /(?:row|column) (\w+)/.exec(words)?.[1];
    const nth = /the (\d+)\w\w /.exec(words)?.[1];
    const inPlace = all
      .filter((square) => [square[0], square.slice(1)].includes(place ?? ''))
      .filter((square, index) => !named.includes(square) && (!nth || index + 1 === Number(nth)));
    const points = /\((\d+) point/.exec(words)?.[1];
    return (place ? inPlace.map((square) => [...named, square]) : [named]).filter(
      (squares) =>
        squares.every((square) => all.includes(square)) &&
        (!points || this.worth(squares) === Number(points)),
    );
  }
}

export function leadAfter(line: readonly Move[]): number {
  const { scores } = line[line.length - 1].position;
  return scores[line[0].side] - scores[otherSide(line[0].side)];
}

/** As if it were the side's turn. */
function safeMoves(position: Position, side: Side): Move[] {
  return position.result ? [] : previews({ ...position, turn: side }).filter((move) => !burns(move));
}

function canTake(position: Position, side: Side, star: Square): boolean {
  return safeMoves(position, side).some(({ events }) => events.some(({ square }) => square === star));
}

/** The moves from where this one ends to the nearest of the stars, crossing no mine, with the other piece ignored. */
function distance({ position, side, to }: Move, stars: readonly Square[]): number {
  const seen = new Set([to]);
  for (let moves = 1, edge = [to]; edge.length > 0; moves++) {
    edge = edge
      .flatMap((from) => previews({ ...position, turn: side, pieces: { blue: from, red: from } }))
      .filter(
        (move) => move.events.every(({ points }) => points > 0) && !seen.has(move.to) && seen.add(move.to),
      )
      .map((move) => move.to);
    if (edge.some((square) => stars.includes(square))) return moves;
  }
  return Infinity;
}
