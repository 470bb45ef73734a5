// The computer and the solver as the library offers them, with their arguments checked.

import { advise } from '../core/computer/levels.js';
import type { SolveLimits } from '../core/computer/solver/budget.js';
import {
  DEFAULT_MEGABYTES,
  type FullSolution,
  MOST_MEGABYTES,
  Solver as Prover,
  SOLVE_MILLISECONDS,
  type Solution,
} from '../core/computer/solver/solver.js';
import { InputError } from '../core/engine/error.js';
import { HARD, type Level, type LevelName, parseLevel } from '../core/engine/levels.js';
import type { Position } from '../core/engine/rules.js';
import type { Square } from '../core/engine/square.js';
import { checkPosition, demand } from './arguments.js';

export interface ComputerOptions {
  /** 1 to 8, or a name. `hard` by default. */
  readonly level?: Level | LevelName;
  /** The level's usual time by default, or no limit if `nodes` is given. */
  readonly milliseconds?: number;
  /** Positions to look at. With this as the only limit, the move is the same on every machine. */
  readonly nodes?: number;
}

/** Proves outcomes, and remembers its proofs. With no limit of time or nodes, a call gets a minute. */
export interface Solver {
  solve(position: Position, limits?: SolveLimits): Solution;
  /** Also gives the outcome of every legal move. */
  solveMoves(position: Position, limits?: SolveLimits): FullSolution;
}

/** The move that the computer would play. */
export function computerMove(position: Position, options: ComputerOptions = {}): Square {
  checkPosition('position', position);
  const { nodes, milliseconds } = checkedLimits('options', options);
  const level = parseLevel(String(options.level ?? HARD));
  return advise(position, level, { nodes, milliseconds }).move;
}

/** `megabytes` is the most that its table may take: 1 to 128, and 64 by default. */
export function createSolver(options: { readonly megabytes?: number } = {}): Solver {
  checkObject('options', options);
  const { megabytes = DEFAULT_MEGABYTES } = options;
  if (typeof megabytes !== 'number' || !(megabytes >= 1 && megabytes <= MOST_MEGABYTES)) {
    throw new InputError(`megabytes must be from 1 to ${MOST_MEGABYTES}, not ${String(megabytes)}`);
  }
  const prover = new Prover(megabytes);
  const checked = (position: Position, limits: SolveLimits = {}): [Position, SolveLimits] => {
    checkPosition('position', position);
    return [position, checkedLimits('limits', limits, SOLVE_MILLISECONDS)];
  };
  return {
    solve: (position, limits) => prover.solve(...checked(position, limits)),
    solveMoves: (position, limits) => prover.solveMoves(...checked(position, limits)),
  };
}

function checkObject(name: string, value: unknown): void {
  demand(typeof value === 'object' && value !== null, name, 'an object', value);
}

function checkedLimits(name: string, limits: SolveLimits, usualMilliseconds?: number): SolveLimits {
  checkObject(name, limits);
  for (const key of ['nodes', 'milliseconds'] as const) {
    const value = limits[key];
    if (value !== undefined && !(typeof value === 'number' && value > 0)) {
      throw new InputError(`${key} must be a number above 0, not ${String(value)}`);
    }
  }
  for (const key of ['cancelled', 'progress'] as const) {
    if (!['undefined', 'function'].includes(typeof limits[key]))
      throw new InputError(`${key} must be a function`);
  }
  return (limits.nodes ?? limits.milliseconds) ? limits : { ...limits, milliseconds: usualMilliseconds };
}
