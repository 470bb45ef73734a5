import type { ReactElement } from 'react';
import { SMALLEST_WINDOW } from '../layout.js';
import { Rows } from './rows.js';
import { useScenery } from './scenery.js';

export function TooSmall(): ReactElement {
  const { theme, window } = useScenery();
  const { times } = theme.glyphs;
  const rows = [
    theme.strong('Window too small'),
    `Needs ${SMALLEST_WINDOW.columns}${times}${SMALLEST_WINDOW.rows}`,
    `Is ${window.columns}${times}${window.rows}`,
    theme.muted('q quits'),
  ];
  return <Rows rows={rows.slice(0, window.rows)} width={Math.min(window.columns, 16)} />;
}
