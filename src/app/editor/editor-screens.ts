import type { HelpRoute, Screens } from '../base/screens.js';
import type { TrialRoute } from '../game/game-controls.js';
import type { BoardEditor } from './board-editor.js';
import type { BoardNameRoute } from './board-name-form.js';
import type { EditTarget } from './edit-target.js';

/** What the editor and its forms use. */
export interface EditorScreens
  extends Screens<
    | BoardNameRoute
    | HelpRoute
    | TrialRoute
    | { readonly screen: 'menu' }
    | { readonly screen: 'editor' | 'details'; readonly editor: BoardEditor },
    { readonly home: string; edit(target: EditTarget): BoardEditor }
  > {
  /** Asks about any unsaved changes first. */
  afterSaving(onLeave: () => void): void;
}
