import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { BONUS_IS_EARNED } from '../../../app/game/messages.js';
import {
  describeEvenUp,
  describeRankChanges,
  nameForRematch,
  tallyNames,
  withHalves,
} from '../../../app/players/messages.js';
import type { GameController } from '../../../app/series/game-controller.js';
import { type BySide, SIDES, type Side } from '../../../core/engine/board.js';
import { pad } from '../../../core/text/columns.js';
import { clamp } from '../../../core/text/numbers.js';
import { ActionChoices } from '../../components/choices.js';
import { Paragraph } from '../../components/paragraph.js';
import { useRoom } from '../../components/room.js';
import { useApp, useTheme } from '../../contexts.js';
import { cut } from '../../text.js';
import { PointsLine } from '../progress/points-line.js';

/** The rows that a page needs for the high scores, and for the gaps between its parts. */
const ROWS_FOR_RANKS = 12;
const ROWS_FOR_GAPS = 19;
/** A duel's figures take this many more. */
const DUEL_ROWS = 4;
const LABEL_WIDTH = 13;
const FIGURE_WIDTH = 5;

/** After the result: the duel, the pair's record, any change in the high scores, and the ways on. */
export function WhatNext({ controller }: { controller: GameController }): ReactElement {
  const theme = useTheme();
  const { series } = useApp();
  const { game, nextSteps, resultLines } = controller;
  const height = useRoom().height - (game.duel ? DUEL_ROWS : 0);
  const hasGaps = height >= ROWS_FOR_GAPS;
  const { record, beginsDuel } = game;
  const { rankings, hasEarnedBonus } = controller.people;
  const { headStart, nextLevel } = series.offers;
  const lines = resultLines.length > 0 && <Paragraph {...theme.gold}>{resultLines.join(' ')}</Paragraph>;
  const notes = [
    hasEarnedBonus && BONUS_IS_EARNED,
    height >= ROWS_FOR_RANKS && describeRankChanges(rankings),
    headStart && record.headStart && `In the new duel, ${describeEvenUp(record, headStart)}.`,
  ].filter(Boolean);
  return (
    <Box flexDirection="column" rowGap={Number(hasGaps)} marginTop={Number(hasGaps)}>
      {game.duel && lines}
      <ScoreTable controller={controller} />
      <PointsLine controller={controller} />
      {notes.length > 0 && <Paragraph {...theme.muted}>{notes.join(' ')}</Paragraph>}
      <Box flexDirection="column" marginTop={Number(height >= ROWS_FOR_RANKS && !hasGaps)}>
        {!game.duel && lines}
        <ActionChoices
          list={nextSteps}
          suggested={nextSteps.names[0]}
          labels={{
            rematch: beginsDuel ? 'Rematch: game 2' : 'Rematch, sides swapped',
            nextLevel: `Next: level ${nextLevel}`,
            evenUp:
              headStart &&
              `New duel, ${cut(nameForRematch(record, headStart.side), 10)} +${headStart.points}`,
          }}
        />
      </Box>
    </Box>
  );
}

/** A column for each player: the duel's games and their sum, and then the tally. */
function ScoreTable({ controller }: { controller: GameController }): ReactElement | null {
  const theme = useTheme();
  const { width } = useRoom();
  const { record, duel } = controller.game;
  const { tallyRows } = controller.people;
  if (!duel && !controller.people.hasEarlierGames) return null;
  const names = tallyNames(record);
  // Blue's name reaches left over the labels, and Red's has the rest.
  const widthFor = (side: Side, most: number): number =>
    clamp(stringWidth(names[side]) + 2, FIGURE_WIDTH, most);
  const red = widthFor('red', width - LABEL_WIDTH - FIGURE_WIDTH);
  const widths = { blue: widthFor('blue', width - LABEL_WIDTH - red), red };
  const cell = (text: string, columns: number): string => pad(cut(text, columns - 1), columns, 'right');
  const row = (label: string, figures: BySide<number>, style: object = {}): ReactElement => (
    <Text key={label} {...style}>
      {pad(label, LABEL_WIDTH)}
      {SIDES.map((side) => cell(withHalves(figures[side], theme.ascii), widths[side])).join('')}
    </Text>
  );
  return (
    <Box flexDirection="column">
      <Text>
        <Text {...theme.side.blue}>{cell(names.blue, LABEL_WIDTH + widths.blue)}</Text>
        <Text {...theme.side.red}>{cell(names.red, red)}</Text>
      </Text>
      {duel && [
        row('Game 1', duel.first),
        row('Game 2', duel.second),
        row('The duel', duel.totals, { bold: true }),
      ]}
      {tallyRows.map(({ label, wins }) => row(label, wins, label === 'All-time' ? theme.muted : theme.gold))}
    </Box>
  );
}
