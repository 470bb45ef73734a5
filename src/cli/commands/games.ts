import { describeYourMove, resumeCommand } from '../../app/by-message/messages.js';
import { boardNames } from '../../app/game/messages.js';
import { factsOf, NO_GAMES_YET } from '../../app/past-games/messages.js';
import { App } from '../../app/screens/app.js';
import { endingOf, type GameRecord, positionAfter } from '../../core/engine/record.js';
import { localDate, localDateTime } from '../../core/text/dates.js';
import { plural } from '../../core/text/numbers.js';
import { withSpokenDate } from '../../plain/by-ear.js';
import { WORDING } from '../../plain/voices.js';
import { FileError } from '../../storage/files.js';
import { saveStateOf } from '../../storage/save-index.js';
import { type DisplayOptions, voiceOf } from '../display.js';
import { forReading, print, printJson, printVerbatim, warn } from '../output.js';

type Listing = { readonly file: string; readonly savedAt: Date } & (
  | { readonly record: GameRecord; readonly olderCopy: boolean; readonly yourMove: boolean }
  | { readonly error: string }
);

export function games(options: DisplayOptions & { json?: boolean }): void {
  const voice = voiceOf(options);
  if (options.json) {
    printJson(Array.from(listings(), asJson));
    return;
  }
  const waiting: string[] = [];
  const rows = Array.from(listings(), (each) => {
    if ('record' in each && each.yourMove)
      waiting.push(
        `${forReading(describeYourMove(each.record))} Go on with it: ${resumeCommand(each.record, WORDING[voice].command)}`,
      );
    const date = localDate(each.savedAt);
    const facts = summary(each).map(forReading);
    // A file's path takes too long to hear, and the id is enough for --resume.
    const name = 'record' in each && each.record.id ? `id ${each.record.id}` : each.file;
    return {
      written: [localDateTime(each.savedAt), ...facts, each.file],
      spoken: [withSpokenDate(date, date), ...facts, name],
    }[voice];
  });
  if (rows.length === 0) print(NO_GAMES_YET);
  printVerbatim(WORDING[voice].rows(rows, ['left', 'left', 'left', 'left', 'right', 'left', 'left']));
  if (waiting.length > 0) printVerbatim(['', ...waiting]);
}

/** One at a time, since a game in memory holds all its positions. */
function* listings(): Generator<Listing> {
  const idsSeen = new Set<string | undefined>();
  const { games } = new App();
  for (const { file, savedAt } of games.saves.files()) {
    const place = { file, savedAt: new Date(savedAt) };
    try {
      const save = games.saves.read(file);
      const olderCopy = save.record.id !== undefined && idsSeen.has(save.record.id);
      const { record } = olderCopy ? save : games.setupOf(save);
      yield { ...place, record, olderCopy, yourMove: !olderCopy && saveStateOf(save) === 'your-move' };
      idsSeen.add(record.id);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      warn(error.message);
      yield { ...place, error: error.message };
    }
  }
}

function asJson(listing: Listing): object {
  if ('error' in listing) return listing;
  const { record, ...rest } = listing;
  const { scores, grid } = positionAfter(record);
  const names = { blue: record.blue ?? null, red: record.red ?? null };
  return {
    ...rest,
    id: record.id ?? null,
    size: grid.length,
    names,
    level: record.computer?.level ?? null,
    scores,
    moves: record.moves.length,
    result: endingOf(record),
  };
}

function summary(listing: Listing): string[] {
  if ('error' in listing) return ['', '', '', '', 'unreadable'];
  const { record, olderCopy, yourMove } = listing;
  const [scores, level, outcome] = factsOf(record, yourMove ? 'your-move' : 'unfinished');
  const moves = plural(record.moves.length, 'move');
  return [boardNames(record)[0], scores, level, moves, olderCopy ? `${outcome} (older copy)` : outcome];
}
