// A reason's evidence as one row of text: both lines, and both margins.
import type { Evidence } from '../../computer/reasons/reason.js';

export function writeEvidence({ lines, margins }: Required<Evidence>): string {
  return [lines.better.join(), lines.worse.join(), margins.better, margins.worse].join(' ');
}

export function readEvidence(row: string): Evidence {
  const [better, worse, betterMargin, worseMargin] = row.split(' ');
  return {
    lines: { better: better.split(','), worse: worse.split(',') },
    margins: { better: Number(betterMargin), worse: Number(worseMargin) },
  };
}
