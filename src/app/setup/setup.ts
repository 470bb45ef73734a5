import { isDeepStrictEqual } from 'node:util';
import { BUILT_IN_NAMES, builtInBoard } from '../../core/boards/built-in.js';
import { generateBoard } from '../../core/boards/generate.js';
import { chooseSeed } from '../../core/boards/seed.js';
import { DEFAULT_SIZE, otherSide, SIDES, type Side } from '../../core/engine/board.js';
import { type Players, personOn, playersOf, swapped } from '../../core/engine/players.js';
import type { GameRecord } from '../../core/engine/record.js';
import { startOf, usualStart } from '../../core/engine/start.js';
import { readCodes } from '../../core/notation/code.js';
import { looksLikeCode } from '../../core/notation/code-text.js';
import { codesIn, readRecord } from '../../core/notation/read.js';
import { checkTwoPlayers, type Names } from '../../core/scores/names.js';
import { dataFolder } from '../../storage/data-folder.js';
import { FileError, STANDARD_INPUT, withFile } from '../../storage/files.js';
import { fileExists, readText } from '../../storage/game-files.js';
import { ownBoardFile } from '../../storage/own-boards.js';
import type { LocalFacts } from '../../storage/save-text.js';
import type { Save } from '../../storage/saved-games.js';
import { sharingAfterNaming, sharingOnSending } from './sharing.js';

/** Whether a person asked for the board's size, and for its seed. */
type Chosen = Readonly<Record<'size' | 'seed', boolean>>;

/** Where a board came from. */
export type Origin =
  | { readonly kind: 'generated'; readonly size: number; readonly seed: string; readonly chosen: Chosen }
  | { readonly kind: 'built-in'; readonly name: string }
  | { readonly kind: 'code' | 'file' };

/** A game ready to be played, with what this data folder knows of it. */
export interface GameSetup extends LocalFacts {
  readonly record: GameRecord;
  readonly origin: Origin;
  /** The file that was named to be opened, which is never written. */
  readonly sourceFile?: string;
  /** The game's current save in the data folder. `record` differs from it where a code or a file has other moves. */
  readonly save?: Save;
  /** Whether the game was finished at one keyboard and left, or is a copy of such a game. Only its names can change. */
  readonly isResultFinal?: boolean;
  /** The sides whose names were given together with the board, as by `--blue`, and so are not asked for. */
  readonly namedAtStart?: readonly Side[];
  /** The game that this one is the rematch of. */
  readonly firstGame?: GameRecord;
  /** Whether this game's rematch has been played to its end. */
  readonly isDuelOver?: boolean;
  readonly news?: CodeNews;
  readonly ambiguity?: Ambiguity;
  /** The other codes in the same text. */
  readonly otherCodes?: readonly GameRecord[];
}

/** A code that may belong to a saved game, or to another one that began in the same way. */
export interface Ambiguity {
  readonly saved: GameRecord;
  /** Whether it is the friend who may be somebody else, rather than the player here. */
  readonly isAboutFriend: boolean;
  readonly ifSame: GameSetup;
  /** This may be ambiguous about a further saved game. */
  readonly ifNot: GameSetup;
}

/** How a code or a file compares with the save of its game, where the player needs to be told. */
export type CodeNews =
  | { readonly kind: 'older' | 'older-file' | 'after-end' | 'reopened' | 'own-game' | 'for-review' }
  | { readonly kind: 'another-way' | 'overruled'; readonly atMove: number };

export function generatedSetup(chosenSize?: number, chosenSeed?: string): GameSetup {
  const [size, seed] = [chosenSize ?? DEFAULT_SIZE, chosenSeed ?? chooseSeed()];
  return {
    record: { ...usualStart(generateBoard(size, seed)), moves: [], seed },
    origin: {
      kind: 'generated',
      size,
      seed,
      chosen: { size: Boolean(chosenSize), seed: Boolean(chosenSeed) },
    },
  };
}

export function builtInSetup(name: string): GameSetup | undefined {
  const record = builtInBoard(name);
  return record && { record, origin: { kind: 'built-in', name } };
}

export function fileSetup({ file, record }: { file: string; record: GameRecord }): GameSetup {
  return { record, sourceFile: file, origin: { kind: 'file' } };
}

/** Throws an `InputError` for a code that is cut or mistyped. */
export function codeSetup(text: string): GameSetup {
  const [record, ...otherCodes] = readCodes(text);
  return { record, origin: { kind: 'code' }, otherCodes };
}

/** The file that a name stands for, or else the built-in board or the code; undefined if it is none of them. */
export function lookUp(name: string, home: string): string | GameSetup | undefined {
  if (name === STANDARD_INPUT || fileExists(name)) return name;
  const found = builtInSetup(name.toLowerCase()) ?? ownBoardFile(home, name);
  if (found || !looksLikeCode(name)) return found;
  const word = name.replace(/\s/g, '');
  return withFile(word.length > 24 ? `${word.slice(0, 20)}...` : word, () => codeSetup(name));
}

/** Standard input for `-`; otherwise a file, a built-in board, a board of one's own or a code, in that order. */
export function namedSetup(name: string, home: string = dataFolder()): GameSetup {
  const found = lookUp(name, home);
  if (typeof found === 'object') return found;
  if (found === undefined && /^[\w-]*$/.test(name))
    throw new FileError(name, `no such file or built-in board (${BUILT_IN_NAMES.join(', ')})`);
  const file = found ?? name;
  return withFile(file, () => {
    const text = readText(file);
    const codes = codesIn(text);
    return codes ? codeSetup(codes) : fileSetup({ file, record: readRecord(text) });
  });
}

/** A built-in board, or one's own by its file. Unlike `namedSetup`, no file in the working folder comes first. */
export function listedSetup({ name, file }: { name: string; file?: string }): GameSetup {
  return (file === undefined && builtInSetup(name)) || namedSetup(file ?? name);
}

export function withChanges(setup: GameSetup, changes: Partial<GameRecord>): GameSetup {
  return { ...setup, record: { ...setup.record, ...changes } };
}

/** A name that is undefined takes that side's name away. Throws an `InputError` if one person would be on both sides. */
export function withNames(setup: GameSetup, names: Names): GameSetup {
  const record = { ...setup.record, ...names };
  checkTwoPlayers(record.blue, record.red);
  return { ...setup, record, sharing: sharingAfterNaming(setup.sharing, setup.record, record) };
}

export function withoutRememberedNames<Setup extends GameSetup>(setup: Setup): Setup {
  const names = Object.fromEntries((setup.remembered ?? []).map((side) => [side, undefined]));
  return { ...setup, record: { ...setup.record, ...names }, remembered: [] };
}

/** The game as one by message, with only the names that were chosen for it. One that cannot be sent so stays as it is. */
export function asFirstSent(setup: GameSetup, ownName: Names = {}): GameSetup {
  const sent = withNames(withoutRememberedNames(setup), ownName);
  const sharing = !setup.sharing && !setup.isResultFinal && sharingOnSending(sent.record);
  return sharing ? { ...sent, sharing, firstGame: undefined } : setup;
}

/**
 * Throws an `InputError` if one person would be on both sides. A game that changes its computer midway can no
 * longer be won unaided.
 */
export function withPlayers(setup: GameSetup, players: Players): GameSetup {
  const { moves, computer, helped } = setup.record;
  const [blue, red] = SIDES.map((side) => personOn(players, side));
  const isTakenOver = moves.length > 0 && players.computer && !isDeepStrictEqual(computer, players.computer);
  return withChanges(withNames(setup, { blue, red }), {
    computer: players.computer,
    helped: isTakenOver || helped,
  });
}

/** The board of one setup, with the players and rules of another game. */
export function playedLike(game: GameRecord, { record, origin }: GameSetup): GameSetup {
  const { board, title, seed } = record;
  return {
    record: { ...startOf(game), ...playersOf(game), board, title, seed, moves: [] },
    origin,
    remembered: SIDES,
  };
}

/** A new game on the same board, with the same players and rules. */
export function fromStart(setup: GameSetup): GameSetup {
  return playedLike(setup.record, setup);
}

/** A head start goes with its person. */
export function withSidesSwapped(setup: GameSetup): GameSetup {
  const { headStart } = setup.record;
  return withChanges(setup, {
    ...swapped(setup.record),
    headStart: headStart && { ...headStart, side: otherSide(headStart.side) },
  });
}
