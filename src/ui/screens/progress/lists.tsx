import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { action } from '../../../app/base/action.js';
import { directionOf, placeAfter } from '../../../app/base/steps.js';
import {
  describeTop,
  describeWaitingMistakes,
  ideaTable,
  LEVEL_STYLES,
  UNAIDED,
} from '../../../app/progress/messages.js';
import { explainIdea } from '../../../app/reasons/idea-messages.js';
import type { ProgressController } from '../../../app/training/progress-controller.js';
import { IDEAS } from '../../../core/computer/reasons/idea.js';
import { LEVELS } from '../../../core/engine/levels.js';
import { gamesOf } from '../../../core/scores/ledger.js';
import { LESSONS } from '../../../core/training/lessons.js';
import { Choice } from '../../components/choices.js';
import { useFullPageWidth } from '../../components/page.js';
import { Paragraph } from '../../components/paragraph.js';
import { useRoom } from '../../components/room.js';
import { useApp, useTheme } from '../../contexts.js';
import type { Keys } from '../../keymap.js';
import { ProgressFrame } from './progress-page.js';

/** From this width on, a level's line says how it plays, and an idea's where it was missed. */
const WIDE = 70;

interface ListProps {
  readonly controller: ProgressController;
  readonly items: readonly { readonly label: string; readonly aside: string }[];
}

export function LessonList({ controller }: { controller: ProgressController }): ReactElement {
  const { glyphs } = useTheme();
  const items = LESSONS.map(({ name, title }, index) => ({
    label: `${index + 1}. ${title}`,
    aside: controller.progress.lessons.has(name) ? `${glyphs.done} done` : '',
  }));
  return (
    <ProgressFrame controller={controller} keys={listKeys({ controller, items })}>
      <List controller={controller} items={items} />
    </ProgressFrame>
  );
}

/** How the player does at each idea, in puzzles and in games. */
export function IdeaList({ controller }: { controller: ProgressController }): ReactElement {
  const theme = useTheme();
  const { today } = useApp();
  const { progress, backlogLine } = controller;
  const isWide = useFullPageWidth() >= WIDE;
  const waiting = describeWaitingMistakes(progress, today);
  const [heading, ...labels] = ideaTable(progress, isWide);
  const items = labels.map((label) => ({ label, aside: '' }));
  return (
    <ProgressFrame
      controller={controller}
      keys={listKeys({ controller, items })}
      caption={explainIdea(IDEAS[controller.selected - 1])}
    >
      {waiting && (
        <Box marginTop={Number(isWide)}>
          <Paragraph bold>{waiting}</Paragraph>
        </Box>
      )}
      <List controller={controller} items={items} heading={heading} />
      <Paragraph {...theme.muted}>
        {backlogLine || `Choose an idea to practise it.${isWide ? ' Dailies are not counted here.' : ''}`}
      </Paragraph>
    </ProgressFrame>
  );
}

/** The computer's levels, with how the player has done against each. */
export function Ladder({ controller }: { controller: ProgressController }): ReactElement {
  const theme = useTheme();
  const isWide = useFullPageWidth() >= WIDE;
  const { star } = theme.glyphs;
  const columns = (...cells: string[]): string => cells.map((cell) => cell.padStart(8)).join('');
  const heading = `${isWide ? 'won-drawn-lost in' : ''}${columns('games', 'duels')}`.padStart(
    useFullPageWidth() - 3,
  );
  const records = LEVELS.map((level) => controller.progress.ladder.levelRecord(level));
  const items = LEVELS.map((level, index) => {
    const record = records[index];
    return {
      label: `${record.unaided ? star : ' '} Level ${level}${isWide ? `  ${LEVEL_STYLES[level]}` : ''}`,
      aside: columns(
        ...[record, record.duels].map((each) =>
          gamesOf(each) > 0 ? `${each.won}-${each.drawn}-${each.lost}` : '',
        ),
      ),
    };
  });
  return (
    <ProgressFrame
      controller={controller}
      keys={listKeys({ controller, items })}
      caption={isWide ? undefined : LEVEL_STYLES[LEVELS[controller.selected - 1]]}
    >
      <List controller={controller} items={items} heading={heading} />
      <Paragraph {...theme.gold}>{describeTop(controller.progress)}</Paragraph>
      {records.some(({ unaided }) => unaided) && (
        <Paragraph {...theme.muted}>{`${star} ${UNAIDED}`}</Paragraph>
      )}
    </ProgressFrame>
  );
}

function listKeys({ controller, items }: ListProps): Keys {
  const step = (word: string): void =>
    controller.select(1 + placeAfter(controller.selected - 1, items.length, directionOf(word)));
  return { choose: action(step) };
}

/** Its items are numbered from 1. */
function List({ controller, items, heading }: ListProps & { heading?: string }): ReactElement {
  const theme = useTheme();
  return (
    <Box flexDirection="column" marginY={Number(useRoom().height >= items.length + 4)}>
      {heading && <Text {...theme.muted}>{`  ${heading}`}</Text>}
      {items.map((item, index) => (
        <Choice
          key={item.label}
          {...item}
          selected={index + 1 === controller.selected}
          onChoose={() => controller.open(index + 1)}
          onHover={() => controller.select(index + 1)}
        />
      ))}
    </Box>
  );
}
