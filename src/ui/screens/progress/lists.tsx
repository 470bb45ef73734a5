import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { levelToTry } from '../../../app/play/ladder.js';
import { LESSON_COURSE } from '../../../app/training/courses.js';
import { describeLevelRecord, LEVEL_STYLES, UNAIDED } from '../../../app/training/progress-messages.js';
import { LEVELS } from '../../../core/engine/levels.js';
import { LESSONS } from '../../../core/training/lessons.js';
import { Choice, stepSelection } from '../../components/choices.js';
import { Paragraph } from '../../components/paragraph.js';
import { useRoom } from '../../components/room.js';
import { useApp, useTheme } from '../../contexts.js';
import { useKeys } from '../../hooks/use-keys.js';
import { useNavigation } from '../../navigation.js';
import { type ProgressPageProps, useCaption, useOpenCourse } from './progress-page.js';

/** From this width on, a level's line says how it plays. */
const WIDE = 70;

export function LessonList({ progress, onCaption }: ProgressPageProps): ReactElement {
  const { glyphs } = useTheme();
  const openCourse = useOpenCourse();
  const [selected, select] = useState(LESSON_COURSE.first(progress) - 1);
  useCaption(onCaption, `Lesson ${selected + 1} of ${LESSONS.length}.`);
  const items = LESSONS.map(({ name, title }, index) => ({
    label: `${progress.lessons.has(name) ? glyphs.done : ' '} ${index + 1}. ${title}`,
    note: progress.lessons.has(name) ? 'done' : 'new',
  }));
  return (
    <List
      items={items}
      selected={selected}
      onSelect={select}
      onOpen={(index) => openCourse(LESSON_COURSE, index + 1)}
    />
  );
}

/** The computer's levels, with how the player has done against each. */
export function Ladder({ progress, onCaption }: ProgressPageProps): ReactElement {
  const theme = useTheme();
  const { series } = useApp();
  const { startFrom } = useNavigation();
  const isWide = useRoom().width >= WIDE;
  const [selected, select] = useState(LEVELS.indexOf(levelToTry(progress)));
  useCaption(
    onCaption,
    `Level ${LEVELS[selected]}: ${isWide ? `${describeLevelRecord(progress.levelRecord(LEVELS[selected]))}.` : LEVEL_STYLES[LEVELS[selected]]}`,
  );
  const { star } = theme.glyphs;
  const items = LEVELS.map((level) => {
    const record = progress.levelRecord(level);
    return {
      label: `${record.unaided ? star : ' '} Level ${level}${isWide ? `  ${LEVEL_STYLES[level]}` : ''}`,
      note: isWide ? describeLevelRecord(record) : `${record.won}-${record.drawn}-${record.lost}`,
    };
  });
  const play = (index: number): void => {
    series.playLevel(LEVELS[index]);
    startFrom({ screen: 'game' });
  };
  return (
    <>
      <List items={items} selected={selected} onSelect={select} onOpen={play} />
      <Paragraph {...theme.muted}>{`${star} ${UNAIDED}`}</Paragraph>
    </>
  );
}

interface ListProps {
  readonly items: readonly { readonly label: string; readonly note: string }[];
  readonly selected: number;
  readonly onSelect: (index: number) => void;
  readonly onOpen: (index: number) => void;
}

function List({ items, selected, onSelect, onOpen }: ListProps): ReactElement {
  useKeys({
    step: (key) => onSelect(stepSelection(selected, items.length, key)),
    go: () => onOpen(selected),
  });
  return (
    <Box flexDirection="column" marginY={Number(useRoom().height >= items.length + 4)}>
      {items.map((item, index) => (
        <Choice
          key={item.label}
          {...item}
          selected={index === selected}
          onChoose={() => onOpen(index)}
          onHover={() => onSelect(index)}
        />
      ))}
    </Box>
  );
}
