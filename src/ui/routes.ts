import type { ComponentProps } from 'react';
import { DetailsScreen } from './screens/editor/details.js';
import { EditorScreen } from './screens/editor/editor.js';
import { NewDesignScreen } from './screens/editor/new-design.js';
import { UnsavedScreen } from './screens/editor/unsaved.js';
import { HelpScreen } from './screens/help.js';
import { MenuScreen } from './screens/menu.js';
import { GameScreen } from './screens/play/game.js';
import { NewGameScreen } from './screens/play/new-game.js';
import { TrialScreen } from './screens/play/trial.js';
import { ProgressScreen } from './screens/progress/progress.js';
import { ReviewScreen } from './screens/review/review.js';
import { ScoresScreen } from './screens/scores/scores.js';
import { SendScreen } from './screens/send.js';
import { TrainingScreen } from './screens/training/training.js';

/** A new screen is a file in `screens` and a line here. */
export const SCREENS = {
  details: DetailsScreen,
  editor: EditorScreen,
  game: GameScreen,
  help: HelpScreen,
  menu: MenuScreen,
  newDesign: NewDesignScreen,
  newGame: NewGameScreen,
  progress: ProgressScreen,
  review: ReviewScreen,
  scores: ScoresScreen,
  send: SendScreen,
  training: TrainingScreen,
  trial: TrialScreen,
  unsaved: UnsavedScreen,
};

type Screens = typeof SCREENS;

/** A screen's name, with its props. */
export type Route = {
  [Name in keyof Screens]: { readonly screen: Name } & ComponentProps<Screens[Name]>;
}[keyof Screens];
