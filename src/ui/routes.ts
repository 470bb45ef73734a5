import type { ComponentType } from 'react';
import type { ControllerOf, ScreenName } from '../app/screens/screen-stack.js';
import { EditorScreen } from './screens/editor/editor.js';
import { UnsavedScreen } from './screens/editor/unsaved.js';
import { ExerciseScreen } from './screens/exercise.js';
import { BoardNameScreen, DetailsScreen, NewDesignScreen, NewGameScreen } from './screens/forms.js';
import { HelpScreen } from './screens/help.js';
import { MenuScreen } from './screens/menu.js';
import { PastGamesScreen } from './screens/past-games.js';
import { GameScreen } from './screens/play/game.js';
import { TrialScreen } from './screens/play/trial.js';
import { ProgressScreen } from './screens/progress/progress.js';
import { ReviewScreen } from './screens/review/review.js';
import { ScoresScreen } from './screens/scores/scores.js';
import { SendScreen } from './screens/send.js';

/** The component that draws each controller. */
export const SCREENS: { readonly [Name in ScreenName]: ComponentType<{ controller: ControllerOf<Name> }> } = {
  boardName: BoardNameScreen,
  details: DetailsScreen,
  editor: EditorScreen,
  exercise: ExerciseScreen,
  game: GameScreen,
  help: HelpScreen,
  menu: MenuScreen,
  newDesign: NewDesignScreen,
  newGame: NewGameScreen,
  pastGames: PastGamesScreen,
  progress: ProgressScreen,
  review: ReviewScreen,
  scores: ScoresScreen,
  send: SendScreen,
  trial: TrialScreen,
  unsaved: UnsavedScreen,
};
