import { useLayoutEffect, useState } from 'react';
import { useTerminal } from '../contexts.js';
import { useDelay } from './use-delay.js';
import { useTyping } from './use-keys.js';
import { useLatest } from './use-latest.js';

/** True from when the subject comes until the next key or click, or until that many milliseconds have passed. */
export function useUntilInput(subject: unknown, milliseconds?: number): boolean {
  const { mouse } = useTerminal();
  const [ended, setEnded] = useState<{ subject: unknown }>();
  const isOn = Boolean(subject) && subject !== ended?.subject;
  const end = useLatest(() => isOn && setEnded({ subject }));
  useTyping(() => {
    end();
    return false;
  }, true);
  useLayoutEffect(() => mouse.watch(end), [mouse]);
  useDelay(isOn && milliseconds && subject, milliseconds ?? 0, end);
  return isOn;
}
