import { type ReactElement, useState } from 'react';
import {
  codeSetup,
  generatedSetup,
  listedSetup,
  playedLike,
  type Setup,
  withPlayers,
} from '../../../app/play/setup.js';
import { parseSeed } from '../../../core/boards/seed.js';
import { SIDES } from '../../../core/engine/board.js';
import { LEVELS, levelName } from '../../../core/engine/levels.js';
import { levelOf, SIDE_NAMES } from '../../../core/engine/players.js';
import { COMPUTER_SIDES, type GameRecord } from '../../../core/engine/record.js';
import { MAX_HEAD_START } from '../../../core/engine/start.js';
import { startsAsCode } from '../../../core/notation/code-text.js';
import { checkTwoPlayers, parseName } from '../../../core/scores/names.js';
import type { Preferences } from '../../../core/training/progress-events.js';
import { choiceField, type Field, Form } from '../../components/form.js';
import { FullPage } from '../../components/page.js';
import { sizeField } from '../../components/size-field.js';
import { useApp } from '../../contexts.js';
import { useTyping } from '../../hooks/use-keys.js';
import { useNamedBoards } from '../../hooks/use-named-boards.js';
import { useNavigation } from '../../navigation.js';

// With a space, which no board's name has.
const RANDOM = 'a fresh one';
const CODE = 'a code';
const ABOUT: Partial<Record<string, string>> = {
  [RANDOM]: 'A fresh board, even for people. Or paste a code from a friend.',
  [CODE]: 'A board or a game from a friend, with its own rules.',
};
const POINTS = Array.from({ length: MAX_HEAD_START }, (_, index) => index + 1);
const USUAL_HEAD_START = 10;

/** The choices for a new game, which start as the usual ones. */
export function NewGameScreen({ last, usual }: { last: GameRecord; usual: Preferences }): ReactElement {
  const app = useApp();
  const { startFrom } = useNavigation();
  const named = useNamedBoards();
  const [board, setBoard] = useState(RANDOM);
  const [size, setSize] = useState(usual.size);
  const [seed, setSeed] = useState('');
  const [code, setCode] = useState('');
  const [level, setLevel] = useState(usual.computer?.level);
  const [side, setSide] = useState(usual.computer?.side ?? 'red');
  const [names, setNames] = useState({ blue: usual.blue ?? '', red: usual.red ?? '' });
  const [favoured, setFavoured] = useState(last.headStart?.side);
  const [points, setPoints] = useState(last.headStart?.points ?? USUAL_HEAD_START);
  const [strict, setStrict] = useState(last.strict);
  useTyping((keystroke) => {
    if (keystroke.kind !== 'paste' || !startsAsCode(keystroke.text)) return false;
    setBoard(CODE);
    setCode(keystroke.text.replace(/[\s\p{C}]/gu, ''));
    return true;
  }, true);

  const chooseBoard = (choice: string): void => {
    const recordOf = (wanted: string): GameRecord | undefined =>
      named.find(({ name }) => name === wanted)?.record;
    // One's own board fills in its rules, and takes them away with it.
    const rules = recordOf(choice) ?? (recordOf(board) && last);
    setBoard(choice);
    if (!rules) return;
    setFavoured(rules.headStart?.side);
    setPoints(rules.headStart?.points ?? points);
    setStrict(rules.strict);
  };

  const computer = level && { level, side };
  const people = SIDES.filter((each) => !levelOf({ computer }, each));
  const listed = named.find(({ name }) => name === board);
  const fields: (Field | false | undefined)[] = [
    choiceField('Board', [RANDOM, ...named.map(({ name }) => name), CODE], board, chooseBoard),
    board === RANDOM && sizeField(size, setSize),
    board === RANDOM && { label: 'Seed', hint: 'any', text: seed, onType: setSeed },
    board === CODE && { label: 'Code', hint: 'paste it', text: code, onType: setCode },
    choiceField('Opponent', [undefined, ...LEVELS], level, setLevel, (each) =>
      each ? levelName(each) : 'a friend',
    ),
    computer && choiceField('Computer', COMPUTER_SIDES, side, setSide),
    ...people.map((each) => ({
      label: SIDE_NAMES[each],
      hint: 'name (optional)',
      text: names[each],
      onType: (text: string) => setNames({ ...names, [each]: text }),
    })),
    board !== CODE &&
      choiceField('Head start', [undefined, ...SIDES], favoured, setFavoured, (each) =>
        each ? `for ${SIDE_NAMES[each]}` : 'none',
      ),
    board !== CODE && favoured && choiceField('Points', POINTS, points, setPoints),
    board !== CODE &&
      choiceField('Strict', [undefined, true], strict, setStrict, (each) =>
        each ? 'no hints, no undo' : 'no',
      ),
  ];

  const chosenSetup = (): Setup => {
    if (board === CODE) return codeSetup(code);
    const setup = listed
      ? listedSetup(listed)
      : generatedSetup(size, seed.trim() ? parseSeed(seed) : undefined);
    // The form has no field for the stall limit, which a board of one's own brings with it.
    const rules = listed?.record ?? last;
    return playedLike({ ...rules, headStart: favoured && { side: favoured, points }, strict }, setup);
  };
  const start = (): void => {
    const [blue, red] = SIDES.map((each) =>
      people.includes(each) && names[each].trim() ? parseName(names[each]) : undefined,
    );
    checkTwoPlayers(blue, red);
    const setup = withPlayers(chosenSetup(), { blue, red, computer });
    app.progress.note({ type: 'form', blue, red, computer, size });
    startFrom({ screen: 'game', sitting: app.sit(setup) });
  };
  return (
    <FullPage title="New game" widest={56}>
      <Form fields={fields} rows={9} submit="Start" onSubmit={start} note={listed?.about ?? ABOUT[board]} />
    </FullPage>
  );
}
