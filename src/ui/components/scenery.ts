import { createContext, use } from 'react';
import type { WindowSize } from '../../terminal/full-screen.js';
import type { Surfaces } from '../surfaces.js';
import type { Theme } from '../theme.js';

export interface Scenery {
  readonly theme: Theme;
  readonly window: WindowSize;
  readonly surfaces: Surfaces;
}

export const SceneryContext = createContext<Scenery | null>(null);

export function useScenery(): Scenery {
  const scenery = use(SceneryContext);
  if (!scenery) throw new Error('a component was drawn outside the app');
  return scenery;
}
