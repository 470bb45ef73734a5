import { IDEAS } from '../../core/computer/reasons/idea.js';
import { parseLevel } from '../../core/engine/levels.js';
import type { Players } from '../../core/engine/players.js';
import type { GameRecord } from '../../core/engine/record.js';
import { oneOf } from '../../core/notation/values.js';
import { type Action, type Actions, action } from '../base/action.js';
import type { Screens } from '../base/screens.js';
import { type GameScreens, leaveGameFor } from '../series/game-screens.js';
import type { ProgressPage } from '../training/progress-controller.js';
import type { TrainingScreens } from '../training/training-screens.js';

export type MainMenuAction =
  | 'level'
  | 'newGame'
  | 'pastGames'
  | 'ladder'
  | 'lessons'
  | 'puzzles'
  | 'daily'
  | 'editor'
  | 'progress'
  | 'scores'
  | 'menu';

type MainMenuRoute =
  | { readonly screen: 'newGame' | 'pastGames' | 'menu' }
  | { readonly screen: 'scores'; readonly players?: Players }
  | { readonly screen: 'progress'; readonly page?: ProgressPage }
  | { readonly screen: 'newDesign'; readonly current: GameRecord };

/** The ways to the other parts of the program. */
export function mainMenuOf(
  screens: GameScreens & Screens<MainMenuRoute> & TrainingScreens,
): Actions<MainMenuAction> {
  const { series } = screens.app;
  const opening = (route: MainMenuRoute): Action => action(() => screens.open(route));
  return {
    level: action((text) => {
      const level = parseLevel(text);
      leaveGameFor(screens, () => series.playLevel(level));
    }),
    newGame: opening({ screen: 'newGame' }),
    pastGames: opening({ screen: 'pastGames' }),
    ladder: opening({ screen: 'progress', page: 'Computer' }),
    lessons: action(() => screens.openLesson()),
    puzzles: action((idea) => screens.train(idea ? oneOf('the idea', IDEAS)(idea) : 'puzzle')),
    daily: action(() => screens.train('daily')),
    editor: action(() => screens.open({ screen: 'newDesign', current: series.game.record })),
    progress: opening({ screen: 'progress' }),
    scores: action(() =>
      screens.open({ screen: 'scores', players: series.hasGame ? series.game.record : {} }),
    ),
    menu: opening({ screen: 'menu' }),
  };
}
