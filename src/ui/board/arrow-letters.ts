// Arrows made of characters, for squares that are too small or too plain for a picture of one.
import { clamp } from '../../core/text/numbers.js';
import type { Glyphs } from '../glyphs.js';
import type { SquareSize } from '../layout.js';
import { ARROW_SIDES, type ArrowPart } from './arrows.js';

/** `x` or `y` is -1 on the grid line or seam that comes before the square. */
export interface ArrowLetter {
  readonly x: number;
  readonly y: number;
  readonly character: string;
  readonly kind: ArrowPart['kind'];
}

type IsFree = (x: number, y: number) => boolean;

/** The characters of the arrows on one square, from the back to the front. Only a head takes a place that is not free. */
export function arrowLetters(
  parts: readonly ArrowPart[],
  size: SquareSize,
  glyphs: Glyphs,
  isFree: IsFree,
): ArrowLetter[] {
  return parts.flatMap((arrow) => {
    const { kind, part, isVertical, sign } = arrow;
    const { across, along, left, right, up, down } = glyphs[`${kind}Arrow`];
    const places = placesOf(arrow, size);
    const shaftOf = (some: readonly Place[]): ArrowLetter[] =>
      some
        .filter(({ x, y }) => isFree(x, y))
        .map((place) => ({ ...place, kind, character: isVertical ? along : across }));
    if (part !== 'head') return shaftOf(places);
    // It stops at the first thing in its way, but never short of the square.
    const entry = Number(sign > 0 && (isVertical ? size.seamed : size.ruled));
    const blocked = places.findIndex(({ x, y }) => !isFree(x, y));
    const end = Math.max(entry, (blocked < 0 ? places.length : blocked) - 1);
    const character = isVertical ? (sign > 0 ? down : up) : sign > 0 ? right : left;
    return [...shaftOf(places.slice(0, end)), { ...places[end], kind, character }];
  });
}

type Place = Pick<ArrowLetter, 'x' | 'y'>;

/** In the order in which the arrow passes them. It begins and ends at the middle of a square. */
function placesOf(arrow: ArrowPart, size: SquareSize): Place[] {
  const { part, isVertical, sign } = arrow;
  const length = isVertical ? size.squareHeight - Number(size.seamed) : size.squareWidth;
  const before = Number(isVertical ? size.seamed : size.ruled);
  const lane = isVertical ? columnFor(arrow, size) : lineFor(arrow, size);
  const pastMiddle = (at: number): number => sign * (at - Math.floor((length - 1) / 2));
  return Array.from({ length: before + length }, (_, index) => index - before)
    .filter((at) => part === 'shaft' || (part === 'tail' ? pastMiddle(at) >= 0 : pastMiddle(at) <= 0))
    .sort((a, b) => sign * (a - b))
    .map((at) => (isVertical ? { x: lane, y: at } : { x: at, y: lane }));
}

function columnFor({ kind, isShared, meetsFigure }: ArrowPart, { squareWidth, ruled }: SquareSize): number {
  const middle = (squareWidth - 1) / 2;
  // Text takes the middle three columns, and a picture nearly all.
  const offset = ruled ? 2 : middle;
  return middle + (isShared || meetsFigure ? ARROW_SIDES[kind] * offset : 0);
}

function lineFor({ kind, isShared }: ArrowPart, { squareHeight, seamed }: SquareSize): number {
  const lines = squareHeight - Number(seamed);
  const middle = Math.floor((lines - 1) / 2);
  if (!isShared) return middle;
  // With one line to a square, the upper arrow takes the seam. With no seam either, both take that line.
  return clamp(middle + ARROW_SIDES[kind], lines === 1 && seamed ? -1 : 0, lines - 1);
}
