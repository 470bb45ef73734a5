import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { action } from '../../../app/base/action.js';
import { directionOf, stepOf } from '../../../app/base/steps.js';
import { describeStreaks, MARK_NAMES } from '../../../app/progress/messages.js';
import type { ProgressController } from '../../../app/training/progress-controller.js';
import { dateOfDay, dayNumber, weekdayOf } from '../../../core/text/dates.js';
import { Clickable } from '../../components/clickable.js';
import { useApp, useTheme } from '../../contexts.js';
import type { Phrase } from '../../messages.js';
import { MarkLegend, MarkRow, markPhrase } from './marks.js';
import { ProgressFrame } from './progress-page.js';

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
/** Day 0 was a Thursday. */
const daysSinceMonday = (day: number): number => (day + 3) % 7;

/** A month of dailies. Any day up to today can be opened. */
export function Calendar({ controller }: { controller: ProgressController }): ReactElement {
  const theme = useTheme();
  const { today } = useApp();
  const { progress } = controller;
  const selected = dateOfDay(controller.selected);
  const select = (day: number): void => controller.select(day);

  const month = selected.slice(0, 7);
  const firstDay = dayNumber(`${month}-01`);
  const days = Array.from({ length: 31 }, (_, index) => firstDay + index).filter((day) =>
    dateOfDay(day).startsWith(month),
  );
  const weeks = days.flatMap((day, index) =>
    index === 0 || daysSinceMonday(day) === 0 ? [days.slice(index, index + 7 - daysSinceMonday(day))] : [],
  );
  const turnMonth = (step: number): void => select(step < 0 ? firstDay - 1 : firstDay + days.length);
  const move = (step: string): void => {
    const [across, down] = stepOf(step);
    if (Math.abs(across + down) > 1) turnMonth(across + down);
    else select(dayNumber(selected) + across + 7 * down);
  };
  const name = selected === today ? 'Today' : `${weekdayOf(selected)} ${selected}`;

  const markOf = (day: number): Phrase => {
    const mark = progress.dailyMark(dateOfDay(day));
    const { text, tone } = markPhrase(mark, theme.glyphs);
    const number = String(day - firstDay + 1).padStart(2);
    if (mark !== 'new') return { text: number + text, tone };
    return day > dayNumber(today) ? { text: `${number} `, tone: 'muted' } : { text: number + text };
  };
  return (
    <ProgressFrame
      controller={controller}
      keys={{ cursor: action(move), month: action((word) => turnMonth(directionOf(word))) }}
      caption={`${name}: ${MARK_NAMES[progress.dailyMark(selected)]}.`}
    >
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
              onOpen={(place) => controller.open(week[place])}
            />
          ))}
        </Box>
        <MarkLegend />
      </Box>
    </ProgressFrame>
  );
}
