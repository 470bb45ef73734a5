import { Box, type DOMElement, Transform } from 'ink';
import type { ReactElement } from 'react';
import type { Locate } from '../hit-map.js';
import { useScenery } from './scenery.js';

interface Props {
  /** None may be wider than `width`. */
  readonly lines: readonly string[];
  readonly width: number;
  readonly locate?: Locate;
}

/**
 * Lines that are already painted. Ink keeps every text that it has ever measured, so it is given a blank to
 * measure and the lines only as it writes: memory then stays flat over any number of frames.
 */
export function Surface({ lines, width, locate }: Props): ReactElement {
  const { hitMap } = useScenery();
  const register = locate && ((element: DOMElement) => hitMap.add(element, locate));
  return (
    <Box ref={register} width={width} height={lines.length} flexShrink={0}>
      <Transform transform={(_, index) => lines[index] ?? ''}>
        {' \n'.repeat(lines.length).slice(0, -1)}
      </Transform>
    </Box>
  );
}
