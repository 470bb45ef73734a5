import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { dailyCourse } from '../../../app/training/courses.js';
import { describeStreaks, MARK_NAMES } from '../../../app/training/progress-messages.js';
import { dateOfDay, dayNumber, weekdayOf } from '../../../core/text/dates.js';
import { clamp } from '../../../core/text/numbers.js';
import { stepOf } from '../../board/cursor.js';
import { Clickable } from '../../components/clickable.js';
import { useApp, useTheme } from '../../contexts.js';
import { useKeys } from '../../hooks/use-keys.js';
import type { Phrase } from '../../messages.js';
import { MarkLegend, MarkRow, markPhrase } from './marks.js';
import { type ProgressPageProps, useCaption, useOpenCourse } from './progress-page.js';

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
/** Day 0 was a Thursday. */
const daysSinceMonday = (day: number): number => (day + 3) % 7;

/** A month of dailies. Any day up to today can be opened. */
export function Calendar({ progress, onCaption }: ProgressPageProps): ReactElement {
  const theme = useTheme();
  const { today } = useApp();
  const openCourse = useOpenCourse();
  const [selected, setSelected] = useState(today);
  const select = (day: number): void => setSelected(dateOfDay(clamp(day, 0, dayNumber(today))));
  const month = selected.slice(0, 7);
  const firstDay = dayNumber(`${month}-01`);
  const days = Array.from({ length: 31 }, (_, index) => firstDay + index).filter((day) =>
    dateOfDay(day).startsWith(month),
  );
  const weeks = days.flatMap((day, index) =>
    index === 0 || daysSinceMonday(day) === 0 ? [days.slice(index, index + 7 - daysSinceMonday(day))] : [],
  );
  const turnMonth = (step: number): void => select(step < 0 ? firstDay - 1 : firstDay + days.length);
  const open = (day: number): void => {
    select(day);
    if (day <= dayNumber(today)) openCourse(dailyCourse(dateOfDay(day)));
  };
  const move = (key: string): void => {
    const [across, down] = stepOf(key);
    if (Math.abs(across + down) > 1) turnMonth(across + down);
    else select(dayNumber(selected) + across + 7 * down);
  };
  useKeys({
    cursor: move,
    month: (key) => turnMonth(key === '<' ? -1 : 1),
    go: () => open(dayNumber(selected)),
  });
  const name = selected === today ? 'Today' : `${weekdayOf(selected)} ${selected}`;
  useCaption(onCaption, `${name}: ${MARK_NAMES[progress.dailyMark(selected)]}.`);

  const markOf = (day: number): Phrase => {
    const mark = progress.dailyMark(dateOfDay(day));
    const { text, tone } = markPhrase(mark, theme.glyphs);
    const number = String(day - firstDay + 1).padStart(2);
    if (mark !== 'new') return { text: number + text, tone };
    return day > dayNumber(today) ? { text: `${number} `, tone: 'muted' } : { text: number + text };
  };
  return (
    <Box flexDirection="column" rowGap={1} marginTop={1}>
      <Text bold>{describeStreaks(progress, today)}</Text>
      <Box flexDirection="column">
        <Box width={29} justifyContent="space-between">
          <Clickable onClick={() => turnMonth(-1)}>
            <Text {...theme.gold}>{` ${theme.glyphs.left} `}</Text>
          </Clickable>
          <Text>{`${MONTHS[Number(month.slice(5)) - 1]} ${month.slice(0, 4)}`}</Text>
          <Clickable onClick={() => turnMonth(1)}>
            <Text {...theme.gold}>{` ${theme.glyphs.right} `}</Text>
          </Clickable>
        </Box>
        <Text {...theme.muted}>{' Mo  Tu  We  Th  Fr  Sa  Su'}</Text>
        {weeks.map((week) => (
          <MarkRow
            key={week[0]}
            label={' '.repeat(4 * daysSinceMonday(week[0]))}
            marks={week.map(markOf)}
            selected={week.indexOf(dayNumber(selected))}
            onSelect={(place) => select(week[place])}
            onOpen={(place) => open(week[place])}
          />
        ))}
      </Box>
      <MarkLegend />
    </Box>
  );
}
