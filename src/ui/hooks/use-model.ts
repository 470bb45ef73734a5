import { useLayoutEffect, useSyncExternalStore } from 'react';
import type { Watched } from '../../app/base/watched.js';
import { useTerminal } from '../contexts.js';

/** Draws the component again whenever the model changes. */
export function useModel<Model extends Watched>(model: Model): Model {
  const { noteChange } = useTerminal();
  useSyncExternalStore(model.watch, () => model.version);
  useLayoutEffect(() => model.watch(noteChange), [model, noteChange]);
  return model;
}
