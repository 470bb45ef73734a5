import { useEffect, useMemo } from 'react';
import { useTerminal } from '../contexts.js';
import { useKeystrokes } from '../hooks/use-keys.js';
import { useLatest } from '../hooks/use-latest.js';
import { useViewState } from '../hooks/use-view-state.js';
import type { Animation } from './animations.js';
import type { Banner, Scene } from './scene.js';

const FRAME_MS = 40;
const BANNER_MS = 2500;

/** Plays each new animation once, over the scene that it is given. */
export function useAnimation(animation: Animation | undefined, live: Scene): Scene {
  const elapsed = useElapsed(animation, FRAME_MS);
  return animation && elapsed !== undefined ? animation.sceneAt(elapsed, live) : live;
}

/** Shows the banner for a moment when it comes, and then gives the position back. */
export function useBanner(banner: Banner | undefined, live: Scene): Scene {
  const hasBanner = banner !== undefined;
  const moment = useMemo(() => (hasBanner ? { milliseconds: BANNER_MS } : undefined), [hasBanner]);
  return useElapsed(moment, BANNER_MS) === undefined ? live : { ...live, banner };
}

/**
 * How long a moment has lasted; undefined once it is over. The game has already moved on, so any key or click
 * can cut it short and still do its own work.
 */
function useElapsed(
  moment: { readonly milliseconds: number } | undefined,
  frameMs: number,
): number | undefined {
  const { mouse } = useTerminal();
  // One that is there when the screen appears has been seen already.
  const [clock, setClock] = useViewState<{ of?: object; elapsed: number }>({ of: moment, elapsed: Infinity });
  const elapsed = clock.of === moment ? clock.elapsed : 0;
  const running = moment && elapsed < moment.milliseconds ? moment : undefined;
  const stop = useLatest(() => {
    if (running) setClock({ of: running, elapsed: Infinity });
    return false;
  });
  useKeystrokes('any', stop);
  useEffect(() => mouse.watch(stop), [mouse]);
  useEffect(() => {
    if (!running) return;
    // By the clock, not by frames, so that a slow terminal sees fewer frames and not a longer wait.
    const startedAt = performance.now();
    const tick = (): void =>
      setClock({ of: running, elapsed: Math.max(frameMs, performance.now() - startedAt) });
    const timer = setInterval(tick, frameMs);
    return () => clearInterval(timer);
  }, [running, frameMs]);
  return running && elapsed;
}
