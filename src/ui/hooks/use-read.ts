import { useLayoutEffect, useState } from 'react';
import { useLatest } from './use-latest.js';

/**
 * Reads stored data before the screen is first painted, again each time it comes back to the front, and
 * whenever the subject changes. Reading can raise warnings, so it is no work for a render.
 */
export function useRead<T>(read: () => T, subject?: unknown): T | undefined {
  const [found, setFound] = useState<{ value: T; subject: unknown }>();
  const readNow = useLatest(read);
  useLayoutEffect(() => setFound({ value: readNow(), subject }), [subject]);
  return found?.value;
}
