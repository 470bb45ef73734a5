import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { action } from '../../../app/base/action.js';
import { stepOf } from '../../../app/base/steps.js';
import { MARK_NAMES } from '../../../app/progress/messages.js';
import type { ProgressController } from '../../../app/training/progress-controller.js';
import { clamp } from '../../../core/text/numbers.js';
import { GRADES, gradeIndexOf, numbersOf, PUZZLE_COUNT } from '../../../core/training/puzzles/grades.js';
import { useFullPageWidth } from '../../components/page.js';
import { useTheme } from '../../contexts.js';
import { MarkLegend, MarkRow, markPhrase } from './marks.js';
import { ProgressFrame } from './progress-page.js';

/** A grade's name, and the number of the row's first puzzle. */
const LABEL_WIDTH = 13;

/** Every numbered puzzle, by grade. */
export function PuzzleMap({ controller }: { controller: ProgressController }): ReactElement {
  const { glyphs } = useTheme();
  const width = useFullPageWidth();
  const {
    selected,
    progress: { puzzles },
  } = controller;
  const perRow = width >= LABEL_WIDTH + 61 ? 30 : width >= LABEL_WIDTH + 41 ? 20 : 10;
  const rows = GRADES.flatMap((grade) => {
    const numbers = numbersOf(grade);
    return numbers.flatMap((_, index) =>
      index % perRow === 0
        ? { label: index === 0 ? grade.name : '', numbers: numbers.slice(index, index + perRow) }
        : [],
    );
  });
  const move = (step: string): void => {
    const row = rows.findIndex(({ numbers }) => numbers.includes(selected));
    const [across, down] = stepOf(step);
    const { numbers } = rows[clamp(row + down, 0, rows.length - 1)];
    const column = clamp(rows[row].numbers.indexOf(selected) + across, 0, numbers.length - 1);
    controller.select(Math.abs(across) === 1 ? selected + across : numbers[column]);
  };

  return (
    <ProgressFrame
      controller={controller}
      keys={{ cursor: action(move) }}
      caption={`Puzzle ${selected}, ${GRADES[gradeIndexOf(selected)].name}: ${MARK_NAMES[puzzles.markOf(selected)]}.`}
    >
      <Box flexDirection="column" rowGap={1} marginTop={1}>
        <Text bold>{`${puzzles.solvedCount} of ${PUZZLE_COUNT} solved.`}</Text>
        <Box flexDirection="column">
          {rows.map(({ label, numbers }) => (
            <MarkRow
              key={numbers[0]}
              label={label + String(numbers[0]).padStart(LABEL_WIDTH - label.length)}
              marks={numbers.map((number) => markPhrase(puzzles.markOf(number), glyphs))}
              selected={numbers.indexOf(selected)}
              onSelect={(place) => controller.select(numbers[place])}
              onOpen={(place) => controller.open(numbers[place])}
            />
          ))}
        </Box>
        <MarkLegend />
      </Box>
    </ProgressFrame>
  );
}
