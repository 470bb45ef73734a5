import { useUntilInput } from '../hooks/use-until-input.js';
import type { Banner } from './scene.js';

const BANNER_MS = 2500;

/** Shows the banner for a moment after each new `occasion`, and then gives the position back. */
export function useBanner(banner: Banner | undefined, occasion: unknown): Banner | undefined {
  return useUntilInput(banner && occasion, BANNER_MS) ? banner : undefined;
}
