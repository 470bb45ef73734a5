import fs from 'node:fs';
import path from 'node:path';
import type { Board } from '../core/engine/board.js';
import type { GameRecord } from '../core/engine/record.js';
import { writeCells } from '../core/notation/cells.js';
import { idInCodes } from '../core/notation/code.js';
import { readRecord } from '../core/notation/read.js';
import { causeOf, ifPossible, namesIn, replaceFile, withFile } from './files.js';
import { fileExists, readText, textToSave } from './game-files.js';
import { OldSaves } from './old-saves.js';
import { fileStemOf, gameFileNames, gamesIn, newestFirst } from './save-files.js';
import { addToIndex, type IndexEntry, indexIn, readIndex, saveStateOf, tidyIndex } from './save-index.js';
import { headerLine, readHeader, type SaveHeader } from './save-text.js';

/** One file of a game in the data folder. Of a game's files, the one with the highest `order` is current. */
export interface Save extends SaveHeader {
  readonly file: string;
  readonly text: string;
  readonly record: GameRecord;
}

export type DatedFile = Pick<Save, 'file' | 'savedAt' | 'order'>;

/** Finds and writes the games of a data folder. One that cannot be read is reported to `warn`, and left alone. */
export class SavedGames {
  private readonly old: OldSaves;

  constructor(
    readonly home: string,
    private readonly warn: (problem: string) => void,
    private readonly mayWrite: boolean = true,
  ) {
    this.old = new OldSaves(home, mayWrite);
  }

  /** Every file, or those of these names, newest first. Only the headers are parsed. */
  files(names: readonly string[] = gameFileNames(this.home)): DatedFile[] {
    const dated = names.map((name) => {
      const file = this.fileNamed(name);
      const { savedAt = this.old.timeOf(name), order = savedAt } =
        ifPossible(() => readHeader(readText(file))) ?? {};
      return { file, savedAt, order };
    });
    return newestFirst(dated);
  }

  /** Throws a `FileError` if it cannot. */
  read(file: string): Save {
    return withFile(file, () => {
      const text = readText(file);
      const header = readHeader(text);
      const record = { ...readRecord(text), playedOutFrom: header?.playedOutFrom };
      return { record, ...(header ?? this.old.convert(file, record)), file, text };
    });
  }

  /** Newest first, read only as far as they are asked for. */
  *all(): Generator<Save> {
    for (const { file } of this.files()) yield* this.readable(file);
  }

  /** Every file of the games that codes know by this id, newest first. */
  knownInCodesAs(id: string, names: readonly string[] = gameFileNames(this.home)): Save[] {
    const wanted = idInCodes(id);
    const stem = fileStemOf(wanted);
    const saves = names
      .filter((name) => name.startsWith(stem))
      .flatMap((name) => this.readable(this.fileNamed(name)));
    return newestFirst(saves.filter(({ record }) => idInCodes(record.id ?? '') === wanted));
  }

  current(id: string, names?: readonly string[]): Save | undefined {
    return this.knownInCodesAs(id, names).find(({ record }) => record.id === id);
  }

  /** The saves that a later one has replaced, of the game that has a file of this name. */
  olderCopiesOf(name: string, names: readonly string[]): Save[] {
    const id = this.readable(this.fileNamed(name)).at(0)?.record.id;
    const copies = id ? this.knownInCodesAs(id, names) : [];
    return copies.filter(({ record }) => record.id === id).slice(1);
  }

  /** The current saves of the unfinished games that `isWanted`, newest first. No other game is opened. */
  *unfinished(
    isWanted: (entry: IndexEntry) => boolean,
    index: readonly IndexEntry[] = this.index(),
  ): Generator<Save> {
    let names: string[] | undefined;
    const seen = new Set<string>();
    for (const entry of index) {
      if (entry.state === 'finished' || !isWanted(entry)) continue;
      const [listed] = this.readable(this.fileNamed(entry.file));
      const id = listed?.record.id;
      names ??= gameFileNames(this.home);
      const save = (id && this.current(id, names)) || listed;
      if (!save || seen.has(save.file)) continue;
      seen.add(save.file);
      const actual = entryOf(save);
      if (actual.state !== 'finished' && isWanted(actual)) yield save;
    }
  }

  /** The unfinished games that may be on this board, newest first. Most others are ruled out without being parsed. */
  unfinishedOn({ grid, starts }: Board): Generator<Save> {
    const cells = writeCells(grid, starts).flat().join('');
    return this.unfinished(({ file }) => peekText(this.fileNamed(file)).replace(/\s/g, '').includes(cells));
  }

  /** The last unfinished game that has not been put away, even if it came into the folder without being indexed. */
  lastUnfinished(): Save | undefined {
    const [waiting] = this.unfinished(({ state }) => state !== 'put-away');
    return waiting ?? [...this.unfinished(() => true, this.scan())].at(0);
  }

  /** Newest first. It is built if it is missing, from the markers of a release before 0.5.0 if there are any. */
  index(): IndexEntry[] {
    const markers = path.join(this.home, 'unfinished');
    const hasMarkers = fs.existsSync(markers);
    if (!hasMarkers && fs.existsSync(indexIn(this.home))) return readIndex(this.home);
    const found = hasMarkers ? this.fromMarkers(new Set(namesIn(markers))) : this.scan();
    // If this fails, the index is built again the next time.
    if (this.mayWrite && (hasMarkers || found.length > 0))
      ifPossible(() => {
        addToIndex(this.home, found);
        fs.rmSync(markers, { recursive: true, force: true });
      });
    return newestFirst([...found, ...readIndex(this.home)]);
  }

  /** Writes a game's current save. `last` is the save that it follows, which may have another file. */
  write(
    file: string,
    record: GameRecord,
    header: SaveHeader,
    last: Save | undefined,
    index: readonly IndexEntry[],
  ): Save {
    const save = { ...header, file, record, text: headerLine(header) + textToSave(record) };
    const entry = entryOf(save);
    const isFinished = entry.state === 'finished';
    // Listed as unfinished before the writing, and as finished after it, so that no crash can hide an unfinished game.
    addToIndex(this.home, isFinished ? [] : [entry]);
    fs.mkdirSync(gamesIn(this.home), { recursive: true });
    replaceFile(file, save.text);
    addToIndex(this.home, isFinished ? [entry] : []);
    tidyIndex(this.home, index, entry, [entry.file, path.basename(last?.file ?? file)]);
    return save;
  }

  private fileNamed(name: string): string {
    return gamesIn(this.home) + path.sep + name;
  }

  private readable(file: string): Save[] {
    // A crash can leave an entry in the index with no game.
    if (!fileExists(file)) return [];
    try {
      return [this.read(file)];
    } catch (error) {
      this.warn(`A saved game cannot be opened (${causeOf(error)}): ${file}`);
      return [];
    }
  }

  /** The index that the games themselves make. */
  private scan(): IndexEntry[] {
    const entries: IndexEntry[] = [];
    const ids = new Set<string>();
    for (const save of this.all()) {
      const id = save.record.id ?? save.file;
      if (!ids.has(id)) entries.push(entryOf(save));
      ids.add(id);
    }
    const lastFinished = entries.find(({ state }) => state === 'finished');
    return entries.filter((entry) => entry.state !== 'finished' || entry === lastFinished);
  }

  /** Only games by message are opened, since years of play may have left thousands of others. */
  private fromMarkers(marked: ReadonlySet<string>): IndexEntry[] {
    const dated = newestFirst(
      gameFileNames(this.home).map((file) => ({ file, order: this.old.timeOf(file) })),
    );
    const lastFinished = dated.find(({ file }) => !marked.has(file));
    return dated.flatMap((each): IndexEntry[] => {
      if (!marked.has(each.file)) return each === lastFinished ? [{ ...each, state: 'finished' }] : [];
      const [shared] = this.old.mayBeShared(each.file) ? this.readable(this.fileNamed(each.file)) : [];
      return [shared ? entryOf(shared) : { ...each, state: 'unfinished' }];
    });
  }
}

function entryOf(save: Save): IndexEntry {
  return { order: save.order, state: saveStateOf(save), file: path.basename(save.file) };
}

/** Empty for a file that cannot be read, which is reported when it is opened. */
function peekText(file: string): string {
  return ifPossible(() => readText(file)) ?? '';
}
