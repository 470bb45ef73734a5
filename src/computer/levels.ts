import { randomFrom } from '../boards/random.js';
import { burns, previews } from '../engine/game.js';
import type { Position } from '../engine/rules.js';
import { HARD, type Level, MEDIUM } from '../notation/levels.js';
import { type Advice, type Limits, type Outlook, think } from './think.js';

export const HARD_MILLISECONDS = 1000;
const MEDIUM_DEPTH = 3;
/** The most points by which `easy` misjudges a move. */
const EASY_BLUR = 9;

/** The computer's move. Only `hard` goes on until its limits stop it. */
export function advise(
  position: Position,
  level: Level,
  limits: Limits = { milliseconds: HARD_MILLISECONDS },
): Advice {
  if (level >= HARD) return think(position, limits);
  if (level === MEDIUM) return think(position, { ...limits, depth: MEDIUM_DEPTH, everyLine: true });
  return glance(position);
}

/** Looks one move ahead, and not closely. */
function glance(position: Position): Advice {
  const { pieces, scores, moveCount } = position;
  const random = randomFrom(JSON.stringify([pieces, scores, moveCount]));
  const options = previews(position)
    .filter((move) => !burns(move))
    .map((move) => think(position, { depth: 1 }, move.to));
  if (options.length === 0) return think(position, { depth: 1 });
  const appeals = options.map(({ outlook }) => appealOf(outlook) + random(EASY_BLUR * 100) / 100);
  const chosen = options[appeals.indexOf(Math.max(...appeals))];
  const outlook = bestOf(options.map((option) => option.outlook));
  return { ...chosen, outlook, nodes: options.length };
}

/** The position's outlook from those of its moves. Short of a win, it is proved only if they all are. */
function bestOf(outlooks: readonly Outlook[]): Outlook {
  const best = outlooks.reduce((most, each) => (appealOf(each) > appealOf(most) ? each : most));
  const isOpen = outlooks.some(({ proved }) => !proved);
  return best.proved && best.result === 'draw' && isOpen ? { proved: false, lead: 0 } : best;
}

function appealOf(outlook: Outlook): number {
  return outlook.proved ? { win: 1e6, draw: 0, loss: -1e6 }[outlook.result] : outlook.lead;
}
