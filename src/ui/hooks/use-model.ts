import { useSyncExternalStore } from 'react';
import type { Watched } from '../../app/watched.js';

/** Draws the component again whenever the model changes. */
export function useModel<Model extends Watched>(model: Model): Model {
  useSyncExternalStore(model.watch, () => model.version);
  return model;
}
