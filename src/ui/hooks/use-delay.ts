import { useEffect } from 'react';
import { useLatest } from './use-latest.js';

/** Acts once, that long after the subject came. With no subject there is no timer. */
export function useDelay(subject: unknown, milliseconds: number, act: () => void): void {
  const actNow = useLatest(act);
  useEffect(() => {
    if (!subject) return;
    const timer = setTimeout(() => actNow(), milliseconds);
    return () => clearTimeout(timer);
  }, [subject, milliseconds]);
}
