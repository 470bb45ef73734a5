// An empty file marks each game that has been sent or received as a code.

import fs from 'node:fs';
import path from 'node:path';
import { fileStemOf } from './saved-games.js';

const markerOf = (home: string, id: string): string => path.join(home, 'shared', fileStemOf(id));

export function isShared(home: string, id: string): boolean {
  return fs.existsSync(markerOf(home, id));
}

export function markShared(home: string, id: string): void {
  try {
    fs.mkdirSync(path.dirname(markerOf(home, id)), { recursive: true });
    fs.writeFileSync(markerOf(home, id), '');
  } catch {
    // Without its marker the game is whole, and its code is still in the menu.
  }
}
