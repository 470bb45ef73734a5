import { useEffectEvent, useLayoutEffect, useState } from 'react';

/**
 * Reads stored data before the screen is first painted, again each time it comes back to the front, and
 * whenever the subject changes. Reading can raise warnings, so it is no work for a render.
 */
export function useRead<T>(read: () => T, subject?: unknown): T | undefined {
  const [found, setFound] = useState<{ value: T; subject: unknown }>();
  const readNow = useEffectEvent(read);
  useLayoutEffect(() => setFound({ value: readNow(), subject }), [subject]);
  return found?.value;
}
