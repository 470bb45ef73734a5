import { type ReactElement, useState } from 'react';
import { BUILT_IN_BOARDS, BUILT_IN_NAMES } from '../../boards/built-in.js';
import { parseSeed } from '../../boards/seed.js';
import { MAX_SIZE, MIN_SIZE, SIDES } from '../../engine/board.js';
import { levelOf, SIDE_NAMES } from '../../match/seats.js';
import { builtInSetup, generatedSetup, playedLike } from '../../match/setup.js';
import { COMPUTER_SIDES, type GameRecord, LEVELS } from '../../notation/record.js';
import { checkTwoPlayers, parseName } from '../../scores/names.js';
import { choiceField, type Field, Form } from '../components/form.js';
import { FullPage } from '../components/page.js';
import { useNavigation } from '../navigation.js';
import { useScenery } from '../scenery.js';

const RANDOM = 'random';
const SIZES = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, index) => MIN_SIZE + index);

/** The choices for a new game, which start as those of the last one. */
export function NewGameScreen({ last }: { last: GameRecord }): ReactElement {
  const { arcade } = useScenery();
  const { startFrom } = useNavigation();
  const [board, setBoard] = useState(RANDOM);
  const [size, setSize] = useState(last.board.grid.length);
  const [seed, setSeed] = useState('');
  const [level, setLevel] = useState(last.computer?.level);
  const [side, setSide] = useState(last.computer?.side ?? 'red');
  const [names, setNames] = useState({ blue: last.blue ?? '', red: last.red ?? '' });
  const computer = level && { level, side };
  const people = SIDES.filter((each) => !levelOf({ computer }, each));

  const fields: Field[] = [
    choiceField('Board', [RANDOM, ...BUILT_IN_NAMES], board, setBoard),
    ...(board === RANDOM
      ? [
          choiceField('Size', SIZES, size, setSize),
          { label: 'Seed', hint: 'any', text: seed, onType: setSeed },
        ]
      : []),
    choiceField('Opponent', [undefined, ...LEVELS], level, setLevel, (each) => each ?? 'a friend'),
    ...(computer ? [choiceField('Computer', COMPUTER_SIDES, side, setSide)] : []),
    ...people.map((each) => ({
      label: SIDE_NAMES[each],
      hint: 'name (optional)',
      text: names[each],
      onType: (text: string) => setNames({ ...names, [each]: text }),
    })),
  ];
  const start = (): void => {
    const [blue, red] = SIDES.map((each) =>
      people.includes(each) && names[each].trim() ? parseName(names[each]) : undefined,
    );
    checkTwoPlayers(blue, red);
    const setup = builtInSetup(board) ?? generatedSetup(size, seed.trim() ? parseSeed(seed) : undefined);
    startFrom({ screen: 'game', sitting: arcade.sit(playedLike({ ...last, blue, red, computer }, setup)) });
  };
  const about =
    BUILT_IN_BOARDS.find(({ name }) => name === board)?.about ?? 'A fresh board, even for people.';
  return (
    <FullPage title="New game" widest={56}>
      <Form fields={fields} rows={6} submit="Start" onSubmit={start} note={about} />
    </FullPage>
  );
}
