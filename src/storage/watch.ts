import fs from 'node:fs';
import path from 'node:path';
import { stateOf } from './files.js';

/**
 * Calls `onChange` when the file appears, changes or goes, until the returned function is called. It keeps
 * no process alive, and where the system cannot watch, it stays silent. With `stateNow`, anything in the file's
 * folder can be watched.
 */
export function watchFile(
  file: string,
  onChange: () => void,
  stateNow = (): string => stateOf(file),
): () => void {
  let watcher: fs.FSWatcher | undefined;
  let seen = stateNow();

  // A folder is watched, since the file may be missing or be replaced; and the nearest one that exists.
  const aim = (): void => {
    watcher?.close();
    const folder = nearestFolder(file);
    try {
      // On Windows, a path with a short name such as USER~1 in it would abort Node.
      watcher = fs.watch(fs.realpathSync.native(folder), { persistent: false }, look).on('error', () => {});
    } catch {
      watcher = undefined;
    }
    if (nearestFolder(file) !== folder) aim();
  };
  const look = (event: string): void => {
    if (event === 'rename') aim();
    const state = stateNow();
    if (state === seen) return;
    seen = state;
    onChange();
  };

  aim();
  return () => watcher?.close();
}

function nearestFolder(file: string): string {
  const folder = path.dirname(file);
  return folder === file || fs.existsSync(folder) ? folder : nearestFolder(folder);
}
