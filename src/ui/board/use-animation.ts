import { useEffect, useState } from 'react';
import { useScenery } from '../contexts.js';
import { useTyping } from '../hooks/use-keys.js';
import type { Reel } from './animations.js';
import type { Scene } from './scene.js';

const FRAME_MS = 40;

/**
 * Shows something happening on the board, over the scene that it is given. The game has already
 * moved on, so any key or click can cut it short and still do its own work.
 */
export function useReel(): [over: (live: Scene) => Scene, show: (reel: Reel) => void] {
  const { mouse } = useScenery();
  const [showing, setShowing] = useState<{ reel: Reel; elapsed: number }>();
  const reel = showing?.reel;
  useTyping(() => {
    setShowing(undefined);
    return false;
  }, true);
  useEffect(() => mouse.watch(() => setShowing(undefined)), [mouse]);
  useEffect(() => {
    if (!reel) return;
    // By the clock, not by frames, so that a slow terminal sees fewer frames and not a longer wait.
    const startedAt = performance.now();
    const timer = setInterval(() => {
      const elapsed = performance.now() - startedAt;
      if (elapsed >= reel.milliseconds) clearInterval(timer);
      setShowing(elapsed < reel.milliseconds ? { reel, elapsed } : undefined);
    }, FRAME_MS);
    return () => clearInterval(timer);
  }, [reel]);
  return [
    (live) => showing?.reel.sceneAt(showing.elapsed, live) ?? live,
    (next) => setShowing({ reel: next, elapsed: 0 }),
  ];
}
