// What a game leaves in the shell: the commands that lead back to it.
import { isDeepStrictEqual } from 'node:util';
import { BUILT_IN_NAMES } from '../boards/built-in.js';
import { DEFAULT_STALL_LIMIT } from '../engine/start.js';
import type { Arcade } from '../match/arcade.js';
import { builtInSetup, generatedSetup, type Origin, type Setup } from '../match/setup.js';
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
  // A seed or a name is shorter than a saved game's path, and can be told to a friend.
  const best = (holdsGame(origin) && knownOrigin(record)) || origin;
  const usualLimit = best.kind === 'file' ? best.record.stallLimit : DEFAULT_STALL_LIMIT;
  const limit = record.stallLimit === usualLimit ? [] : ['--stall-limit', String(record.stallLimit)];
  return commandLine([...optionsFor(best), ...limit]);
}

function optionsFor(origin: Origin): string[] {
  if (origin.kind === 'generated') return ['--size', String(origin.size), '--seed', origin.seed];
  if (origin.kind === 'built-in') return ['--board', origin.name];
  return ['--board', origin.file, ...(holdsGame(origin) ? ['--from-start'] : [])];
}

function holdsGame(origin: Origin): boolean {
  return origin.kind === 'file' && (origin.record.moves.length > 0 || origin.record.id !== undefined);
}

/** A file's seed and title are only notes, so the grids are compared. */
function knownOrigin({ board, seed }: GameRecord): Origin | undefined {
  const candidates = seed ? [generatedSetup(board.grid.length, seed)] : BUILT_IN_NAMES.map(builtInSetup);
  return candidates.find((candidate) => isDeepStrictEqual(candidate?.record.board, board))?.origin;
}
