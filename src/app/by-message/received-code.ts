// What a code and its saved game come to together.

import { otherSide, type Side } from '../../core/engine/board.js';
import { leadsTo, sharedSteps } from '../../core/engine/line-of-play.js';
import { endingOf, type GameRecord, type Identity, withMoves } from '../../core/engine/record.js';
import { isSamePlayer } from '../../core/scores/names.js';
import { type CodeNews, type GameSetup, withoutRememberedNames } from '../setup/setup.js';
import {
  apartFromFriend,
  asSent,
  identitiesIn,
  senderOf,
  sharingAfterNaming,
  sharingOnReceiving,
} from '../setup/sharing.js';
import { replaces, takeBacksOfBoth } from './current-line.js';

/** A game in the data folder, as it stands. */
export interface KnownGame extends GameSetup {
  /** Its earlier files: the ways that it went before a take-back. */
  readonly olderLines: readonly GameRecord[];
}

const ORIGIN = { kind: 'code' } as const;

/** A code that belongs to no saved game. `sibling` is one that began with the same opening, sent from here. */
export function newGame(code: GameRecord, sibling?: GameSetup): GameSetup {
  const sender = senderOf(code);
  if (!sender) return { record: apartFromFriend(code), origin: ORIGIN };
  const playedHere = sibling?.playedHere;
  if (endingOf(code) && !playedHere)
    return { record: apartFromFriend(code), origin: ORIGIN, news: { kind: 'for-review' } };
  const record = asSent(code, undefined);
  const sharing = sharingOnReceiving(code, sender);
  if (!sibling) return { record, origin: ORIGIN, sharing };
  const side = otherSide(sender);
  return {
    record: withOwnName(record, side, sibling.record[side]),
    origin: ORIGIN,
    sharing: { ...sharing, identities: { ...sharing.identities, [side]: sibling.sharing?.identities[side] } },
    playedHere,
    news: { kind: 'own-game' },
  };
}

export function joined(code: GameRecord, { olderLines, ...game }: KnownGame): GameSetup {
  const { record: saved, sharing } = game;
  const wasSeen = [saved, ...olderLines].some((line) => leadsTo(code, line));
  // A code that tells of no take-backs cannot lead back to moves that have been replaced.
  const wasReplaced = wasSeen && !code.takeBacks?.length && !endingOf(code) && !leadsTo(saved, code);
  const isNewer =
    !wasReplaced && !game.isResultFinal && replaces(code, asSent(saved, sharing), sharing?.side);
  // The code may hold moves made for the computer, so a win is no longer unaided.
  const record = isNewer
    ? { ...withMoves(saved, code.moves), resigned: code.resigned, helped: saved.computer && true }
    : saved;
  const isForReview = endingOf(record) && !game.playedHere;
  const news = isForReview
    ? ({ kind: 'for-review' } as const)
    : isNewer
      ? newsOfNewer(code, saved)
      : newsOfOlder(code, saved, wasSeen);
  const sender = senderOf(code);
  const side = sharing?.side ?? (isNewer && sender && !saved.computer ? otherSide(sender) : undefined);
  if (!side) return { ...game, record, origin: ORIGIN, news };

  const friend = otherSide(side);
  // A game whose code was taken from the shell becomes one by message only now, with the reply.
  const { record: names, remembered } = withoutRememberedNames(game);
  const ours =
    sharing?.identities ?? sharingAfterNaming(sharingOnReceiving(code, friend), {}, names)?.identities;
  const theirs = identitiesIn(code);
  const name = hasNewName(sharing?.identities[friend], theirs[friend], names[friend])
    ? code[friend]
    : undefined;
  return {
    ...game,
    record: withOwnName({ ...record, [friend]: name ?? names[friend] }, side, names[side], names[friend]),
    origin: ORIGIN,
    remembered,
    sharing: {
      side,
      takeBacks: takeBacksOfBoth(code, asSent(saved, sharing)),
      identities: { blue: latest(ours?.blue, theirs.blue), red: latest(ours?.red, theirs.red) },
    },
    news,
  };
}

/** Whether the friend has set their name since the save. A code with no token cannot say, and only fills a gap. */
function hasNewName(
  ours: Identity | undefined,
  theirs: Identity | undefined,
  label: string | undefined,
): boolean {
  if (!theirs) return false;
  const known = isOtherToken(ours, theirs) ? 0 : (ours?.nameChanges ?? 0);
  return theirs.nameChanges > known || (!theirs.token && !ours && !label);
}

/** Another token gets here only once the player has said that it is the same person. */
function latest(ours: Identity | undefined, theirs: Identity | undefined): Identity | undefined {
  if (!ours || !theirs || isOtherToken(ours, theirs)) return theirs ?? ours;
  return { token: ours.token || theirs.token, nameChanges: Math.max(ours.nameChanges, theirs.nameChanges) };
}

function isOtherToken(ours: Identity | undefined, theirs: Identity): boolean {
  return Boolean(ours?.token && theirs.token) && ours?.token !== theirs.token;
}

/** One name cannot be on both sides, so a friend with the same name goes by `otherwise`. */
function withOwnName(
  record: GameRecord,
  side: Side,
  name: string | undefined,
  otherwise?: string,
): GameRecord {
  const friend = otherSide(side);
  return {
    ...record,
    [side]: name,
    [friend]: isSamePlayer(record[friend], name) ? otherwise : record[friend],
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
