import type { App } from '../app/app.js';
import { fittingHeadStart } from '../app/play/even-up.js';
import { nextLevel } from '../app/play/ladder.js';
import { FIRST_RESULT_STANDS } from '../app/play/messages.js';
import { describeHeadStart, describeRivalry, describeTally } from '../app/play/rival-messages.js';
import type { Sitting } from '../app/play/series.js';
import { SIDES } from '../core/engine/board.js';
import { personOn, sideOf } from '../core/engine/players.js';
import { allTimeStandings } from '../core/scores/standings.js';
import { grouped } from '../core/text/numbers.js';
import type { PlainOptions } from './conversation.js';

/** Where the players stand after a game, and what they can do next. */
export function afterGame(app: App, sitting: Sitting, { ascii, interactive }: PlainOptions): string[] {
  const { record } = sitting.match;
  if (record.computer?.side === 'both') return [];
  const isListed = sitting.counts && SIDES.some((side) => personOn(record, side));
  const ledger = isListed ? app.scores.read() : undefined;
  const ranks = (ledger ? allTimeStandings(ledger, app.now()) : [])
    .filter(({ name }) => sideOf(record, name))
    .map(
      ({ name, rank, score }) => `${name} is number ${rank} on the high-score board, with ${grouped(score)}.`,
    );
  const rivalry = describeRivalry(record, ledger);
  const tally = describeTally(record, sitting.tally, ascii);
  const level = nextLevel(record);
  const headStart = fittingHeadStart(record);
  const next = sitting.fairNext === 'rematch' ? 'rematch, new' : 'new, rematch';
  return [
    app.scores.wasRepeat && FIRST_RESULT_STANDS,
    ...ranks,
    rivalry && `${rivalry}.`,
    tally && `This sitting: ${tally}.`,
    interactive && `Type ${next}, review${record.strict ? '' : ', undo'} or quit.`,
    level && `Type level ${level} for the next level.`,
    interactive &&
      headStart &&
      `Or type even, for a rematch in which ${describeHeadStart(record, headStart)}.`,
  ].filter((line) => typeof line === 'string');
}
