import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Match } from '../../../app/play/match.js';
import { problemWith } from '../../../app/play/messages.js';
import { otherSide, type Side } from '../../../core/engine/board.js';
import { personOn, SIDE_NAMES } from '../../../core/engine/players.js';
import type { Ledger } from '../../../core/scores/ledger.js';
import { playerKey } from '../../../core/scores/names.js';
import { createScoreBoard } from '../../../core/scores/score-board.js';
import { plural } from '../../../core/text/numbers.js';
import { Choice, stepSelection } from '../../components/choices.js';
import { Page, useKeptInView } from '../../components/page.js';
import { useRoom } from '../../components/room.js';
import { TextField } from '../../components/text-field.js';
import { useApp, useTheme } from '../../contexts.js';
import { useKeys } from '../../hooks/use-keys.js';
import { useRead } from '../../hooks/use-read.js';
import { capOf, KEYMAP } from '../../keymap.js';

const EARLIER_NAMES_SHOWN = 7;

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
  const names = earlierNames(ledger, personOn(match.record, otherSide(side)), text);
  const give = (name: string): void => {
    // A held Enter from the last move must not skip the question.
    const refusal =
      name.trim() === '' ? 'Type a name, or press Esc to skip.' : problemWith(() => match.name(side, name));
    setForm({ text, index, problem: refusal ?? '' });
  };
  useKeys({
    choose: (key) => setForm({ text, index: stepSelection(index, names.length + 2, key), problem: '' }),
    go: () => (index > names.length ? onSkip() : give([text, ...names][index])),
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
      {names.map((name, place) => (
        <Choice key={name} label={name} selected={index === place + 1} onChoose={() => give(name)} />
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

/** Those who have played most, of the names that start with the text. */
function earlierNames(ledger: Ledger | undefined, rival: string | undefined, text: string): string[] {
  const taken = [...createScoreBoard().keys(), rival ?? ''].map(playerKey);
  const start = playerKey(text.trim());
  return (ledger?.players ?? [])
    .sort((a, b) => b.won + b.drawn + b.lost - (a.won + a.drawn + a.lost))
    .map(({ name }) => name)
    .filter((name) => !taken.includes(playerKey(name)) && playerKey(name).startsWith(start))
    .slice(0, EARLIER_NAMES_SHOWN);
}
