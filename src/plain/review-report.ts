import type { Controller } from '../app/base/controller.js';
import { describeState } from '../app/game/messages.js';
import { describeOutcome } from '../app/reasons/hint-messages.js';
import type { ReasonLines } from '../app/reasons/reason-lines.js';
import { describeLineEnd, nameLine } from '../app/reasons/reason-lines.js';
import { describeMoveReview, describeTurningMove } from '../app/review/messages.js';
import type { Review } from '../core/computer/review.js';
import type { Outcome } from '../core/computer/solver/outcome.js';
import { InputError } from '../core/engine/error.js';
import { playedOn } from '../core/engine/game.js';
import type { Players } from '../core/engine/players.js';
import { labelOf } from '../core/engine/players.js';
import type { GameRecord } from '../core/engine/record.js';
import { positionAfter } from '../core/engine/record.js';
import type { Move } from '../core/engine/rules.js';
import type { TellingCommand } from './commands.js';
import type { Voice } from './narrator.js';
import { WORDING } from './voices.js';

/** The review in sentences: each move, what was better where that is known, and how the game turned, which by ear comes first. */
export function reviewReport(record: GameRecord, review: Review, voice: Voice = 'written'): string[] {
  if (record.moves.length === 0) return [describeTurningMove(record, review)];
  let outcome: Outcome | null = null;
  const moves = record.moves.flatMap(({ side, to }, index) => {
    const moveReview = review[index];
    const remark = moveReview && describeMoveReview(record, moveReview);
    const lines = [`${index + 1}. ${labelOf(record, side)} plays ${to}.${remark ? ` ${remark}` : ''}`];
    const reason = moveReview?.reason;
    const betterLine = reason ? playedOn(reason.position, reason.lines.better) : [];
    if (betterLine.length > 1) lines.push(`It might have gone: ${listPlayedMoves(record, betterLine)}.`);
    const after = moveReview?.after ?? null;
    if (after && after !== outcome && index < record.moves.length - 1)
      lines.push(describeOutcome(record, after));
    outcome = after ?? outcome;
    return lines;
  });
  const summary = [describeTurningMove(record, review), describeState(record, positionAfter(record))];
  return { written: [...moves, '', ...summary], spoken: [...summary, ...moves] }[voice];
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
