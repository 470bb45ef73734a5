import { Box } from 'ink';
import { createContext, type ReactElement, type ReactNode, useMemo } from 'react';
import { useProvided } from '../contexts.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

const RoomContext = createContext<Size | null>(null);

/** How much there is room for, to those who choose what to show by it. */
export function useRoom(): Size {
  return useProvided(RoomContext);
}

/** A column of this width, whose children are told how many rows they may fill. */
export function Room({ width, height, children }: Size & { children: ReactNode }): ReactElement {
  const size = useMemo(() => ({ width, height }), [width, height]);
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <RoomContext value={size}>{children}</RoomContext>
    </Box>
  );
}
