import { Box } from 'ink';
import { type ReactElement, useLayoutEffect } from 'react';
import { useTerminal } from '../contexts.js';
import { useClick } from '../hooks/use-click.js';
import type { Locate } from '../runtime/mouse.js';

interface CellsProps {
  readonly lines: readonly string[];
  readonly width: number;
  readonly locate?: Locate;
}

/** An empty box that the lines are painted over, so that Ink never parses their colour codes. */
export function Cells({ lines, width, locate = () => undefined }: CellsProps): ReactElement {
  const { paintedAreas } = useTerminal();
  const box = useClick(locate);
  useLayoutEffect(
    () => (box.current ? paintedAreas.add(box.current, lines) : undefined),
    [paintedAreas, box, lines],
  );
  return <Box ref={box} width={width} height={lines.length} flexShrink={0} />;
}
