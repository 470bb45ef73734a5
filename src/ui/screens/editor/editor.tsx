import { Box } from 'ink';
import { type ReactElement, useCallback } from 'react';
import { sentence } from '../../../app/base/sentences.js';
import type { EditorController } from '../../../app/editor/editor-controller.js';
import { describeCutOff } from '../../../app/editor/messages.js';
import { describeBoardVerdict, WORKING } from '../../../app/editor/verdict-messages.js';
import type { Brush } from '../../../core/boards/painting.js';
import { useGoTo } from '../../board/use-go-to.js';
import { BoardScreen, useSquareSize } from '../../components/board-screen.js';
import { useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';
import { capOf, KEYMAP } from '../../keymap.js';
import type { Message } from '../../messages.js';
import { type BrushProps, BrushSpellings, Palette, paletteHeight } from './palette.js';

const BRUSH_KEYS = ['mine', 'wall', 'bluePiece', 'redPiece', 'erase'] as const;
/** A ring of walls can cut off hundreds of stars; the board marks them all. */
const PROBLEMS_LISTED = 5;

export function EditorScreen({ controller }: { controller: EditorController }): ReactElement {
  const theme = useTheme();
  const { editor, cursor, brush, checked, reply } = controller;
  const { game, problems, verdict } = checked;
  const { design, size, hasChanges } = editor;
  const { board, title } = design;
  const goTo = useGoTo(controller.actions, size, cursor, { enterOnlyEnds: true });
  const pickBrush = useCallback((picked: Brush) => controller.pickBrush(picked), [controller]);
  const more = problems.length > PROBLEMS_LISTED ? [`And ${problems.length - PROBLEMS_LISTED} more.`] : [];
  const faults = [...problems.slice(0, PROBLEMS_LISTED).map(({ message }) => sentence(message)), ...more];
  const findings = !game ? faults : verdict ? describeBoardVerdict(verdict) : [WORKING];
  const keys = BRUSH_KEYS.map((action) => `${capOf(action, theme)} ${KEYMAP[action].label.toLowerCase()}`);
  return (
    <BoardScreen
      controller={controller}
      keys={goTo.keys}
      takesText={goTo.prompt !== undefined}
      scene={{
        grid: board.grid,
        pieces: board.starts,
        cursor,
        focus: cursor,
        warnings: problems.flatMap(({ square }) => square ?? []),
      }}
      events={{
        onHover: (square) => controller.moveCursor(square),
        onClick: (square) => controller.paint(square),
        onDrag: (square, from) => controller.paint(square, from),
      }}
      about={[
        'editor',
        `${size}${theme.glyphs.times}${size}`,
        ...(title ? [title] : []),
        ...(hasChanges ? ['unsaved'] : []),
      ]}
      panel={{
        head: <PaletteInPanel brush={brush} onPick={pickBrush} />,
        headHeight: (room, square) => paletteHeight(square, room.width - 2, room.height / 2),
        summary: <BrushSpellings brush={brush} onPick={pickBrush} />,
      }}
      messages={[
        goTo.prompt ?? (!reply && { text: describeCutOff(editor), priority: 'urgent' }),
        ...findings.map(
          (text, index): Message => ({
            text,
            tone: game ? (index === 0 ? 'strong' : 'plain') : 'danger',
            priority: index === 0 ? 'high' : 'normal',
            place: 'beside',
          }),
        ),
        {
          text: ['1-5 star', ...keys, '< > size'].join('   '),
          short: 'Press ? for the keys.',
          tone: 'muted',
          priority: 'low',
          place: 'top',
        },
      ]}
    />
  );
}

function PaletteInPanel(props: BrushProps): ReactElement {
  const { width, height } = useRoom();
  return (
    <Box paddingLeft={2}>
      <Palette {...props} square={useSquareSize()} width={width - 2} maxHeight={height / 2} />
    </Box>
  );
}
