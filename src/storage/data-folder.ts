import path from 'node:path';
import envPaths from 'env-paths';

export function dataFolder(): string {
  const { env } = process;
  // The XDG standard calls a relative path invalid; env-paths would follow it into each working folder.
  if (env.XDG_DATA_HOME && !path.isAbsolute(env.XDG_DATA_HOME)) delete env.XDG_DATA_HOME;
  return path.resolve(env.STAR_DUEL_HOME || envPaths('star-duel', { suffix: '' }).data);
}
