import { Box, Text } from 'ink';
import { type ReactElement, useId } from 'react';
import { MARK_NAMES } from '../../../app/progress/messages.js';
import type { PuzzleMark } from '../../../core/training/puzzle-history.js';
import { Phrases } from '../../components/message-list.js';
import { useKeptInView } from '../../components/page.js';
import { useTheme } from '../../contexts.js';
import type { Glyphs } from '../../glyphs.js';
import { useClick } from '../../hooks/use-click.js';
import { joinedByTone, type Phrase } from '../../messages.js';

/** How a mark is drawn: each has its own character, so that none needs colour. */
export function markPhrase(mark: PuzzleMark, { star, done, origin, dot }: Glyphs): Phrase {
  const phrases: Record<PuzzleMark, Phrase> = {
    clean: { text: star, tone: 'notice' },
    helped: { text: done, tone: 'good' },
    tried: { text: origin, tone: 'danger' },
    new: { text: dot, tone: 'muted' },
  };
  return phrases[mark];
}

export function MarkLegend(): ReactElement {
  const theme = useTheme();
  return (
    <Box flexWrap="wrap" columnGap={2}>
      {(Object.keys(MARK_NAMES) as PuzzleMark[]).map((mark) => (
        <Text key={mark}>
          <Phrases
            phrases={[markPhrase(mark, theme.glyphs), { text: ` ${MARK_NAMES[mark]}`, tone: 'muted' }]}
          />
        </Text>
      ))}
    </Box>
  );
}

interface MarkRowProps {
  /** Left of the first mark. */
  readonly label: string;
  /** All equally wide. */
  readonly marks: readonly Phrase[];
  /** A place in `marks`, or -1. */
  readonly selected: number;
  readonly onSelect: (place: number) => void;
  readonly onOpen: (place: number) => void;
}

/** A row of marks with a column between each two, where the selected one gets its brackets. */
export function MarkRow({ label, marks, selected, onSelect, onOpen }: MarkRowProps): ReactElement {
  const id = useId();
  const pitch = marks[0].text.length + 1;
  const box = useClick((x) => {
    const place = Math.floor(Math.max(0, x - 1) / pitch);
    return { id: `${id} ${place}`, hover: () => onSelect(place), click: () => onOpen(place) };
  });
  const gapBefore = (place: number): Phrase => {
    const bracket = selected >= 0 && { 0: '[', 1: ']' }[place - selected];
    return bracket ? { text: bracket, tone: 'strong' } : { text: ' ', tone: marks[place - 1]?.tone };
  };
  return (
    <Box ref={useKeptInView(selected >= 0)}>
      <Text>{label}</Text>
      <Box ref={box}>
        <Text>
          <Phrases
            phrases={joinedByTone([
              ...marks.flatMap((mark, place) => [gapBefore(place), mark]),
              gapBefore(marks.length),
            ])}
          />
        </Text>
      </Box>
    </Box>
  );
}
