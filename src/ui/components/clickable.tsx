import { Box, type BoxProps } from 'ink';
import { type ReactElement, type ReactNode, useId } from 'react';
import { useClick } from '../hooks/use-click.js';

interface ClickableProps extends BoxProps {
  readonly onClick: () => void;
  readonly onHover?: () => void;
  readonly children: ReactNode;
}

export function Clickable({ onClick, onHover, children, ...layout }: ClickableProps): ReactElement {
  const id = useId();
  const box = useClick(() => ({ id, click: onClick, hover: onHover }));
  return (
    <Box ref={box} flexShrink={0} {...layout}>
      {children}
    </Box>
  );
}
