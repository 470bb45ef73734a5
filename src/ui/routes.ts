import type { ComponentProps } from 'react';
import { GameScreen } from './screens/game.js';
import { HelpScreen } from './screens/help.js';
import { MenuScreen } from './screens/menu.js';
import { NewGameScreen } from './screens/new-game.js';
import { ReviewScreen } from './screens/review.js';
import { ScoresScreen } from './screens/scores.js';

/** A new screen is a file in `screens` and a line here. */
export const SCREENS = {
  game: GameScreen,
  help: HelpScreen,
  menu: MenuScreen,
  newGame: NewGameScreen,
  review: ReviewScreen,
  scores: ScoresScreen,
};

type Screens = typeof SCREENS;

/** A screen's name, with its props. */
export type Route = {
  [Name in keyof Screens]: { readonly screen: Name } & ComponentProps<Screens[Name]>;
}[keyof Screens];
