import { type Context, createContext, use } from 'react';
import type { App } from '../app/screens/app.js';
import type { WindowSize } from './runtime/full-screen.js';
import type { TerminalServices } from './runtime/terminal-services.js';
import type { Theme } from './theme.js';

function provided<T>(): [Context<T | null>, () => T] {
  const context = createContext<T | null>(null);
  return [context, () => useProvided(context)];
}

export const [AppContext, useApp] = provided<App>();
export const [ThemeContext, useTheme] = provided<Theme>();
export const [WindowContext, useWindow] = provided<WindowSize>();
export const [TerminalContext, useTerminal] = provided<TerminalServices>();

export function useProvided<T>(context: Context<T | null>): T {
  const value = use(context);
  if (!value) throw new Error('a component was drawn outside its provider');
  return value;
}
