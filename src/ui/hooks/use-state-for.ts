import { useState } from 'react';

/** State that lasts as long as its subject is the same one, such as a note about a position. */
export function useStateFor<T>(
  subject: unknown,
): [T | undefined, (value: T | undefined, about?: unknown) => void] {
  const [held, hold] = useState<{ about: unknown; value: T | undefined }>();
  return [
    held && held.about === subject ? held.value : undefined,
    (value, about = subject) => hold({ about, value }),
  ];
}
