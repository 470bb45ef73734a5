// How one move compares with a mistake, by the margins after each.
import type { ByMove } from '../../core/computer/reasons/reason.js';
import { plural } from '../../core/text/numbers.js';

/** To follow the better move, or "a move that": "is 5 points better". */
export function describeImprovement({ better, worse }: ByMove<number>): string {
  if (worse === -Infinity) return 'avoids burning';
  return better === Infinity
    ? 'forces the other piece to burn'
    : `is ${plural(better - worse, 'point')} better`;
}

/** To follow a move that does not improve enough on the mistake. `margin` is undefined if it is not proved. */
export function describeShortfall(margin: number | undefined, { worse }: ByMove<number>): string {
  if (margin === undefined) return 'is not enough';
  if (margin === -Infinity) return 'leads to a burn';
  return margin > worse ? `is only ${plural(margin - worse, 'point')} better` : 'is no better';
}

export function askForImprovement(margins: ByMove<number>): string {
  return `Find a move that ${describeImprovement(margins)}.`;
}
