import { useEffect, useState } from 'react';
import { useTerminal } from '../contexts.js';
import { useTyping } from '../hooks/use-keys.js';
import type { Animation } from './animations.js';
import type { Scene } from './scene.js';

const FRAME_MS = 40;

/**
 * Shows something happening on the board, over the scene that it is given. The game has already
 * moved on, so any key or click can cut it short and still do its own work.
 */
export function useAnimation(): [over: (live: Scene) => Scene, show: (animation: Animation) => void] {
  const { mouse } = useTerminal();
  const [showing, setShowing] = useState<{ animation: Animation; elapsed: number }>();
  const animation = showing?.animation;
  useTyping(() => {
    setShowing(undefined);
    return false;
  }, true);
  useEffect(() => mouse.watch(() => setShowing(undefined)), [mouse]);
  useEffect(() => {
    if (!animation) return;
    // By the clock, not by frames, so that a slow terminal sees fewer frames and not a longer wait.
    const startedAt = performance.now();
    const timer = setInterval(() => {
      const elapsed = performance.now() - startedAt;
      if (elapsed >= animation.milliseconds) clearInterval(timer);
      setShowing(elapsed < animation.milliseconds ? { animation, elapsed } : undefined);
    }, FRAME_MS);
    return () => clearInterval(timer);
  }, [animation]);
  return [
    (live) => showing?.animation.sceneAt(showing.elapsed, live) ?? live,
    (next) => setShowing({ animation: next, elapsed: 0 }),
  ];
}
