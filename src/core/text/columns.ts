import stringWidth from 'string-width';

export type Alignment = 'left' | 'right';

/** Pads by the columns the text takes on a terminal, which for Chinese or emoji is not its length. */
export function pad(text: string, width: number, alignment: Alignment = 'left'): string {
  const space = ' '.repeat(Math.max(0, width - stringWidth(text)));
  return alignment === 'left' ? text + space : space + text;
}

export function table(rows: readonly (readonly string[])[], alignments: readonly Alignment[]): string[] {
  const widths = alignments.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, stringWidth(row[column])), 0),
  );
  return rows.map((row) =>
    row
      .map((text, column) => pad(text, widths[column], alignments[column]))
      .join('  ')
      .trimEnd(),
  );
}
