import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { PUZZLE_COURSE } from '../../../app/training/courses.js';
import { MARK_NAMES } from '../../../app/training/progress-messages.js';
import { clamp } from '../../../core/text/numbers.js';
import { GRADES, gradeIndexOf, numbersOf } from '../../../core/training/puzzles/grades.js';
import { stepOf } from '../../board/cursor.js';
import { useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';
import { useKeys } from '../../hooks/use-keys.js';
import { MarkLegend, MarkRow, markPhrase } from './marks.js';
import { type ProgressPageProps, useCaption, useOpenCourse } from './progress-page.js';

/** A grade's name, and the number of the row's first puzzle. */
const LABEL_WIDTH = 13;

/** Every numbered puzzle, by grade. */
export function PuzzleMap({ progress: { puzzles }, onCaption }: ProgressPageProps): ReactElement {
  const { glyphs } = useTheme();
  const { width } = useRoom();
  const openCourse = useOpenCourse();
  const [selected, select] = useState(puzzles.next ?? 1);
  const perRow = width >= LABEL_WIDTH + 61 ? 30 : width >= LABEL_WIDTH + 41 ? 20 : 10;
  const rows = GRADES.flatMap((grade) => {
    const numbers = numbersOf(grade);
    return numbers.flatMap((_, index) =>
      index % perRow === 0
        ? { label: index === 0 ? grade.name : '', numbers: numbers.slice(index, index + perRow) }
        : [],
    );
  });
  const open = (number: number): void => {
    select(number);
    openCourse(PUZZLE_COURSE, number);
  };
  const move = (key: string): void => {
    const row = rows.findIndex(({ numbers }) => numbers.includes(selected));
    const [across, down] = stepOf(key);
    const { numbers } = rows[clamp(row + down, 0, rows.length - 1)];
    const column = clamp(rows[row].numbers.indexOf(selected) + across, 0, numbers.length - 1);
    select(Math.abs(across) === 1 ? clamp(selected + across, 1, PUZZLE_COURSE.count) : numbers[column]);
  };
  useKeys({ cursor: move, go: () => open(selected) });
  useCaption(
    onCaption,
    `Puzzle ${selected}, ${GRADES[gradeIndexOf(selected)].name}: ${MARK_NAMES[puzzles.markOf(selected)]}.`,
  );
  return (
    <Box flexDirection="column" rowGap={1} marginTop={1}>
      <Text bold>{`${puzzles.solvedCount} of ${PUZZLE_COURSE.count} solved.`}</Text>
      <Box flexDirection="column">
        {rows.map(({ label, numbers }) => (
          <MarkRow
            key={numbers[0]}
            label={label + String(numbers[0]).padStart(LABEL_WIDTH - label.length)}
            marks={numbers.map((number) => markPhrase(puzzles.markOf(number), glyphs))}
            selected={numbers.indexOf(selected)}
            onSelect={(place) => select(numbers[place])}
            onOpen={(place) => open(numbers[place])}
          />
        ))}
      </Box>
      <MarkLegend />
    </Box>
  );
}
