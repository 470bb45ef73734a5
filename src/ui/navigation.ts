import { createContext } from 'react';
import { useProvided } from './contexts.js';
import type { Route } from './routes.js';

export interface Navigation {
  /** Whether there is no screen to go back to. */
  readonly isFirst: boolean;
  /** Puts a screen in front of this one, which keeps its state. */
  open(route: Route): void;
  /** From the first screen, this quits. */
  back(): void;
  /** Closes every screen, and starts again from this one. */
  startFrom(route: Route): void;
}

export const NavigationContext = createContext<Navigation | null>(null);

export function useNavigation(): Navigation {
  return useProvided(NavigationContext);
}
