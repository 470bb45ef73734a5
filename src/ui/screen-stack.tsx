import { Box } from 'ink';
import { Activity, type ComponentType, type ReactElement, useLayoutEffect, useMemo, useState } from 'react';
import { TooSmall } from './components/too-small.js';
import { useApp, useTerminal, useWindow } from './contexts.js';
import { useKeys } from './hooks/use-keys.js';
import { fits } from './layout.js';
import { type Navigation, NavigationContext } from './navigation.js';
import { type Route, SCREENS } from './routes.js';

interface Opened {
  readonly id: number;
  readonly route: Route;
}

/** The stack of screens. Those behind the front one keep their state, but have no keys, timers or thinking. */
export function ScreenStack({ first }: { first: Route }): ReactElement {
  const window = useWindow();
  const app = useApp();
  const { quit } = useTerminal();
  const [stack, setStack] = useState<readonly Opened[]>([{ id: 0, route: first }]);
  const isFirst = stack.length === 1;
  const navigation = useMemo((): Navigation => {
    const opened = (route: Route, after: readonly Opened[]): Opened => ({
      id: (after.at(-1)?.id ?? 0) + 1,
      route,
    });
    return {
      isFirst,
      open: (route) => setStack((old) => [...old, opened(route, old)]),
      back: () => setStack((old) => old.slice(0, -1)),
      startFrom: (route) => setStack((old) => [opened(route, old)]),
    };
  }, [isFirst]);
  // Going back from the first screen leaves none.
  useLayoutEffect(() => (stack.length === 0 ? quit() : undefined), [stack, quit]);
  const hasRoom = fits(window);
  const askAndQuit = (): void => {
    const { editor } = app;
    // With no room to ask, the changes wait in their draft.
    if (!editor?.hasChanges || !hasRoom) quit();
    else if (stack.at(-1)?.route.screen !== 'unsaved')
      navigation.open({ screen: 'unsaved', editor, onLeave: quit });
  };
  useKeys(
    { quit: askAndQuit, back: hasRoom && !isFirst && navigation.back, leave: hasRoom && isFirst && quit },
    'app',
  );

  return (
    <NavigationContext value={navigation}>
      <Box width={window.columns} height={window.rows} justifyContent="center" alignItems="center">
        {!hasRoom && <TooSmall />}
        {stack.map(({ id, route }, index) => {
          const Component = SCREENS[route.screen] as ComponentType<Route>;
          return (
            <Activity key={id} mode={hasRoom && index === stack.length - 1 ? 'visible' : 'hidden'}>
              <Component {...route} />
            </Activity>
          );
        })}
      </Box>
    </NavigationContext>
  );
}
