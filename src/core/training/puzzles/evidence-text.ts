// A reason's evidence as one row of text: both lines, both margins, and then each claim.
import type { Claim, Evidence } from '../../computer/reasons/reason.js';
import type { Side } from '../../engine/board.js';

export function writeEvidence({ lines, margins, claims }: Required<Evidence>): string {
  const claimTexts = claims.map(({ after, side, squares, within, price, by = '' }) =>
    [after, side, squares.join(), within, price, by].join(':'),
  );
  return [lines.better.join(), lines.worse.join(), margins.better, margins.worse, ...claimTexts].join(' ');
}

export function readEvidence(row: string): Evidence {
  const [better, worse, betterMargin, worseMargin, ...claims] = row.split(' ');
  return {
    lines: { better: better.split(','), worse: worse.split(',') },
    margins: { better: Number(betterMargin), worse: Number(worseMargin) },
    claims: claims.map(readClaim),
  };
}

function readClaim(text: string): Claim {
  const [after, side, squares, within, price, by] = text.split(':');
  return {
    after: after as Claim['after'],
    side: side as Side,
    squares: squares.split(','),
    within: Number(within),
    price: Number(price),
    by: by || undefined,
  };
}
