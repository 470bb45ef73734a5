import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Locate, Target } from '../surfaces.js';
import { cut } from '../text.js';
import { useScenery } from './scenery.js';
import { Surface } from './surface.js';

export type Part = string | { readonly text: string; readonly target: Target };
/** A line of text, parts of which may take the mouse. */
export type Row = string | readonly Part[];

const partsOf = (row: Row): readonly Part[] => (typeof row === 'string' ? [row] : row);
const textOf = (part: Part): string => (typeof part === 'string' ? part : part.text);

export function Rows({ rows, width }: { rows: readonly Row[]; width: number }): ReactElement {
  const { theme } = useScenery();
  const locate: Locate = (x, y) => {
    let end = 0;
    for (const part of partsOf(rows[y])) {
      end += stringWidth(textOf(part));
      if (x < end) return typeof part === 'string' ? undefined : part.target;
    }
    return undefined;
  };
  const lines = rows.map((row) => cut(partsOf(row).map(textOf).join(''), width, theme));
  return <Surface lines={lines} width={width} locate={locate} />;
}
