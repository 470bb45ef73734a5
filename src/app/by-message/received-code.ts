// Decides which saved game a code belongs to, and what the two come to together.

import { otherSide, SIDES, type Side } from '../../core/engine/board.js';
import { leadsTo, sharedSteps, stepsOf } from '../../core/engine/line-of-play.js';
import type { Players } from '../../core/engine/players.js';
import { endingOf, type GameRecord, withMoves } from '../../core/engine/record.js';
import { type Start, startOf } from '../../core/engine/start.js';
import { timesTakenBack } from '../../core/engine/take-backs.js';
import { comparableCode, idInCodes } from '../../core/notation/code.js';
import { isSamePlayer } from '../../core/scores/names.js';
import type { GameInFile } from '../../storage/saved-games.js';
import type { Sharing } from '../../storage/shared-games.js';
import type { CodeNews, GameSetup } from '../setup/setup.js';
import { replaces, takeBacksOfBoth } from './current-line.js';
import { apartFromFriend, asSent, senderOf, sharingOnReceiving } from './sharing.js';

/** A saved game as it stands. */
export interface SavedGame extends GameInFile {
  /** The lines that it has left, each of which keeps a file. */
  readonly olderLines: readonly GameRecord[];
  readonly sharing: Sharing | undefined;
}

/** The first move and the reply, which two friends who were sent one opening may well have in common. */
const OPENING_MOVES = 2;

/** `games` are those that codes know by this code's id, newest first: several if one opening went to several friends. */
export function joinById(code: GameRecord, games: readonly SavedGame[]): GameSetup {
  const candidates = games.filter(
    ({ record }) =>
      hasSameStart(record, code) && (!namesDiffer(record, code) || sharedSteps(record, code) > OPENING_MOVES),
  );
  const fit = (game: SavedGame): number[] => [
    Number(!namesDiffer(game.record, code)),
    Number(namesFriend(game, code)),
    Math.max(...linesOf(game).map((line) => sharedSteps(line, code))),
    Number(leadsTo(game.record, code)),
  ];
  const byFit = (a: SavedGame, b: SavedGame): number =>
    fit(b)
      .map((value, index) => value - fit(a)[index])
      .find((difference) => difference !== 0) ?? 0;

  const own = newGame({ ...code, id: freeId(code, games) }, games.length > 0);
  const among = ([game, ...others]: readonly SavedGame[]): GameSetup => {
    if (!game) return own;
    const ifSame = joined(code, game);
    if (isSurelySame(code, game)) return ifSame;
    const doubt = {
      saved: game.record,
      isLikelySame: isLikelySame(code, game),
      ifSame,
      ifNot: among(others),
    };
    return { ...own, news: undefined, doubt };
  };
  return among(candidates.sort(byFit));
}

/**
 * For a code with no id. It may add one side's turn to an unfinished game. It may also be an earlier state of
 * one, but only of a game that is played by message: people at one keyboard may have begun alike by chance.
 */
export function joinByMoves(
  code: GameRecord,
  unfinished: Iterable<GameInFile>,
  sharingOf: (id: string | undefined) => Sharing | undefined,
): GameSetup {
  for (const save of unfinished) {
    const { record } = save;
    if (record.computer || record.moves.length === 0 || !hasSameStart(record, code)) continue;
    const movers = new Set(
      stepsOf(code)
        .slice(record.moves.length)
        .map(({ side }) => side),
    );
    const sharing = sharingOf(record.id);
    const isNextTurn = leadsTo(record, code) && movers.size === 1;
    // Such a code tells of no take-backs, so it is taken to know those of the save.
    if (isNextTurn || (leadsTo(code, record) && sharing))
      return joined({ ...code, takeBacks: sharing?.takeBacks }, { ...save, olderLines: [], sharing });
  }
  return newGame(code);
}

/** A code that belongs to no saved game. `hasSibling` if one began as the same game. */
export function newGame(code: GameRecord, hasSibling = false): GameSetup {
  const origin = { kind: 'code' } as const;
  if (endingOf(code)) return { record: apartFromFriend(code), origin, news: { kind: 'for-review' } };
  if (!senderOf(code)) return { record: apartFromFriend(code), origin };
  const news = hasSibling ? ({ kind: 'own-game' } as const) : undefined;
  return { record: asSent(code, undefined), origin, sharing: sharingOnReceiving(code), news };
}

function freeId({ id = '' }: GameRecord, games: readonly SavedGame[]): string {
  let free = id;
  for (let number = 2; games.some(({ record }) => record.id === free); number++)
    free = `${idInCodes(id)}+${number}`;
  return free;
}

function linesOf({ record, olderLines }: SavedGame): GameRecord[] {
  return [record, ...olderLines];
}

function namesDiffer(a: Players, b: Players): boolean {
  return SIDES.some((side) => a[side] && b[side] && !isSamePlayer(a[side], b[side]));
}

function friendIn({ sharing }: SavedGame, code: GameRecord): Side {
  return sharing?.side ? otherSide(sharing.side) : (senderOf(code) ?? 'red');
}

function namesFriend(game: SavedGame, code: GameRecord): boolean {
  const friend = friendIn(game, code);
  return isSamePlayer(game.record[friend], code[friend]);
}

function isSurelySame(code: GameRecord, game: SavedGame): boolean {
  const { record } = game;
  if (namesDiffer(record, code)) return false;
  if (namesFriend(game, code)) return true;
  const friend = friendIn(game, code);
  // A second friend may have made the first one's reply, and given a name.
  const onlyAddsName = code[friend] && !endingOf(code) && code.moves.some(({ side }) => side === friend);
  if (linesOf(game).some((line) => leadsTo(code, line))) return !onlyAddsName;
  return leadsTo(record, code);
}

/** Whether a change of name, a resignation or a take-back explains the difference. A first reply needs more. */
function isLikelySame(code: GameRecord, { record, sharing }: SavedGame): boolean {
  const shared = sharedSteps(code, record);
  if (leadsTo(code, record) || leadsTo(record, code)) return shared > OPENING_MOVES;
  const [theirs, ours] = [code, record].map((each) => stepsOf(each)[shared]);
  if (theirs.side !== ours.side) return true;
  const wasTakenBack = timesTakenBack(code, shared + 1) !== timesTakenBack(sharing ?? {}, shared + 1);
  return shared + 1 !== OPENING_MOVES && (wasTakenBack || theirs.to === 'resign' || ours.to === 'resign');
}

function joined(code: GameRecord, game: SavedGame): GameSetup {
  const { file, record: saved, sharing } = game;
  const wasSeen = linesOf(game).some((line) => leadsTo(code, line));
  // Older releases do not tell of take-backs, so only the files show that a line of theirs has been left.
  const isLeftLine = wasSeen && !code.takeBacks?.length && !endingOf(code) && !leadsTo(saved, code);
  const isNewer = !isLeftLine && replaces(code, asSent(saved, sharing), sharing?.side);
  const goesOn = leadsTo(saved, code);
  return {
    record: isNewer ? continued(saved, code) : { ...saved, ...namesFrom(saved, code) },
    origin: { kind: 'code' },
    // A line that is left keeps its file.
    source: { file, resumed: goesOn || !isNewer, savedRecord: saved },
    sharing: {
      side: sharing?.side ?? (isNewer ? sharingOnReceiving(code).side : undefined),
      takeBacks: takeBacksOfBoth(code, asSent(saved, sharing)),
    },
    news: isNewer ? newsOfNewer(code, saved) : newsOfOlder(code, saved, wasSeen),
  };
}

function newsOfNewer(code: GameRecord, saved: GameRecord): CodeNews | undefined {
  if (leadsTo(saved, code)) return undefined;
  if (endingOf(saved) && !endingOf(code)) return { kind: 'reopened' };
  return { kind: 'another-way', atMove: sharedSteps(code, saved) + 1 };
}

function newsOfOlder(code: GameRecord, saved: GameRecord, wasSeen: boolean): CodeNews | undefined {
  if (leadsTo(saved, code)) return leadsTo(code, saved) ? undefined : { kind: 'older' };
  if (wasSeen) return { kind: 'older' };
  return endingOf(saved)
    ? { kind: 'after-end' }
    : { kind: 'overruled', atMove: sharedSteps(code, saved) + 1 };
}

function continued(saved: GameRecord, code: GameRecord): GameRecord {
  const swapsSides = SIDES.some((side) => isSamePlayer(code[side], saved[otherSide(side)]));
  return {
    ...withMoves(saved, code.moves),
    ...(swapsSides ? namesFrom(saved, code) : namesFrom(code, saved)),
    resigned: code.resigned,
    // The code may hold moves made for the computer, so a win is no longer unaided.
    helped: saved.computer && true,
  };
}

/** The first's names, with gaps filled from the second where that puts nobody on both sides. */
function namesFrom(first: Players, second: Players): Pick<Players, 'blue' | 'red'> {
  const nameOn = (side: Side): string | undefined =>
    first[side] ?? (isSamePlayer(second[side], first[otherSide(side)]) ? undefined : second[side]);
  return { blue: nameOn('blue'), red: nameOn('red') };
}

function hasSameStart(a: Start, b: Start): boolean {
  const [first, second] = [a, b].map((start) => comparableCode({ ...startOf(start), moves: [] }));
  return first === second;
}
