import { LEVELS, levelName } from '../../core/engine/levels.js';
import type { Progress, Rung } from '../../core/training/progress.js';

export const UNAIDED = 'marks a win with no hint, undo or head start.';

export function describeRung({ won, drawn, lost }: Rung): string {
  return won + drawn + lost === 0 ? 'not played' : `${won} won, ${drawn} drawn, ${lost} lost`;
}

export function listLadder(progress: Progress): string[] {
  const rungs = LEVELS.map((level) => {
    const rung = progress.rung(level);
    return `${levelName(level)}: ${describeRung(rung)}${rung.unaided ? ' *' : ''}`;
  });
  return [...rungs, `* ${UNAIDED}`];
}
