import { LEVELS, levelName } from '../../core/engine/levels.js';
import type { LevelRecord, Progress } from '../../core/training/progress.js';

export const UNAIDED = 'marks a win with no hint, undo or head start.';

export function describeLevelRecord({ won, drawn, lost }: LevelRecord): string {
  return won + drawn + lost === 0 ? 'not played' : `${won} won, ${drawn} drawn, ${lost} lost`;
}

export function listLadder(progress: Progress): string[] {
  const rungs = LEVELS.map((level) => {
    const levelRecord = progress.levelRecord(level);
    return `${levelName(level)}: ${describeLevelRecord(levelRecord)}${levelRecord.unaided ? ' *' : ''}`;
  });
  return [...rungs, `* ${UNAIDED}`];
}
