import type { ComponentProps } from 'react';
import { DetailsScreen } from './screens/details.js';
import { EditorScreen } from './screens/editor.js';
import { ExerciseScreen } from './screens/exercise.js';
import { GameScreen } from './screens/game.js';
import { HelpScreen } from './screens/help.js';
import { LadderScreen } from './screens/ladder.js';
import { MenuScreen } from './screens/menu.js';
import { NewDesignScreen } from './screens/new-design.js';
import { NewGameScreen } from './screens/new-game.js';
import { ReviewScreen } from './screens/review.js';
import { ScoresScreen } from './screens/scores.js';
import { TrialScreen } from './screens/trial.js';
import { UnsavedScreen } from './screens/unsaved.js';

/** A new screen is a file in `screens` and a line here. */
export const SCREENS = {
  details: DetailsScreen,
  editor: EditorScreen,
  exercise: ExerciseScreen,
  game: GameScreen,
  help: HelpScreen,
  ladder: LadderScreen,
  menu: MenuScreen,
  newDesign: NewDesignScreen,
  newGame: NewGameScreen,
  review: ReviewScreen,
  scores: ScoresScreen,
  trial: TrialScreen,
  unsaved: UnsavedScreen,
};

type Screens = typeof SCREENS;

/** A screen's name, with its props. */
export type Route = {
  [Name in keyof Screens]: { readonly screen: Name } & ComponentProps<Screens[Name]>;
}[keyof Screens];
