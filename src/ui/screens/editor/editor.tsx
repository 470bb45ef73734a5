import { Box, Text } from 'ink';
import { type ReactElement, useMemo, useState, useSyncExternalStore } from 'react';
import type { BoardEditor } from '../../../app/editor/board-editor.js';
import {
  describeCopy,
  describeCutOff,
  describeFailedSave,
  describeOpening,
  describeSaved,
} from '../../../app/editor/messages.js';
import { describeBoardVerdict, WORKING } from '../../../app/editor/verdict-messages.js';
import { NOTHING_TO_REDO, NOTHING_TO_UNDO, problemWith, sentence } from '../../../app/play/messages.js';
import type { Brush } from '../../../core/boards/painting.js';
import type { BoardVerdict } from '../../../core/computer/board-verdict.js';
import { cellWorth, EMPTY, WALL } from '../../../core/engine/board.js';
import { createBoard } from '../../../core/engine/create-board.js';
import { isOnBoard, type Square } from '../../../core/engine/square.js';
import { writeCode } from '../../../core/notation/code.js';
import { gameOn } from '../../../core/notation/design.js';
import { stepped } from '../../board/cursor.js';
import { useGoTo } from '../../board/use-go-to.js';
import { BoardScreen } from '../../components/board-screen.js';
import { Paragraph } from '../../components/paragraph.js';
import { useApp, useTheme, useWindow } from '../../contexts.js';
import { useHelpAndMenu } from '../../hooks/use-help-and-menu.js';
import { useKeys } from '../../hooks/use-keys.js';
import { useStateFor } from '../../hooks/use-state-for.js';
import { useThinker } from '../../hooks/use-thinker.js';
import { useWarnings } from '../../hooks/use-warnings.js';
import { capOf, type Handlers, KEYMAP } from '../../keymap.js';
import { boardLayout } from '../../layout.js';
import { useNavigation } from '../../navigation.js';
import { Palette } from './palette.js';

const BRUSH_KEYS = ['mine', 'wall', 'bluePiece', 'redPiece', 'erase'] as const;
/** A ring of walls can cut off hundreds of stars; the board marks them all. */
const PROBLEMS_LISTED = 5;

/** Makes a board, and says as it goes what is wrong with it or how it plays. */
export function EditorScreen({ editor }: { editor: BoardEditor }): ReactElement {
  const theme = useTheme();
  const app = useApp();
  const { open, back } = useNavigation();
  const design = useSyncExternalStore(editor.watch, () => editor.design);
  const hasChanges = useSyncExternalStore(editor.watch, () => editor.hasChanges);
  const { board, title } = design;
  const size = board.grid.length;
  const helpAndMenu = useHelpAndMenu(design.stallLimit, size);
  const square = boardLayout(useWindow(), size, theme.lined, 'panel', 0).board;
  const [firstDesign] = useState(design);
  const [aim, setAim] = useState<Square>('a1');
  const [brush, setBrush] = useState<Brush>(cellWorth(3));
  const [note, setNote] = useStateFor<string>(design);
  const cursor = isOnBoard(aim, size) ? aim : 'a1';
  const { game, problems } = useMemo(() => {
    const checked = createBoard(design.board);
    return { game: checked.board && gameOn(checked.board, design), problems: checked.problems };
  }, [design]);

  const [verdict, setVerdict] = useStateFor<BoardVerdict>(game);
  useThinker('verdict', verdict?.outcome === undefined ? game : undefined, setVerdict);

  const put = (square: Square, what: Brush): void => {
    setBrush(what);
    editor.paint(square, what);
  };
  const save = (): void => {
    const problem = problemWith(() => setNote(describeSaved(editor.save().file, app.home)));
    if (problem) setNote(describeFailedSave(problem));
  };
  const saveCopy = (): void => {
    const problem = problemWith(() => setNote(describeCopy(editor.saveCopy().file, app.home)));
    if (problem) setNote(problem);
  };
  const inMenu: Handlers = {
    undo: () => editor.undo() || setNote(NOTHING_TO_UNDO),
    redo: () => editor.redo() || setNote(NOTHING_TO_REDO),
    save,
    saveCopy,
    details: () => open({ screen: 'details', editor }),
    tryOut: () => (game ? open({ screen: 'trial', from: game }) : setNote('It cannot be played yet.')),
    closeEditor: () => (editor.hasChanges ? open({ screen: 'unsaved', editor, onLeave: back }) : back()),
  };
  useKeys({
    ...inMenu,
    cursor: (key) => setAim(stepped(cursor, key, size)),
    put: () => put(cursor, brush),
    star: (key) => put(cursor, cellWorth(Number(key))),
    mine: () => setBrush(editor.paintNextMine(cursor)),
    wall: () => put(cursor, WALL),
    bluePiece: () => put(cursor, 'blue'),
    redPiece: () => put(cursor, 'red'),
    erase: () => put(cursor, EMPTY),
    resize: (key) => editor.resize(editor.size + (key === '>' ? 1 : -1)),
    help: helpAndMenu.help,
    menu: () => helpAndMenu.menu(inMenu, game && writeCode(game)),
  });
  const goingTo = useGoTo(size, cursor, setAim, { enterOnlyEnds: true });

  const news = note || describeCutOff(editor);
  const more = problems.length > PROBLEMS_LISTED ? [`And ${problems.length - PROBLEMS_LISTED} more.`] : [];
  const faults = [...problems.slice(0, PROBLEMS_LISTED).map(({ message }) => sentence(message)), ...more];
  const findings = !game ? faults : verdict ? describeBoardVerdict(verdict) : [WORKING];
  const tone = game ? {} : theme.danger;
  const keys = BRUSH_KEYS.map((action) => `${capOf(action, theme)} ${KEYMAP[action].label.toLowerCase()}`);
  return (
    <BoardScreen
      scene={{
        grid: board.grid,
        pieces: board.starts,
        cursor,
        focus: cursor,
        warnings: problems.flatMap(({ square }) => square ?? []),
      }}
      onHover={setAim}
      onClick={(square) => put(square, brush)}
      onDrag={(square, from) => (from ? editor.drag(from, square, brush) : put(square, brush))}
      about={[
        'editor',
        `${size}${theme.glyphs.times}${size}`,
        ...(title ? [title] : []),
        ...(hasChanges ? ['unsaved'] : []),
      ]}
      banner={
        <Text {...theme.muted} wrap="truncate">
          {['1-5 star', ...keys, '< > size'].join('   ')}
        </Text>
      }
      panel={
        <Box flexDirection="column" rowGap={1}>
          <Palette square={square} brush={brush} onPick={setBrush} />
          <Paragraph {...tone}>{findings.join(game ? '\n\n' : '\n')}</Paragraph>
        </Box>
      }
      summary={<Palette square={square} brush={brush} onPick={setBrush} brief />}
      messages={[goingTo || news || (design === firstDesign && describeOpening(editor)), ...useWarnings()]}
      insteadOfPanel={!news && <Text {...tone}>{findings.join(' ')}</Text>}
    />
  );
}
