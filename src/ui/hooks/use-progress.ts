import type { Progress } from '../../core/training/progress.js';
import { useApp } from '../contexts.js';
import { useModel } from './use-model.js';
import { useRead } from './use-read.js';

/** The player's progress, read again whenever this run adds to it. Undefined only before the first paint. */
export function useProgress(): Progress | undefined {
  const store = useModel(useApp().progress);
  return useRead(() => store.read(), store.version);
}
