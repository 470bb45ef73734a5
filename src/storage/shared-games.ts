// A small file for each game that has been sent or received as a code. Release 0.3.0 left it empty.

import fs from 'node:fs';
import path from 'node:path';
import { SIDES, type Side } from '../core/engine/board.js';
import { type GameRecord, positionAfter, type TakeBack } from '../core/engine/record.js';
import { joinTakeBacks } from '../core/engine/take-backs.js';
import { namesIn, replaceFile } from './files.js';
import { fileStemOf, type GameInFile, unfinishedGamesAmong, type Warn } from './saved-games.js';

const FORMAT = 1;

/** What this machine knows of a game by message, besides its moves. */
export interface Sharing {
  /** The side that is played here; undefined until the next move shows it. */
  readonly side?: Side;
  readonly takeBacks: readonly TakeBack[];
}

const sharedIn = (home: string): string => path.join(home, 'shared');
const fileOf = (home: string, id: string): string => path.join(sharedIn(home), fileStemOf(id));

/** Undefined for a game that has been neither sent nor received. */
export function readSharing(home: string, id: string): Sharing | undefined {
  const file = fileOf(home, id);
  if (!fs.existsSync(file)) return undefined;
  const { format, side, takeBacks } = fieldsIn(file);
  if (format !== FORMAT || !Array.isArray(takeBacks)) return { takeBacks: [] };
  return { side: SIDES.find((each) => each === side), takeBacks: takeBacks.filter(isTakeBack) };
}

/** Adds to what the file holds, since another window may have written it. */
export function writeSharing(home: string, id: string, { side, takeBacks }: Sharing): void {
  const file = fileOf(home, id);
  const old = readSharing(home, id);
  const sharing = { side: old?.side ?? side, takeBacks: joinTakeBacks(old?.takeBacks, takeBacks) };
  if (JSON.stringify(sharing) === JSON.stringify(old) || Number(fieldsIn(file).format) > FORMAT) return;
  try {
    fs.mkdirSync(sharedIn(home), { recursive: true });
    replaceFile(file, `${JSON.stringify({ format: FORMAT, ...sharing })}\n`);
  } catch {
    // Without this file the game is whole, and its code is still in the menu.
  }
}

/** Whether this is a game by message in which the friend waits for a move from here. */
export function isYourMove(home: string, record: GameRecord): boolean {
  const { turn } = positionAfter(record);
  if (!record.id || !turn || record.computer) return false;
  return readSharing(home, record.id)?.side === turn;
}

/** Newest first. Only unfinished games by message are opened. */
export function gamesWithYourMove(home: string, warn: Warn): GameInFile[] {
  const games = unfinishedGamesAmong(home, new Set(namesIn(sharedIn(home))), warn);
  return games.filter(({ record }) => isYourMove(home, record));
}

/** None if the file is missing, empty or damaged. */
function fieldsIn(file: string): Partial<Record<string, unknown>> {
  try {
    return Object(JSON.parse(fs.readFileSync(file, 'utf8')));
  } catch {
    return {};
  }
}

function isTakeBack(value: unknown): value is TakeBack {
  return SIDES.some((side) => side === value) || (Number.isInteger(value) && Number(value) > 0);
}
