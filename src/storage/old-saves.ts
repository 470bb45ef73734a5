// Before release 0.5.0 a save had no header. Its file's time ordered it, and `shared/` told of play by message.

import fs from 'node:fs';
import path from 'node:path';
import { SIDES } from '../core/engine/board.js';
import { endingOf, type GameRecord, NO_TOKEN } from '../core/engine/record.js';
import type { Names } from '../core/scores/names.js';
import { type Fields, fieldsOf } from '../core/text/fields.js';
import { ifPossible, replaceFile, timeOf } from './files.js';
import { ProgressLog } from './progress-log.js';
import { fileStemOf, gameFileNames, gamesIn } from './save-files.js';
import { type SaveHeader, type Sharing, sharingFrom } from './save-text.js';

const TIMES_FORMAT = 1;

/** Tells whether a game was played by message, from one listing of the folder. */
export function sharedGamesIn(home: string): (id: string) => boolean {
  const folder = path.join(home, 'shared');
  const names = new Set(ifPossible(() => fs.readdirSync(folder)));
  return (id) => names.size > 0 && names.has(fileStemOf(id));
}

/** Converts the saves that have no header. */
export class OldSaves {
  private times: Map<string, number> | undefined;
  private assumedNames: Map<string, Names> | undefined;
  private readonly timesFile: string;

  constructor(
    private readonly home: string,
    private readonly mayWrite: boolean,
  ) {
    this.timesFile = path.join(home, 'old-save-times.json');
  }

  convert(file: string, record: GameRecord): SaveHeader & { record: GameRecord } {
    const time = this.timeOf(path.basename(file));
    const sharing = this.sharingOf(record);
    const assumed = sharing ? undefined : this.namesAssumedIn(record);
    return {
      savedAt: time,
      order: time,
      sharing,
      playedHere: true,
      nameEditMark: { at: time + 1 },
      remembered: assumed ? SIDES : [],
      record: { ...record, ...assumed },
    };
  }

  /** The files' times are read once and then kept, since copying the folder changes them. */
  timeOf(name: string): number {
    this.times ??= new Map(Object.entries(Object(fieldsIn(this.timesFile).times)));
    if (!this.times.has(name)) this.addTimes(this.times);
    return Number(this.times.get(name)) || 0;
  }

  /** Whether any game that may have this file was shared, without opening the file. */
  mayBeShared(name: string): boolean {
    return [/\.txt$/, /-\d+\.txt$/].some((ending) =>
      fs.existsSync(path.join(this.home, 'shared', name.replace(ending, ''))),
    );
  }

  private addTimes(times: Map<string, number>): void {
    for (const name of gameFileNames(this.home))
      if (!times.has(name)) times.set(name, Math.floor(timeOf(path.join(gamesIn(this.home), name))));
    if (!this.mayWrite || Number(fieldsIn(this.timesFile).format) > TIMES_FORMAT) return;
    const text = `${JSON.stringify({ format: TIMES_FORMAT, times: Object.fromEntries(times) })}\n`;
    // In a folder that cannot be written, the files' own times go on serving.
    ifPossible(() => replaceFile(this.timesFile, text));
  }

  /** Release 0.4.0 showed remembered names without saving them. */
  private namesAssumedIn(record: GameRecord): Names | undefined {
    if (!record.id || record.blue || record.red || endingOf(record)) return undefined;
    this.assumedNames ??= ifPossible(() => new ProgressLog(this.home).assumedNames());
    return this.assumedNames?.get(record.id);
  }

  /** These saves have no tokens, so each side that has moved gets an identity without one. */
  private sharingOf(record: GameRecord): Sharing | undefined {
    const { id, moves, computer } = record;
    if (!id || computer || !fs.existsSync(this.sharedFileOf(id))) return undefined;
    const sharing = sharingFrom(fieldsIn(this.sharedFileOf(id)));
    // A game that was shared only once it was over was played at one keyboard.
    if (!sharing.side && endingOf(record)) return undefined;
    const [blue, red] = SIDES.map((side) =>
      side === sharing.side || moves.some((move) => move.side === side) ? NO_TOKEN : undefined,
    );
    return { ...sharing, identities: { blue, red } };
  }

  private sharedFileOf(id: string): string {
    return path.join(this.home, 'shared', fileStemOf(id));
  }
}

/** None if the file is missing, empty or damaged. */
function fieldsIn(file: string): Fields {
  return fieldsOf(ifPossible(() => JSON.parse(fs.readFileSync(file, 'utf8'))));
}
