import { burns } from '../../engine/game.js';
import type { Move, Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import { type Limits, type Outlook, think } from '../search/think.js';

/** Smaller differences between estimates are too often the wrong way round. */
const LEAST_DIFFERENCE = 4;

/** For where nothing can be proved: a move that looks much better than the one played, if there is one. */
export function likelyBetterMove(position: Position, played: Move, limits: Limits): Square | undefined {
  const { move, outlook, depth } = think(position, limits);
  if (move === played.to || isLost(outlook)) return undefined;
  if (burns(played)) return move;
  // Estimates compare only at one depth.
  const afterPlayed = think(position, { ...limits, depth }, played.to).outlook;
  const losesPoints =
    !outlook.proved && !afterPlayed.proved && outlook.lead - afterPlayed.lead >= LEAST_DIFFERENCE;
  return losesPoints ? move : undefined;
}

function isLost(outlook: Outlook): boolean {
  return outlook.proved && outlook.result === 'loss';
}
