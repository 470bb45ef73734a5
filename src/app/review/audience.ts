import { peopleIn } from '../../core/engine/players.js';
import type { GameRecord } from '../../core/engine/record.js';
import type { Audience } from '../reasons/phrases.js';

/** Someone who played the computer is "you". Two people go by their names. */
export function reviewAudience(record: GameRecord): Audience {
  const people = peopleIn(record);
  return { players: record, you: people.length === 1 ? people[0] : undefined, isPlayed: true };
}
