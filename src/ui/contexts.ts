import { type Context, createContext, use } from 'react';
import type { Arcade } from '../app/app.js';
import type { Thinker } from '../app/background/thinker.js';
import type { WindowSize } from './runtime/full-screen.js';
import type { Keyboard } from './runtime/keyboard.js';
import type { Mouse } from './runtime/mouse.js';
import type { Surfaces } from './runtime/painted-areas.js';
import type { Theme } from './theme.js';

/** What the screens need of the world. */
export interface Outside {
  readonly arcade: Arcade;
  readonly theme: Theme;
  readonly thinker: Thinker;
  readonly quit: () => void;
}

export interface Devices {
  readonly keyboard: Keyboard;
  readonly mouse: Mouse;
  readonly surfaces: Surfaces;
}

export interface Scenery extends Outside, Devices {
  readonly window: WindowSize;
}

export const SceneryContext = createContext<Scenery | null>(null);

export function useScenery(): Scenery {
  return useProvided(SceneryContext);
}

export function useProvided<T>(context: Context<T | null>): T {
  const value = use(context);
  if (!value) throw new Error('a component was drawn out of its place');
  return value;
}
