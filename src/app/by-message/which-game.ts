// Decides which saved game a code belongs to.

import { SIDES, type Side } from '../../core/engine/board.js';
import { leadsTo, sharedSteps, stepsOf } from '../../core/engine/line-of-play.js';
import type { GameRecord } from '../../core/engine/record.js';
import { type Start, startOf } from '../../core/engine/start.js';
import { comparableCode, idInCodes } from '../../core/notation/code.js';
import { isSamePlayer } from '../../core/scores/names.js';
import type { Save } from '../../storage/saved-games.js';
import type { GameSetup } from '../setup/setup.js';
import { identitiesIn, senderOf } from '../setup/sharing.js';
import { joined, type KnownGame, newGame } from './received-code.js';

/** `games` are those that codes know by this code's id, newest first: several if one opening went to several friends. */
export function joinById(code: GameRecord, games: readonly KnownGame[]): GameSetup {
  const candidates = games.filter(({ record }) => hasSameStart(record, code));
  const [same] = candidates.filter((game) => otherPeopleIn(code, game).length === 0).sort(bestFitFirst(code));
  if (same) return joined(code, same);

  // The player here may have sent one opening to several friends, and is then the same person in each of the games.
  const sibling = candidates.find((game) => {
    const side = game.sharing?.side;
    return side && side !== senderOf(code) && !otherPeopleIn(code, game).includes(side);
  });
  const own = newGame({ ...code, id: freeId(code, games) }, sibling);
  return candidates
    .filter((game) => !isClearlyAnother(code, game))
    .reduceRight((ifNot, game) => {
      const isAboutFriend = otherPeopleIn(code, game).some((side) => side !== game.sharing?.side);
      return {
        ...own,
        news: undefined,
        ambiguity: { saved: game.record, isAboutFriend, ifSame: joined(code, game), ifNot },
      };
    }, own);
}

/**
 * For a code with no id. It may add one side's turn to an unfinished game. It may also be an earlier state of
 * one, but only of a game that is played by message: people at one keyboard may have begun alike by chance.
 */
export function joinByMoves(
  code: GameRecord,
  unfinished: Iterable<Save>,
  setupOf: (save: Save) => GameSetup,
): GameSetup {
  for (const save of unfinished) {
    const { record, sharing } = save;
    if (record.computer || record.moves.length === 0 || !hasSameStart(record, code)) continue;
    const added = stepsOf(code).slice(record.moves.length);
    const isNextTurn = leadsTo(record, code) && new Set(added.map(({ side }) => side)).size === 1;
    // Such a code tells of no take-backs, so it is taken to know those of the save.
    if (isNextTurn || (leadsTo(code, record) && sharing))
      return joined({ ...code, takeBacks: sharing?.takeBacks }, { ...setupOf(save), olderLines: [] });
  }
  return newGame(code);
}

export function hasSameStart(a: Start, b: Start): boolean {
  const [first, second] = [a, b].map((start) => comparableCode({ ...startOf(start), moves: [] }));
  return first === second;
}

/** The sides on which the code has somebody else than the saved game has. */
function otherPeopleIn(code: GameRecord, game: KnownGame): Side[] {
  return SIDES.filter((side) => {
    const [ours, theirs] = [game.sharing?.identities[side], identitiesIn(code)[side]];
    if (!ours || !theirs) return false;
    if (ours.token && theirs.token) return ours.token !== theirs.token;
    // A reply from before codes had tokens can be told from another friend's only by its name.
    return side === 'red' && game.sharing?.side !== side && namesDiffer(code, game, side);
  });
}

/** Another person under another name needs no question. */
function isClearlyAnother(code: GameRecord, game: KnownGame): boolean {
  return otherPeopleIn(code, game).some((side) => namesDiffer(code, game, side));
}

/** A bare opening fits every game that began with it. The tokens decide, then who has played, the moves and the names. */
function bestFitFirst(code: GameRecord): (a: KnownGame, b: KnownGame) => number {
  const fit = (game: KnownGame): number[] => [
    SIDES.filter((side) => hasSameToken(code, game, side)).length,
    Number(game.playedHere === true),
    longestShared(code, game),
    SIDES.filter((side) => isSamePlayer(code[side], game.record[side])).length,
    Number(leadsTo(game.record, code)),
  ];
  return (a, b) =>
    fit(b)
      .map((value, index) => value - fit(a)[index])
      .find((difference) => difference !== 0) ?? 0;
}

function hasSameToken(code: GameRecord, { sharing }: KnownGame, side: Side): boolean {
  const token = code.identities?.[side]?.token;
  return Boolean(token) && token === sharing?.identities[side]?.token;
}

function longestShared(code: GameRecord, { record, olderLines }: KnownGame): number {
  return Math.max(...[record, ...olderLines].map((line) => sharedSteps(line, code)));
}

function namesDiffer(code: GameRecord, { record }: KnownGame, side: Side): boolean {
  return Boolean(code[side] && record[side]) && !isSamePlayer(code[side], record[side]);
}

function freeId({ id = '' }: GameRecord, games: readonly KnownGame[]): string {
  let free = id;
  for (let number = 2; games.some(({ record }) => record.id === free); number++)
    free = `${idInCodes(id)}+${number}`;
  return free;
}
