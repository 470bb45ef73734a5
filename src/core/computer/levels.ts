import { type Random, randomFrom } from '../boards/random.js';
import { HARD, type Level, MEDIUM } from '../engine/levels.js';
import type { Position } from '../engine/rules.js';
import type { Square } from '../engine/square.js';
import { bestPlay, searchedPlay } from './best-play.js';
import { type Habit, moveByHabit } from './habits.js';
import { type Advice, type Limits, think } from './search/think.js';

export const HARD_MILLISECONDS = 1000;
/** Leaves a margin under five seconds. */
const TOP_MILLISECONDS = 4500;
const MEDIUM_DEPTH = 3;

/** For each level below `medium`: its better habit, its worse, and how many moves in 100 it plays by the better. */
const HABITS = {
  1: ['grab', 'oneStar', 0],
  2: ['grab', 'oneStar', 53],
  3: [2, 'grab', 14],
  4: [2, 'grab', 55],
  5: [3, 'grab', 78],
} as const satisfies Partial<Record<Level, readonly [Habit, Habit, number]>>;

export type CasualLevel = keyof typeof HABITS;

export function casualMove(position: Position, level: CasualLevel, random: Random): Square {
  const [better, worse, percent] = HABITS[level];
  return moveByHabit(position, random(100) < percent ? better : worse, random);
}

/** The computer's move. With no limit of time or nodes, a level takes its usual time. */
export function advise(position: Position, level: Level, limits: Limits = {}): Advice {
  const isUnlimited = limits.milliseconds === undefined && limits.nodes === undefined;
  const within = (milliseconds: number): Limits => (isUnlimited ? { ...limits, milliseconds } : limits);
  if (level === 8) return bestPlay(position, within(TOP_MILLISECONDS));
  if (level === HARD) return searchedPlay(position, within(HARD_MILLISECONDS));
  if (level === MEDIUM) return think(position, { ...limits, depth: MEDIUM_DEPTH, everyLine: true });
  const { pieces, scores, moveCount } = position;
  // The outlook is the position's, whatever is made of it.
  const shallow = think(position, { depth: 1 });
  return {
    ...shallow,
    move: casualMove(position, level, randomFrom(JSON.stringify([pieces, scores, moveCount]))),
  };
}
