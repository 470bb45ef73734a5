import path from 'node:path';
import envPaths from 'env-paths';

export function dataFolder(): string {
  return path.resolve(process.env.STAR_DUEL_HOME || envPaths('star-duel', { suffix: '' }).data);
}
