// Reads an explanation's sentences back as claims, and tests each on the moves. It shares no code with what
// writes them, and words that it does not know are a fault.
import { otherSide, pointsLeft, type Side } from '../../src/core/engine/board.js';
import { burns, gainOf, previews } from '../../src/core/engine/game.js';
import type { Move, PathEvent, Position } from '../../src/core/engine/rules.js';
import type { Square } from '../../src/core/engine/square.js';

export interface Texts {
  readonly hint: string;
  readonly winning: string;
  readonly tempting: string;
}

export interface Evidence {
  readonly position: Position;
  readonly winning: readonly Move[];
  readonly tempting: readonly Move[];
  readonly fault: 'loses' | 'draws';
}

/** A pattern, and whether what it says is so, given its groups. */
type Claim = readonly [pattern: string, isTrue: (...groups: string[]) => boolean];

const LIST = String.raw`([a-z]\d+(?:(?:, | and )[a-z]\d+)*)`;
const STARS = `the stars? on ${LIST}`;
const NUMBERS = ['', 'a', 'two', 'three', 'four', 'five'];
const SOME_STARS = '(a|two|three|four|five|many) stars?';
const MINE = '( despite a mine)?';

export function falseClaims(texts: Texts, evidence: Evidence): string[] {
  const facts = factsOf(evidence);
  return [
    ...faultsIn(texts.hint, hintClaims(facts)),
    ...faultsIn(texts.winning, winningClaims(facts)),
    ...faultsIn(texts.tempting, temptingClaims(facts)),
  ];
}

function faultsIn(text: string, claims: readonly Claim[]): string[] {
  const faults: string[] = text ? [] : ['a sentence is missing'];
  let rest = text;
  for (const [pattern, isTrue] of claims) {
    const match = new RegExp(pattern).exec(rest);
    if (!match) continue;
    if (!isTrue(...match.slice(1))) faults.push(`"${match[0]}" is not true, in "${text}"`);
    rest = rest.replace(match[0], ' ');
  }
  const unread = rest.replace(/\b(and|but|You)\b|[,.]/g, '').trim();
  return unread ? [...faults, `"${unread}" is not checked, in "${text}"`] : faults;
}

function factsOf(evidence: Evidence) {
  const { position, winning, tempting } = evidence;
  const { side } = winning[0];
  const other = otherSide(side);
  const [first, ...rest] = movesOf(side, winning);
  const answers = movesOf(other, tempting);
  const open = previews({ ...position, turn: other }).filter((move) => !burns(move));
  return {
    ...evidence,
    side,
    first,
    rest,
    answers,
    opponent: other === 'red' ? 'Red' : 'Blue',
    /** The player's first capture after the first move. */
    capture: rest.find((move) => starsOf(move).length > 0),
    /** The first move's stars that the other side could take at once, and does take after the wrong move. */
    contested: starsOf(first).filter((star) =>
      [open, answers].every((moves) => starsOf(...moves).includes(star)),
    ),
    blocks: answers[0]?.to === first.to && open.some(({ to }) => to === first.to),
  };
}

type Facts = ReturnType<typeof factsOf>;

function hintClaims(facts: Facts): Claim[] {
  const { position, first, rest, capture, opponent, contested, blocks } = facts;
  const isCount = (word: string, move?: Move): boolean =>
    !!move && word === (NUMBERS[starsOf(move).length] ?? 'many');
  const comes = (step: number, word: string, mine?: string): boolean =>
    capture === rest[step] && isCount(word, capture) && !!mine === crossesMine(capture);
  return [
    ['^cross a mine( to)?', () => crossesMine(first)],
    [`^stand where ${opponent} wants to go`, () => blocks],
    ['^take nothing yet', () => first.events.length === 0],
    ['^take less than you could', () => previews(position).some((move) => gainOf(move) > gainOf(first))],
    [`take ${SOME_STARS}`, (word) => isCount(word, first)],
    [`before ${opponent} can`, () => contested.length === starsOf(first).length],
    [`beating ${opponent} to (\\w+)`, (word) => NUMBERS[contested.length] === word.replace('one', 'a')],
    [`get ready to line up ${SOME_STARS}${MINE}`, (word, mine) => comes(1, word, mine)],
    [`line up ${SOME_STARS}${MINE}`, (word, mine) => comes(0, word, mine) && turnsCorner(first, rest[0])],
    [
      `keep ${SOME_STARS}${MINE} for your next move`,
      (word, mine) => comes(0, word, mine) && !turnsCorner(first, rest[0]),
    ],
    [
      `win ${SOME_STARS} a few moves later`,
      (word) => isCount(word, capture) && !rest.slice(0, 2).some((move) => move === capture),
    ],
  ];
}

function winningClaims({ winning, side, first, rest, capture, opponent, contested, blocks }: Facts): Claim[] {
  const end = winning[winning.length - 1].position;
  const lead = end.scores[side] - end.scores[otherSide(side)];
  const isScore = (mine: string, theirs: string): boolean =>
    Number(mine) === end.scores[side] && Number(mine) - Number(theirs) === lead;
  const takes = (move: Move | undefined, list: string, mine?: string): boolean =>
    !!move && isList(list, starsOf(move)) && !!mine === crossesMine(move);
  const exposed = starsOf(
    ...previews(first.position).filter((move) => move.side !== side && !burns(move) && gainOf(move) > 0),
  );
  const afterCapture = capture ? rest.slice(rest.indexOf(capture) + 1) : [];
  return [
    [String.raw`^([a-z]\d+)`, (to) => to === first.to],
    [String.raw`pays (\d+) for a mine`, (cost) => Number(cost) === -sumOf('mine', first)],
    [String.raw`takes (\d+) points?`, (points) => Number(points) === sumOf('star', first)],
    [`before ${opponent} can`, () => contested.length === starsOf(first).length],
    [`beats ${opponent} to ${LIST}`, (list) => isList(list, contested)],
    [`keeps ${opponent} off that square`, () => blocks],
    [`lines up ${STARS}${MINE}`, (list, mine) => takes(rest[0], list, mine) && turnsCorner(first, rest[0])],
    [
      `keeps ${STARS}${MINE} for the next move`,
      (list, mine) => takes(rest[0], list, mine) && !turnsCorner(first, rest[0]),
    ],
    [
      `heads by ${LIST} for ${STARS}${MINE}`,
      (via, list, mine) =>
        takes(capture, list, mine) &&
        isList(
          via,
          rest.slice(0, -1 - afterCapture.length).map(({ to }) => to),
        ),
    ],
    [`Later you get ${STARS}`, (list) => isList(list, starsOf(...rest))],
    [
      `(You|With best play you) get (?:it|those)(?:, then ${LIST})?`,
      (you, list = '') =>
        !!capture &&
        isList(list, starsOf(...afterCapture)) &&
        (you !== 'You' || !starsOf(capture).some((star) => exposed.includes(star))),
    ],
    [String.raw`win (\d+) to (\d+)`, (mine, theirs) => isScore(mine, theirs) && end.result?.winner === side],
    [
      String.raw`lead (\d+) to (\d+) with (\d+) points? left`,
      (mine, theirs, left) =>
        isScore(mine, theirs) && Number(left) === pointsLeft(end.grid) && lead > Number(left),
    ],
  ];
}

function temptingClaims({ tempting: [move], answers, opponent, fault }: Facts): Claim[] {
  const conceded = starsOf(...answers);
  return [
    [String.raw`^([a-z]\d+)`, (to) => to === move.to],
    [String.raw`gains (\d+) points?`, (points) => Number(points) === gainOf(move)],
    ['is tempting', () => gainOf(move) <= 0],
    [
      'ends the game in a (draw|loss)',
      (end) => !!move.position.result && (end === 'draw') === (fault === 'draws'),
    ],
    [`${opponent} answers ${LIST}`, (to) => to === answers[0]?.to],
    [`gets ${STARS}`, (list) => squaresIn(list).every((star) => conceded.includes(star))],
    [String.raw`gets (\d+) stars?`, (count) => Number(count) === conceded.length],
    [String.raw`and (wins|draws)\.$`, (end) => (end === 'draws') === (fault === 'draws')],
  ];
}

function movesOf(side: Side, line: readonly Move[]): Move[] {
  return line.filter((move) => move.side === side);
}

function starsOf(...moves: readonly Move[]): Square[] {
  return moves.flatMap(({ events }) => events.filter(({ points }) => points > 0).map(({ square }) => square));
}

function sumOf(kind: PathEvent['kind'], { events }: Move): number {
  return events.reduce((sum, event) => sum + (event.kind === kind ? event.points : 0), 0);
}

function crossesMine(move: Move | undefined): boolean {
  return !!move && sumOf('mine', move) < 0;
}

/** Whether the second move ends off both the row and the column that the first began on. */
function turnsCorner({ from }: Move, { to }: Move): boolean {
  return from[0] !== to[0] && from.slice(1) !== to.slice(1);
}

function squaresIn(list: string): Square[] {
  return list.match(/[a-z]\d+/g) ?? [];
}

function isList(list: string, squares: readonly Square[]): boolean {
  return `${squaresIn(list)}` === `${squares}`;
}
