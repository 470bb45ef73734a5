import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { namesToOffer } from '../../../app/play/after-game.js';
import type { Match } from '../../../app/play/match.js';
import { problemWith } from '../../../app/play/messages.js';
import type { Side } from '../../../core/engine/board.js';
import { SIDE_NAMES } from '../../../core/engine/players.js';
import { plural } from '../../../core/text/numbers.js';
import { Choice, stepSelection } from '../../components/choices.js';
import { Page, useKeptInView } from '../../components/page.js';
import { useRoom } from '../../components/room.js';
import { TextField } from '../../components/text-field.js';
import { useApp, useTheme } from '../../contexts.js';
import { useKeys } from '../../hooks/use-keys.js';
import { useRead } from '../../hooks/use-read.js';
import { capOf, KEYMAP } from '../../keymap.js';

interface NamePromptProps {
  readonly match: Match;
  readonly side: Side;
  readonly onSkip: () => void;
}

/** Asks an unnamed player for a name to put on the high-score board. */
export function NamePrompt(props: NamePromptProps): ReactElement {
  const theme = useTheme();
  const title = (
    <>
      <Text {...theme.side[props.side]}>{SIDE_NAMES[props.side]}</Text>, enter your name
    </>
  );
  return (
    <Page title={title}>
      <NameForm {...props} />
    </Page>
  );
}

function NameForm({ match, side, onSkip }: NamePromptProps): ReactElement {
  const theme = useTheme();
  const app = useApp();
  const ledger = useRead(() => app.scores.read());
  // 0 is the field; then come the earlier names, and Skip.
  const [{ text, index, problem }, setForm] = useState({ text: '', index: 0, problem: '' });
  const names = namesToOffer(ledger, match.record, side, text);
  const give = (name: string): void => {
    // A held Enter from the last move must not skip the question.
    const refusal =
      name.trim() === '' ? 'Type a name, or press Esc to skip.' : problemWith(() => match.name(side, name));
    setForm({ text, index, problem: refusal ?? '' });
  };
  useKeys({
    choose: (key) => setForm({ text, index: stepSelection(index, names.length + 2, key), problem: '' }),
    go: () => (index > names.length ? onSkip() : give(names[index - 1]?.name ?? text)),
    skip: onSkip,
  });

  const points = ledger?.unclaimedPoints(match.record.id ?? '', side);
  const prize = points === undefined ? 'your score' : plural(points, 'point');
  return (
    <>
      <Box ref={useKeptInView(index === 0)} flexDirection="column" rowGap={1} marginBottom={1}>
        <Text {...(problem && theme.danger)}>{problem || `Put ${prize} on the high-score board.`}</Text>
        <Text>
          {index === 0 ? theme.glyphs.turn : ' '}{' '}
          <TextField
            text={text}
            hint="type a name"
            width={useRoom().width - 2}
            focused={index === 0}
            onChange={(typed) => setForm({ text: typed, index: 0, problem: '' })}
          />
        </Text>
      </Box>
      {names.map(({ name, playedLast }, place) => (
        <Choice
          key={name}
          label={name}
          note={playedLast ? 'last time' : ''}
          selected={index === place + 1}
          onChoose={() => give(name)}
        />
      ))}
      <Choice
        label={KEYMAP.skip.label}
        note={capOf('skip', theme)}
        selected={index > names.length}
        onChoose={onSkip}
      />
    </>
  );
}
