// With a space, which no board's name has.

import { type ReactElement, useState } from 'react';
import { NO_CODE_FOUND } from '../../../app/play/code-messages.js';
import { setupFrom } from '../../../app/play/game-choices.js';
import { LEVEL_STYLES } from '../../../app/training/progress-messages.js';
import { SIDES } from '../../../core/engine/board.js';
import { LEVELS, type Level } from '../../../core/engine/levels.js';
import { levelOf, type Players, playersOf, SIDE_NAMES } from '../../../core/engine/players.js';
import { COMPUTER_SIDES, type Computer, type GameRecord } from '../../../core/engine/record.js';
import { MAX_HEAD_START } from '../../../core/engine/start.js';
import type { Preferences } from '../../../core/training/progress-events.js';
import { choiceField, type Field, Form } from '../../components/form.js';
import { FullPage } from '../../components/page.js';
import { sizeField } from '../../components/size-field.js';
import { useApp } from '../../contexts.js';
import { useNamedBoards } from '../../hooks/use-named-boards.js';
import { usePastedCode } from '../../hooks/use-pasted-code.js';
import { useUntilInput } from '../../hooks/use-until-input.js';
import { useNavigation } from '../../navigation.js';

const RANDOM = 'a fresh one';
const CODE = 'a code';
const ABOUT: Partial<Record<string, string>> = {
  [RANDOM]: 'A fresh board, even for people. Or paste a code from a friend.',
  [CODE]: 'A board or a game from a friend, with its own rules.',
};
const POINTS = Array.from({ length: MAX_HEAD_START }, (_, index) => index + 1);
const USUAL_HEAD_START = 10;

interface TypedPlayers {
  readonly level?: Level;
  readonly side: Computer['side'];
  readonly blue: string;
  readonly red: string;
}

const typedPlayers = ({ blue = '', red = '', computer }: Players): TypedPlayers => ({
  side: 'red',
  ...computer,
  blue,
  red,
});

/** The choices for a new game, which start as the usual ones. */
export function NewGameScreen({ last, usual }: { last: GameRecord; usual: Preferences }): ReactElement {
  const app = useApp();
  const { startFrom } = useNavigation();
  const named = useNamedBoards();
  const [board, setBoard] = useState(RANDOM);
  const [size, setSize] = useState(usual.size);
  const [seed, setSeed] = useState('');
  const [code, setCode] = useState('');
  // A friend's game has its own players, so the usual ones are not carried into it.
  const playersOfCode = useState(typedPlayers({}));
  const usualPlayers = useState(typedPlayers(usual));
  const [players, setPlayers] = board === CODE ? playersOfCode : usualPlayers;
  const [favoured, setFavoured] = useState(last.headStart?.side);
  const [points, setPoints] = useState(last.headStart?.points ?? USUAL_HEAD_START);
  const [strict, setStrict] = useState(last.strict);
  const [failedPaste, setFailedPaste] = useState<object>();
  const hasPasteFailed = useUntilInput(failedPaste);
  usePastedCode((found) => {
    if (!found) return setFailedPaste({});
    setBoard(CODE);
    setCode(found);
  });

  const chooseBoard = (choice: string): void => {
    const recordOf = (wanted: string): GameRecord | undefined =>
      named.find(({ name }) => name === wanted)?.record;
    // A board of one's own fills in its rules, and choosing another board restores the last game's.
    const rules = recordOf(choice) ?? (recordOf(board) && last);
    setBoard(choice);
    if (!rules) return;
    setFavoured(rules.headStart?.side);
    setPoints(rules.headStart?.points ?? points);
    setStrict(rules.strict);
  };

  const computer = players.level && { level: players.level, side: players.side };
  const listed = named.find(({ name }) => name === board);
  const rules: (Field | undefined)[] = [
    {
      ...choiceField('Head start', [undefined, ...SIDES], favoured, setFavoured, (side) =>
        side ? `for ${SIDE_NAMES[side]}` : 'none',
      ),
      help: 'Points for the weaker player to start with.',
    },
    favoured && {
      ...choiceField('Points', POINTS, points, setPoints),
      help: 'They do not go on the high-score board.',
    },
    {
      ...choiceField('Strict', [undefined, true], strict, setStrict, (isStrict) =>
        isStrict ? 'no hints, no undo' : 'no',
      ),
      help: 'A strict game has no hints and no undo.',
    },
  ];
  const fields: (Field | false | undefined)[] = [
    {
      ...choiceField('Board', [RANDOM, ...named.map(({ name }) => name), CODE], board, chooseBoard),
      help: listed?.about ?? ABOUT[board],
    },
    board === RANDOM && sizeField(size, setSize),
    board === RANDOM && {
      label: 'Seed',
      hint: 'any',
      text: seed,
      onType: setSeed,
      help: 'The same word or number gives the same board.',
    },
    board === CODE && {
      label: 'Code',
      hint: 'paste it',
      text: code,
      onType: setCode,
      help: 'You can paste the whole message.',
    },
    ...playerFields(players, setPlayers),
    ...(board === CODE ? [] : rules),
  ];

  const start = (): void => {
    const generated = { kind: 'generated', size, seed } as const;
    const setup = setupFrom(
      {
        board:
          board === CODE
            ? { kind: 'code', text: code }
            : listed
              ? { kind: 'listed', name: listed.name, file: listed.file }
              : generated,
        names: players,
        computer,
        headStart: favoured && { side: favoured, points },
        strict,
        // The form has no field for the stall limit, which a board of one's own brings with it.
        stallLimit: (listed?.record ?? last).stallLimit,
      },
      app.games,
    );
    if (board !== CODE) app.progress.note({ type: 'form', ...playersOf(setup.record), size });
    app.series.start(setup);
    startFrom({ screen: 'game' });
  };
  return (
    <FullPage title="New game" widest={56}>
      <Form
        fields={fields}
        rows={9}
        submit="Start"
        onSubmit={start}
        problem={hasPasteFailed ? NO_CODE_FOUND : undefined}
      />
    </FullPage>
  );
}

function playerFields(
  players: TypedPlayers,
  setPlayers: (players: TypedPlayers) => void,
): (Field | undefined)[] {
  const { level, side } = players;
  const people = SIDES.filter((each) => !levelOf({ computer: level && { level, side } }, each));
  return [
    {
      ...choiceField(
        'Opponent',
        [undefined, ...LEVELS],
        level,
        (chosen) => setPlayers({ ...players, level: chosen }),
        (each) => (each ? `Level ${each}` : 'a friend'),
      ),
      help: level ? LEVEL_STYLES[level] : 'A friend, or the computer at one of eight levels.',
    },
    level && {
      ...choiceField('Computer', COMPUTER_SIDES, side, (chosen) => setPlayers({ ...players, side: chosen })),
      help: 'The side that the computer plays. Blue moves first.',
    },
    ...people.map((each) => ({
      label: SIDE_NAMES[each],
      hint: 'name (optional)',
      text: players[each],
      onType: (text: string) => setPlayers({ ...players, [each]: text }),
      help: 'The name for the high-score board.',
    })),
  ];
}
