import { Box } from 'ink';
import { type ComponentProps, type ReactElement, useMemo, useState } from 'react';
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
import { ownName } from '../../../storage/own-boards.js';
import { stepped } from '../../board/cursor.js';
import { useGoTo } from '../../board/use-go-to.js';
import { BoardScreen, useSquareSize } from '../../components/board-screen.js';
import { useRoom } from '../../components/room.js';
import { useApp, useTheme } from '../../contexts.js';
import { useHelpAndMenu } from '../../hooks/use-help-and-menu.js';
import { useKeys } from '../../hooks/use-keys.js';
import { useModel } from '../../hooks/use-model.js';
import { useStateFor } from '../../hooks/use-state-for.js';
import { useThinker } from '../../hooks/use-thinker.js';
import { useWarnings } from '../../hooks/use-warnings.js';
import { capOf, type Handlers, KEYMAP } from '../../keymap.js';
import type { Message } from '../../messages.js';
import { useNavigation } from '../../navigation.js';
import { Palette, paletteHeight } from './palette.js';

const BRUSH_KEYS = ['mine', 'wall', 'bluePiece', 'redPiece', 'erase'] as const;
/** A ring of walls can cut off hundreds of stars; the board marks them all. */
const PROBLEMS_LISTED = 5;
const NOT_PLAYABLE = 'It cannot be played yet.';

/** Makes a board, and says as it goes what is wrong with it or how it plays. */
export function EditorScreen({ editor }: { editor: BoardEditor }): ReactElement {
  const theme = useTheme();
  const app = useApp();
  const { open, back } = useNavigation();
  const { design, hasChanges } = useModel(editor);
  const { board, title } = design;
  const size = board.grid.length;
  const helpAndMenu = useHelpAndMenu({ stallLimit: design.stallLimit, boardSize: size, isEditor: true });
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
  const shareArguments =
    editor.file && !hasChanges ? [ownName(app.home, editor.file.file) ?? editor.file.file] : undefined;
  const inMenu: Handlers = {
    undo: () => editor.undo() || setNote(NOTHING_TO_UNDO),
    redo: () => editor.redo() || setNote(NOTHING_TO_REDO),
    save,
    saveCopy,
    details: () => open({ screen: 'details', editor }),
    tryOut: () => (game ? open({ screen: 'trial', from: game }) : setNote(NOT_PLAYABLE)),
    send: () =>
      game ? open({ screen: 'send', code: writeCode(game), shareArguments }) : setNote(NOT_PLAYABLE),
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
    menu: () => helpAndMenu.menu(inMenu),
  });
  const goingTo = useGoTo(size, cursor, setAim, { enterOnlyEnds: true });

  const news = note || describeCutOff(editor);
  const more = problems.length > PROBLEMS_LISTED ? [`And ${problems.length - PROBLEMS_LISTED} more.`] : [];
  const faults = [...problems.slice(0, PROBLEMS_LISTED).map(({ message }) => sentence(message)), ...more];
  const findings = !game ? faults : verdict ? describeBoardVerdict(verdict) : [WORKING];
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
      events={{
        onHover: setAim,
        onClick: (square) => put(square, brush),
        onDrag: (square, from) => (from ? editor.drag(from, square, brush) : put(square, brush)),
      }}
      about={[
        'editor',
        `${size}${theme.glyphs.times}${size}`,
        ...(title ? [title] : []),
        ...(hasChanges ? ['unsaved'] : []),
      ]}
      panel={{
        head: (
          <Box paddingLeft={2}>
            <BoardPalette brush={brush} onPick={setBrush} />
          </Box>
        ),
        headHeight: (room, square) => paletteHeight(square, room.width - 2, Math.floor(room.height / 2)),
        summary: <BoardPalette brush={brush} onPick={setBrush} brief />,
      }}
      messages={[
        {
          text: goingTo || news || (design === firstDesign ? describeOpening(editor) : ''),
          priority: 'urgent',
        },
        ...useWarnings(),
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

function BoardPalette(props: Omit<ComponentProps<typeof Palette>, 'square'>): ReactElement {
  return <Palette {...props} square={useSquareSize()} width={useRoom().width - 2} />;
}
