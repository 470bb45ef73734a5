import { Box, type DOMElement } from 'ink';
import type { ReactElement } from 'react';
import type { SurfaceProps } from '../surfaces.js';
import { useScenery } from './scenery.js';

/**
 * Painted lines, for which Ink only finds the place. Given as text, Ink would take their colours apart
 * character by character in every frame, at five times the cost of all the rest, and keep each for ever.
 */
export function Surface(surface: SurfaceProps): ReactElement {
  const { surfaces } = useScenery();
  const register = (element: DOMElement): (() => void) => surfaces.add(element, surface);
  return <Box ref={register} width={surface.width} height={surface.lines.length} flexShrink={0} />;
}
