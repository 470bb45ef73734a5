import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { DAMAGED, factsOf, NO_GAMES_YET } from '../../app/past-games/messages.js';
import { isWaiting, type PastGamesController } from '../../app/past-games/past-games-controller.js';
import { endingOf, gameAfter } from '../../core/engine/record.js';
import { localDateTime } from '../../core/text/dates.js';
import { grouped } from '../../core/text/numbers.js';
import { Choice } from '../components/choices.js';
import { Clickable } from '../components/clickable.js';
import { FullPage } from '../components/page.js';
import { useRoom } from '../components/room.js';
import { useApp, useTerminal, useTheme } from '../contexts.js';
import { useKeystrokes } from '../hooks/use-keys.js';
import { cut } from '../text.js';

/** The columns of a row that the scores and the marks take. */
const BESIDE_NAMES = 11;

export function PastGamesScreen({ controller }: { controller: PastGamesController }): ReactElement {
  const { count, selected } = controller;
  const game = controller.gameAt(selected)?.record;
  // A finished game has no stars left to know its board by.
  const record = game && endingOf(game) ? gameAfter(game, 0) : game;
  const hasGames = count > 0;
  return (
    <FullPage
      controller={controller}
      title="Past games"
      about={hasGames ? [`${grouped(selected + 1)} of ${grouped(count)}`] : []}
      widest={80}
      board={hasGames ? { record } : undefined}
      isTall={hasGames}
    >
      {hasGames ? <List controller={controller} /> : <Text>{NO_GAMES_YET}</Text>}
    </FullPage>
  );
}

/** A page at a time, so that a game stays under the mouse when it is selected. */
function List({ controller }: { controller: PastGamesController }): ReactElement[] {
  const theme = useTheme();
  const { keyboard } = useTerminal();
  const { today } = useApp();
  const { width, height } = useRoom();
  const { count, selected } = controller;
  const gap = Number(height >= 24);
  const perPage = Math.floor(height / (2 + gap));
  const first = selected - (selected % perPage);
  useKeystrokes('scroll', (keystroke) => {
    const step = keystroke.kind === 'key' && { 'wheel-up': -1, 'wheel-down': 1 }[keystroke.name as string];
    if (step) controller.select(selected + step);
    return Boolean(step);
  });
  return Array.from({ length: Math.min(perPage, count - first) }, (_, index) => {
    const place = first + index;
    const game = controller.gameAt(place);
    const room = width - BESIDE_NAMES;
    const nameWidth = game?.record.computer ? room - 'Computer level 8'.length : Math.floor(room / 2);
    const [blue, red] = [game?.record.blue, game?.record.red].map((name) => name && cut(name, nameWidth));
    const [scores, level, outcome] = game ? factsOf({ ...game.record, blue, red }, game.state) : [DAMAGED];
    const [date, time] = game ? localDateTime(game.savedAt).split(' ') : [''];
    const when = date === today ? `today ${time}` : date;
    // A first click only selects, since the mouse passes over other games on its way to the key bar.
    const onClick = (): void => (place === selected ? keyboard.run('openGame') : controller.select(place));
    return (
      <Box key={place} flexDirection="column" height={2 + gap}>
        <Choice label={scores} aside={level} selected={place === selected} onChoose={onClick} />
        <Clickable onClick={onClick} justifyContent="space-between" paddingLeft={2} paddingRight={1}>
          <Text {...(game && isWaiting(game) ? theme.gold : theme.muted)}>
            {cut(outcome ?? '', width - when.length - 4)}
          </Text>
          <Text {...theme.muted}>{when}</Text>
        </Clickable>
      </Box>
    );
  });
}
