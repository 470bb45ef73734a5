// Makes a game's rematch, and finds the other game of a duel among the saves.

import { otherSide, SIDES } from '../../core/engine/board.js';
import { endingOf, type GameRecord, type Identity } from '../../core/engine/record.js';
import type { HeadStart } from '../../core/engine/start.js';
import { comparableCode, derivedId, idInCodes } from '../../core/notation/code.js';
import { duelOf, firstGameId, secondGameId } from '../../core/scores/duel.js';
import { isSamePlayer } from '../../core/scores/names.js';
import type { Sharing } from '../../storage/save-text.js';
import type { AutosavedGame } from '../saving/autosaved-game.js';
import type { GameStore } from '../saving/game-store.js';
import { fromStart, type GameSetup, withChanges, withNames, withSidesSwapped } from '../setup/setup.js';

/** The same board, with sides swapped. A duel has one second game, which goes on if it was begun before. */
export function rematchOf(
  game: AutosavedGame,
  headStart: HeadStart | undefined,
  games: GameStore,
): GameSetup {
  const { setup, record, isByMessage, sharing, beginsDuel } = game;
  const swapped = withSidesSwapped(withChanges(fromStart(setup), { headStart }));
  const firstGame = beginsDuel && duelOf(record, swapped.record) ? record : undefined;
  if (!isByMessage || !sharing)
    return (firstGame && games.load(secondGameId(record))) ?? { ...swapped, firstGame };
  // The id follows from the last game, so two friends who both ask for a rematch get the same one.
  const id = firstGame
    ? secondGameId(record)
    : derivedId([idInCodes(record.id ?? ''), comparableCode(record)]);
  return { ...joinedAsCode(withChanges(swapped, { id }), sharing, games), firstGame };
}

/** The setup, with what the saves tell of the duel that it belongs to. */
export function withSavedDuel(setup: GameSetup, games: GameStore): GameSetup {
  const { record } = setup;
  const second = record.id && endingOf(record) ? games.load(secondGameId(record)) : undefined;
  const isDuelOver = second !== undefined && endingOf(second.record) !== null;
  return { ...setup, firstGame: setup.firstGame ?? savedFirstGame(setup, games), isDuelOver };
}

/** Both games are at one keyboard, or both by message with one friend, whom the tokens tell from any other. */
function savedFirstGame({ record, sharing }: GameSetup, games: GameStore): GameRecord | undefined {
  const id = record.id && firstGameId(record.id);
  const hasSamePeople = ({ sharing: before }: GameSetup): boolean =>
    Boolean(before) === Boolean(sharing) &&
    SIDES.every((side) => {
      const token = before?.identities[side]?.token;
      return !token || token === sharing?.identities[otherSide(side)]?.token;
    });
  return id ? games.gamesKnownAs(id).find(hasSamePeople)?.record : undefined;
}

/** The friend now has the side that was played here, so the rematch opens as if they had sent it. */
function joinedAsCode(rematch: GameSetup, { side, identities }: Sharing, games: GameStore): GameSetup {
  const code = {
    ...rematch.record,
    sender: side,
    identities: { blue: asNamed(identities.red), red: asNamed(identities.blue) },
  };
  const joined = games.joinedToSave({ record: code, origin: { kind: 'code' } });
  // The friend may have sent the rematch before they learnt the name of the player here.
  const own = joined.sharing?.side;
  const name = own && !joined.record[own] && rematch.record[own];
  const named =
    name && !isSamePlayer(name, joined.record[otherSide(own)]) ? withNames(joined, { [own]: name }) : joined;
  return { ...named, origin: joined.save ? joined.origin : rematch.origin, news: undefined };
}

/** A player in a rematch is not asked for their name, even if they gave none. */
function asNamed(identity: Identity | undefined): Identity | undefined {
  return identity && { ...identity, nameChanges: Math.max(1, identity.nameChanges) };
}
