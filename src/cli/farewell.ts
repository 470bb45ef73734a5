// What a game leaves in the shell: the commands that lead back to it.
import { isDeepStrictEqual } from 'node:util';
import { BUILT_IN_NAMES } from '../boards/built-in.js';
import { DEFAULT_STALL_LIMIT, startOf } from '../engine/start.js';
import type { Arcade } from '../match/arcade.js';
import { builtInSetup, generatedSetup, type Origin, type Setup } from '../match/setup.js';
import { writeCode } from '../notation/code.js';
import type { GameRecord } from '../notation/record.js';
import { commandLine } from '../words/shell.js';

export function waysBack({ sitting, scorekeeper }: Arcade): string[] {
  if (!sitting) return [];
  const { match, setup, keeper } = sitting;
  const again = `Play this board again: ${boardCommand(setup)}`;
  if (!keeper?.hasSaved) return [again];
  const resume = commandLine(['--resume', ...(keeper.copy ? ['--save', keeper.copy.file] : [])]);
  if (match.turn) return [`Go on with it: ${resume}`, again];
  return scorekeeper.owes(match.record.id) ? [`Count it later: ${resume}, then redo`, again] : [again];
}

function boardCommand({ record, origin }: Setup): string {
  // A seed or a name is shorter than a code, and can be said aloud.
  const known = origin.kind === 'generated' || origin.kind === 'built-in' ? origin : knownOrigin(record);
  if (known?.kind === 'generated')
    return commandLine(['--size', String(known.size), '--seed', known.seed, ...ruleOptions(record)]);
  if (known?.kind === 'built-in') return commandLine(['--board', known.name, ...ruleOptions(record)]);
  return commandLine(['--board', writeCode({ ...startOf(record), strict: record.strict, moves: [] })]);
}

function ruleOptions({ stallLimit, headStart, strict }: GameRecord): string[] {
  return [
    ...(stallLimit === DEFAULT_STALL_LIMIT ? [] : ['--stall-limit', String(stallLimit)]),
    ...(headStart ? ['--head-start', `${headStart.side}:${headStart.points}`] : []),
    ...(strict ? ['--strict'] : []),
  ];
}

/** A file's seed and title are only notes, so the grids are compared. */
function knownOrigin({ board, seed }: GameRecord): Origin | undefined {
  const candidates = seed ? [generatedSetup(board.grid.length, seed)] : BUILT_IN_NAMES.map(builtInSetup);
  return candidates.find((candidate) => isDeepStrictEqual(candidate?.record.board, board))?.origin;
}
