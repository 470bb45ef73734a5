import type { Reason } from '../../../core/computer/reasons/reason.js';
import { arrowSample } from '../../board/arrows.js';
import type { Arrow, Scene } from '../../board/scene.js';
import type { Phrase } from '../../messages.js';
import type { Theme } from '../../theme.js';

/** The words for a reason's two moves. The better one is left out while it is being kept back. */
export type ArrowWords = Partial<Record<Arrow['kind'], string>>;

/** Both moves as arrows, and rings round the squares that the reason is about. */
export function reasonMarks(
  { position, lines, squares }: Reason,
  showsBetter = true,
): Pick<Scene, 'arrows' | 'rings' | 'lastMove' | 'focus'> {
  const from = position.pieces[position.turn ?? 'blue'];
  const worse: Arrow = { from, to: lines.worse[0], kind: 'played' };
  const marks = showsBetter
    ? { arrows: [worse, { from, to: lines.better[0], kind: 'better' } as const], rings: squares }
    : { arrows: [worse] };
  return { ...marks, lastMove: undefined, focus: (showsBetter ? lines.better : lines.worse)[0] };
}

/** Says which arrow is which, a row for each. */
export function arrowKey(words: ArrowWords, theme: Theme): Phrase[] {
  return (['played', 'better'] as const)
    .filter((kind) => words[kind])
    .flatMap((kind, row) => [
      { text: row > 0 ? '\n' : '' },
      arrowSample(kind, theme),
      { text: ` ${words[kind]}` },
    ]);
}
