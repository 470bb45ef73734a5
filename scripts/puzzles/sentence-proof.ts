// Reads a reason's words back, to see that they say only what its claims and lines prove.
import type { Claim, Reason } from '../../src/core/computer/reasons/reason.js';
import { cellAt, pointsOf } from '../../src/core/engine/board.js';
import { playedOn, starsOf } from '../../src/core/engine/game.js';
import { columnLetter, columnOf, rowOf, type Square } from '../../src/core/engine/square.js';
import { changingHands } from './reason-proof.js';

const SQUARE = String.raw`\b[a-z]\d+\b`;
const ITEM = String.raw`(?:the \d (?:on ${SQUARE}|there)|${SQUARE})`;
const STARS = String.raw`(?<stars>it|them|row \d+|column [a-z]|${ITEM}(?:(?:, | and )${ITEM})*)`;
const MOVE = new RegExp(
  `(?<=(?:After|[Ff]rom|Moving to|plays|starts|, then) )${SQUARE}|^${SQUARE}(?= gains| pays| is safe)`,
  'g',
);
const MINES = `the mines? on (?<mines>${SQUARE}(?:(?:, | and )${SQUARE})*)`;
const FORCES = new RegExp(
  String.raw`(?<side>Blue|Red) (?:plays (?<by>${SQUARE}) and |can )?(?:take|sweep)s? ${STARS}(?: for (?<sum>\d+))?` +
    String.raw`(?<time> first| within \w+ moves)?(?: \(one way starts (?<route>[^)]+)\))?` +
    String.raw`(?:, (?:or (?<net>-?\d+) after|paying (?<price>\d+) for) ${MINES})?`,
);
const TAKES_NOW = new RegExp(`^Moving to ${SQUARE} takes ${STARS} first`);
const AMONG_THEM = new RegExp(`, getting to ${STARS} first`);
const IN_THE_LINE = new RegExp(`best play gives ${STARS} to (?<side>Blue|Red)`);
const MOVES_BY_TIME: Record<string, number> = {
  ' within two moves': 2,
  ' within three moves': 3,
};

type Words = Partial<
  Record<'side' | 'by' | 'stars' | 'sum' | 'net' | 'price' | 'mines' | 'time' | 'route', string>
>;

/** What is wrong with the words of a reason, in which the sides are called Blue and Red. */
export function sentenceFaults(text: string, reason: Reason): string[] {
  const sentences = text.split(/(?<=\.) /);
  const [, first = '', second = '', third = ''] = sentences;
  const [claim] = reason.claims;
  const faults = [
    sentences.some(usesSquareTwoWays) && 'a square is both a move and a star',
    [reason.lines.better[0], reason.lines.worse[0]].some((to) => !squaresIn(text).includes(to)) &&
      'a move is not named',
    [...text.matchAll(/the (\d) on (\w+)/g)].some(
      ([, worth, star]) => worthOf(reason, [star]) !== Number(worth),
    ) && 'a star has another value',
    !claim && (FORCES.test(text) || IN_THE_LINE.test(text)) && 'stars are promised with no claim',
    !reason.margins && /\d points?|best/.test(text) && 'it states what is not proved',
    /the best next move/.test(text) &&
      !repeatsBetterMove(reason) &&
      'the worse line does not go on like that',
    claim && !tellsStarsLeft(third, reason) && 'the stars that are left go otherwise',
    claim && !tellsClaim(first, reason, claim, []) && 'the claim is not told truly',
    claim && !tellsChange(second, reason, claim) && 'the stars that change hands are not told truly',
  ];
  return faults.flatMap((fault) => (fault ? `${fault}, in "${text}"` : []));
}

/** What is wrong with a first hint: it must point at stars that change hands, and not name the move. */
export function clueFaults(text: string, reason: Reason): string[] {
  const [solution] = reason.lines.better;
  const named = squaresIn(text);
  const stars = reason.claims.length > 0 ? changingHands(reason, reason.claims[0]) : named;
  const isAboutThem = named.join() === stars.filter((star) => star !== solution).join();
  const isFair = isAboutThem && named.every((square) => reason.squares.includes(square));
  return isFair ? [] : [`it is not about the reason's stars, or names the move, in "${text}"`];
}

export function squaresIn(text: string): Square[] {
  return text.match(new RegExp(SQUARE, 'g')) ?? [];
}

function usesSquareTwoWays(sentence: string): boolean {
  const others = squaresIn(sentence.replace(MOVE, '').replace(new RegExp(MINES, 'g'), ''));
  return (sentence.match(MOVE) ?? []).some((move) => others.includes(move));
}

/** In the better line, the mover has the stars that "can wait", and the other side those that are given up. */
function tellsStarsLeft(sentence: string, { position, lines }: Reason): boolean {
  const moves = playedOn(position, lines.better);
  const takers = moves.filter(({ side }) => (side === moves[0].side) === sentence.endsWith('can wait.'));
  return squaresIn(sentence).every((star) => takers.flatMap(starsOf).includes(star));
}

function repeatsBetterMove({ position, lines }: Reason): boolean {
  const [first, ...rest] = playedOn(position, lines.worse);
  return rest.find(({ side }) => side === first.side)?.to === lines.better[0];
}

/** `told` are the stars that "it" or "them" stands for. */
function tellsClaim(sentence: string, reason: Reason, claim: Claim, told: readonly Square[]): boolean {
  const words: Words = FORCES.exec(sentence)?.groups ?? {};
  const { side = '', by, stars = '', sum, net, price = '0', mines = '', time = '', route = '' } = words;
  const inLine = (star: Square): boolean =>
    [`row ${rowOf(star) + 1}`, `column ${columnLetter(columnOf(star))}`].includes(stars);
  const isNamed = claim.squares.every(inLine) || isSame(starsIn(stars, sentence, told), claim.squares);
  const isInFull =
    claim.within === (MOVES_BY_TIME[time] ?? (by ? 2 : 1)) &&
    (sum ? Number(sum) === worthOf(reason, claim.squares) : claim.squares.length === 1);
  const paid = net ? worthOf(reason, claim.squares) - Number(net) : Number(price);
  const isPriced = paid === claim.price && paid + worthOf(reason, squaresIn(mines)) === 0;
  const stops = playedOn(reason.position, reason.lines[claim.after])
    .slice(1)
    .filter((move) => move.side === claim.side);
  const isOnRoute = squaresIn(route).every((stop, place) => stops[place]?.to === stop);
  const isByItsMove = !by || (by === claim.by && claim.within === 2);
  const isAfterItsMove = squaresIn(sentence)[0] === reason.lines[claim.after][0];
  return (
    isAfterItsMove &&
    side.toLowerCase() === claim.side &&
    isNamed &&
    isByItsMove &&
    isPriced &&
    isOnRoute &&
    (time === ' first' || isInFull)
  );
}

function tellsChange(sentence: string, reason: Reason, claim: Claim): boolean {
  const [other] = playedOn(reason.position, reason.lines[claim.after === 'better' ? 'worse' : 'better']);
  const [now, later, among, forced] = [TAKES_NOW, IN_THE_LINE, AMONG_THEM, FORCES].map(
    (form): Words | undefined => form.exec(sentence)?.groups,
  );
  const stars = starsIn((now ?? later ?? among ?? forced)?.stars ?? '', sentence, claim.squares);
  const changing = changingHands(reason, claim);
  if (squaresIn(sentence)[0] !== other.to || stars.length === 0) return false;
  if (!stars.every((star) => changing.includes(star))) return false;
  if (now) return stars.every((star) => starsOf(other).includes(star));
  if (later) return later.side?.toLowerCase() !== claim.side;
  const answer = reason.claims.at(1);
  return (
    !!answer &&
    stars.every((star) => answer.squares.includes(star)) &&
    tellsClaim(sentence, reason, answer, claim.squares)
  );
}

function starsIn(words: string, sentence: string, told: readonly Square[]): readonly Square[] {
  if (words === 'it' || words === 'them') return told.length > 1 === (words === 'them') ? told : [];
  return [...squaresIn(words), ...(words.endsWith('there') ? squaresIn(sentence).slice(0, 1) : [])];
}

function worthOf({ position }: Reason, stars: readonly Square[]): number {
  return stars.reduce((sum, star) => sum + pointsOf(cellAt(position.grid, star)), 0);
}

function isSame(one: readonly Square[], other: readonly Square[]): boolean {
  return one.toSorted().join() === other.toSorted().join();
}
