import type { Controller } from '../app/base/controller.js';
import { describeState } from '../app/game/messages.js';
import {
  BEST_PLAY_FOLLOWS,
  columnsTable,
  describeEndings,
  tellColumns,
} from '../app/reasons/column-messages.js';
import { describeReason } from '../app/reasons/messages.js';
import type { OpenColumns } from '../app/reasons/open-columns.js';
import type { Audience } from '../app/reasons/phrases.js';
import { describeLoss, describeProvedEnd, reviewAudience } from '../app/review/messages.js';
import { describeGame, describePointsGivenAway } from '../app/review/summary-messages.js';
import type { Reason } from '../core/computer/reasons/reason.js';
import type { MoveReview, Review } from '../core/computer/review/move-review.js';
import { countsPoints } from '../core/computer/review/summary.js';
import { InputError } from '../core/engine/error.js';
import { uncatchable } from '../core/engine/lead.js';
import { labelOf } from '../core/engine/players.js';
import { type GameRecord, positionAfter } from '../core/engine/record.js';
import { table } from '../core/text/columns.js';
import type { TellingCommand } from './commands.js';
import type { Voice } from './narrator.js';

/** The review in sentences: each move with what it cost, and then the summary, which by ear comes first. */
export function reviewReport(record: GameRecord, review: Review, voice: Voice = 'written'): string[] {
  if (record.moves.length === 0) return [describeGame(record, review)];
  const opening = review[0] && describeProvedEnd(record, review[0].before);
  const moves = [
    ...(opening ? [`With best play from the start, ${opening}.`] : []),
    ...record.moves.flatMap((_, index) => reportMove(record, index, review[index], voice)),
  ];
  const summary = [...summaryReport(record, review), describeState(record, positionAfter(record))];
  return { written: [...moves, '', ...summary], spoken: [...summary, ...moves] }[voice];
}

export function summaryReport(record: GameRecord, review: Review): string[] {
  const givenAway = record.moves.length > 0 ? describePointsGivenAway(record, review) : '';
  return [describeGame(record, review), givenAway].filter(Boolean);
}

/** What the move leads to is on its own line, so that it cannot be taken for the end of the better one. */
function reportMove(
  record: GameRecord,
  index: number,
  moveReview: MoveReview | undefined,
  voice: Voice,
): string[] {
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
  const why = reasonReport(reason, reviewAudience(record), voice);
  return [line, ...why.map((each) => `   ${each}`)];
}

/** Tells the columns again, and is refused where the screen has none. */
export function whyCommand(
  controller: Controller<'lines'> & { readonly columns: OpenColumns | undefined },
  voice: Voice,
): TellingCommand {
  return {
    word: 'why',
    group: 'Learning',
    help: 'the better line and the worse, move by move',
    tell: () => {
      const { columns, actions } = controller;
      if (!columns) throw new InputError(actions.lines?.whyNot ?? 'answer this first');
      return { written: reasonReport, spoken: tellColumns }[voice](columns.reason, columns.audience);
    },
  };
}

/** The line and the columns. By ear, how the two end stands for the columns. */
export function reasonReport(reason: Reason, audience: Audience, voice: Voice = 'written'): string[] {
  const line = describeReason(reason, audience);
  if (!reason.margins) return [line];
  if (voice === 'spoken') return [line, describeEndings(reason)];
  return [line, ...table(columnsTable(reason, audience), ['left', 'left', 'left']), BEST_PLAY_FOLLOWS];
}
