import type { Controller } from '../app/base/controller.js';
import { describeState } from '../app/game/messages.js';
import { describeReason } from '../app/reasons/messages.js';
import { describeLineEnd, nameLine, type ReasonLines, shownMoves } from '../app/reasons/reason-lines.js';
import { describeLoss, describeMistakeMoves, describeProvedEnd } from '../app/review/messages.js';
import { describeGame, describePointsGivenAway } from '../app/review/summary-messages.js';
import type { MoveReview, Review } from '../core/computer/review/move-review.js';
import { countsPoints } from '../core/computer/review/summary.js';
import { InputError } from '../core/engine/error.js';
import { uncatchable } from '../core/engine/lead.js';
import { labelOf, type Players } from '../core/engine/players.js';
import { type GameRecord, positionAfter } from '../core/engine/record.js';
import type { Move } from '../core/engine/rules.js';
import type { TellingCommand } from './commands.js';
import type { Voice } from './narrator.js';
import { WORDING } from './voices.js';

/** The review in sentences: each move with what it cost, and then the summary, which by ear comes first. */
export function reviewReport(record: GameRecord, review: Review, voice: Voice = 'written'): string[] {
  if (record.moves.length === 0) return [describeGame(record, review)];
  const opening = review[0] && describeProvedEnd(record, review[0].before);
  const moves = [
    ...(opening ? [`With best play from the start, ${opening}.`] : []),
    ...record.moves.flatMap((_, index) => reportMove(record, index, review[index])),
  ];
  const summary = [...summaryReport(record, review), describeState(record, positionAfter(record))];
  return { written: [...moves, '', ...summary], spoken: [...summary, ...moves] }[voice];
}

export function summaryReport(record: GameRecord, review: Review): string[] {
  const givenAway = record.moves.length > 0 ? describePointsGivenAway(record, review) : '';
  return [describeGame(record, review), givenAway].filter(Boolean);
}

/** What the move leads to is on its own line, so that it cannot be taken for the end of the better one. */
function reportMove(record: GameRecord, index: number, moveReview: MoveReview | undefined): string[] {
  const { side, to, position } = record.moves[index];
  const played = `${index + 1}. ${labelOf(record, side)} plays ${to}`;
  if (!moveReview) return [`${played}.`];
  const { before, after, reason } = moveReview;
  const loss = describeLoss(record, moveReview);
  const end = describeProvedEnd(record, after);
  const isNews = end !== describeProvedEnd(record, before) && (loss !== '' || before.margin === null);
  const verdict = end && isNews && position.turn ? ` With best play from here, ${end}.` : '';
  const leader = position.turn && countsPoints(record, index) && uncatchable(position);
  const safeLead = leader ? ` ${labelOf(record, leader)} can no longer be caught.` : '';
  const line = `${played}${loss && `, which ${loss}`}.${verdict}${safeLead}`;
  if (!reason) return [line];
  const betterLine = shownMoves(reason, 'better');
  const why = reason.idea ? ` ${describeReason(record, reason)}` : '';
  return [
    line,
    `   ${describeMistakeMoves(record, moveReview).better}.${why}`,
    ...(betterLine.length > 1 ? [`   It might have gone: ${listPlayedMoves(record, betterLine)}.`] : []),
  ];
}

/** Tells at once what the screen's `lines` action shows a step at a time, and is refused where that is. */
export function whyCommand(controller: Controller<'lines'>, tell: () => readonly string[]): TellingCommand {
  return {
    word: 'why',
    group: 'Learning',
    help: 'the better line and the worse, move by move',
    tell: () => {
      const whyNot = controller.actions.lines?.whyNot;
      if (whyNot) throw new InputError(whyNot);
      return tell();
    },
  };
}

/** Both lines of a reason, move by move. */
export function tellLines(players: Players, lines: ReasonLines | undefined, voice: Voice): string[] {
  return (lines?.steps ?? []).flatMap((step) => [
    ...(step.moves.length === 1 ? [nameLine(step)] : []),
    WORDING[voice].move(players, step.moves[step.moves.length - 1]),
    ...[describeLineEnd(players, step)].filter(Boolean),
  ]);
}

function listPlayedMoves(players: Players, moves: readonly Move[]): string {
  return moves.map(({ side, to }) => `${labelOf(players, side)} ${to}`).join(', ');
}
