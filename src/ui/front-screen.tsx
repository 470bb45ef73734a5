import { Box } from 'ink';
import { type ComponentType, type ReactElement, useEffect, useLayoutEffect } from 'react';
import type { Controller } from '../app/base/controller.js';
import type { ScreenStack } from '../app/screens/screen-stack.js';
import { midnightAfter } from '../core/text/dates.js';
import { TooSmall } from './components/too-small.js';
import { useWindow } from './contexts.js';
import { useModel } from './hooks/use-model.js';
import { fits } from './layout.js';
import { SCREENS } from './routes.js';

/** Draws the screen in front. One that is behind it is not drawn at all, since its controller keeps its state. */
export function FrontScreen({ screens }: { screens: ScreenStack }): ReactElement {
  const window = useWindow();
  const { front, app } = useModel(screens);
  const controller = useModel<Controller>(front.controller);
  const hasRoom = fits(window);
  useLayoutEffect(() => controller.setInFront(hasRoom), [controller, hasRoom]);
  useEffect(() => atEachMidnight(app.now, () => controller.refresh()), [app, controller]);
  const Shown = SCREENS[front.screen] as ComponentType<{ controller: Controller }>;
  return (
    <Box width={window.columns} height={window.rows} justifyContent="center" alignItems="center">
      {hasRoom ? (
        <Shown key={front.id} controller={controller} />
      ) : (
        <TooSmall onQuit={() => screens.frontEnd.quit()} />
      )}
    </Box>
  );
}

/** The date and the Monday bonus change with no key being pressed. */
function atEachMidnight(now: () => number, act: () => void): () => void {
  let timer: NodeJS.Timeout;
  const wait = (): void => {
    timer = setTimeout(() => {
      act();
      wait();
    }, midnightAfter(now()) - now()).unref();
  };
  wait();
  return () => clearTimeout(timer);
}
