// Arrows as shapes, for large squares. Lengths are in dots.
import { ARROW_SIDES, type ArrowPart } from './arrows.js';
import type { Shape } from './shapes.js';

/** In a square of fewer rows than this, an arrow is made of characters. */
export const SMALLEST_ARROW_ROWS = 5;

/** The part of an arrow that lies on one square. A head goes where `figure` hides the least of it. */
export function arrowShape(arrow: ArrowPart, width: number, height: number, figure: Shape): Shape {
  const { kind, part, isVertical, sign, isShared, meetsFigure } = arrow;
  const [length, breadth] = isVertical ? [height, width] : [width, height];
  const isAside = isShared || meetsFigure;
  const halfShaft = height < 16 ? 0 : 1;
  const halfHead = Math.round(height / (isAside ? 5 : 3.5));
  // Both count whole dots, which keeps the edges sharp: `along` from where the arrow enters the square.
  const middle = Math.floor((breadth - 1) / 2);
  const lane = !isAside ? middle : ARROW_SIDES[kind] < 0 ? halfHead : breadth - 1 - halfHead;
  const shapeOf =
    (covers: (along: number, aside: number) => boolean): Shape =>
    (x, y) => {
      const along = sign * (isVertical ? y : x) + (length - 1) / 2;
      const aside = Math.abs((isVertical ? x : y) + (breadth - 1) / 2 - lane);
      return covers(along, aside) ? -1 : 1;
    };
  // Short enough for a gap to show between one star and the next.
  const isGap = (along: number): boolean =>
    kind === 'played' && (halfShaft === 0 ? along % 2 === 1 : along % (length / 3) >= length / 6);
  const isShaft = (along: number, aside: number): boolean => aside <= halfShaft && !isGap(along);
  if (part === 'shaft') return shapeOf(isShaft);
  if (part === 'tail') return shapeOf((along, aside) => along >= length / 2 && isShaft(along, aside));

  const isHead = (base: number) => (along: number, aside: number) =>
    along >= base && aside <= halfHead - (along - base);
  const centred = Math.floor((length - halfHead) / 2);
  const [base] = Array.from({ length: length - halfHead }, (_, each) => ({
    at: each,
    hidden: dotsInBoth(shapeOf(isHead(each)), figure, width, height),
  })).sort((a, b) => a.hidden - b.hidden || Math.abs(a.at - centred) - Math.abs(b.at - centred));
  return shapeOf((along, aside) => (along < base.at ? isShaft(along, aside) : isHead(base.at)(along, aside)));
}

function dotsInBoth(one: Shape, other: Shape, width: number, height: number): number {
  let count = 0;
  for (let y = (1 - height) / 2; y < height / 2; y++)
    for (let x = (1 - width) / 2; x < width / 2; x++) if (one(x, y) < 0 && other(x, y) < 0.2) count++;
  return count;
}
