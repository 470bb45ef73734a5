import { otherSide, type Side } from '../../core/engine/board.js';
import { sharedSteps } from '../../core/engine/line-of-play.js';
import { labelOf, type Players } from '../../core/engine/players.js';
import { type GameRecord, positionAfter } from '../../core/engine/record.js';
import { plural } from '../../core/text/numbers.js';
import { commandLine } from '../base/command-line.js';
import { describePlayers } from '../game/messages.js';
import type { Ambiguity, CodeNews } from '../setup/setup.js';

export const ASK_ABOUT_UNSENT_ENDING =
  'Have you sent your friend the code of this ending? No later code tells them.';
export const FIRST_GAME_UNFINISHED =
  'This is the rematch of a game that has not ended here. Ask your friend for its last code.';

export function describeCodeDue(code: string): string {
  return `Send your friend: ${code}`;
}

export function describeCodeNews(news: CodeNews): string {
  switch (news.kind) {
    case 'older':
      return 'That code is an older one. Here is the game as it stands now.';
    case 'older-file':
      return 'That file is not where you and your friend have got to. Here is the game as it stands now.';
    case 'after-end':
      return 'This game was over before that code came. The result stands.';
    case 'overruled':
      return `That code has a move ${news.atMove} that was replaced. Here is the game as it stands now.`;
    case 'another-way':
      return `From move ${news.atMove}, that code goes another way than your saved game. Both are kept.`;
    case 'reopened':
      return 'Your friend has taken back the end of this game. It counts when it ends again.';
    case 'own-game':
      return 'That code began like another of your games. It is kept as a game of its own.';
    case 'for-review':
      return 'This game was not played here, so it counts for nobody.';
  }
}

/** A question to answer with yes or no. `code` is the game that the code holds. */
export function askAboutAmbiguity({ saved, isAboutFriend }: Ambiguity, code: GameRecord): string {
  const shared = sharedSteps(saved, code);
  const [ours, theirs] = [saved, code].map(({ moves }) => moves.at(shared)?.to);
  const difference = ours && theirs ? `, but has ${theirs} for ${ours} at move ${shared + 1}` : '';
  const game = `${describePlayers(saved)}, ${plural(saved.moves.length, 'move')}`;
  return `This code begins like a game of yours (${game})${difference}. ${isAboutFriend ? 'Is it from the same friend?' : 'Is it the same game?'}`;
}

export function describeWaitingFor(players: Players, friend: Side): string {
  return `Waiting for ${labelOf(players, friend)}'s move.`;
}

/** For a game by message in which it is your move, as it is in that many `others`. */
export function describeYourMove(record: GameRecord, others = 0): string {
  const friend = labelOf(record, otherSide(positionAfter(record).turn ?? 'blue'));
  return `It is your move against ${friend}${others > 0 ? `, and in ${plural(others, 'more game')}` : ''}.`;
}

/** The command that opens this saved game, whichever was played last. */
export function resumeCommand({ id }: GameRecord, command: typeof commandLine = commandLine): string {
  return command(id ? ['--resume', id] : ['--resume']);
}

export function describeKeptBoard(name: string): string {
  return `It is among your own boards, as ${name}.`;
}
