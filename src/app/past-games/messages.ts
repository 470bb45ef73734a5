import { endingOf, type GameRecord, positionAfter } from '../../core/engine/record.js';
import type { SaveState } from '../../storage/save-index.js';
import { describeScores, describeWinner } from '../game/messages.js';

export const NO_GAMES_YET = 'No game has been saved yet.';
export const DAMAGED = 'A damaged game';

/** The level is empty for a game between people. */
export function factsOf(
  record: GameRecord,
  state: SaveState | 'open-now',
): [scores: string, level: string, outcome: string] {
  const ending = endingOf(record);
  const unfinished = state === 'friends-move' ? "friend's move" : state.replace('-', ' ');
  return [
    describeScores(record, positionAfter(record)),
    record.computer ? `level ${record.computer.level}` : '',
    ending ? describeWinner(record, ending) : unfinished,
  ];
}
