import type { Reason } from '../../../core/computer/reasons/reason.js';
import type { Arrow, Scene } from '../../board/scene.js';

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
