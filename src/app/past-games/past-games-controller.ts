import { InputError } from '../../core/engine/error.js';
import { endingOf } from '../../core/engine/record.js';
import { clamp } from '../../core/text/numbers.js';
import { FileError } from '../../storage/files.js';
import { pastGameFiles } from '../../storage/past-games.js';
import { type SaveState, saveStateOf } from '../../storage/save-index.js';
import { type Action, type Actions, action } from '../base/action.js';
import { commandLine } from '../base/command-line.js';
import { Controller } from '../base/controller.js';
import { directionOf, LEAPS } from '../base/steps.js';
import { NOT_LISTED } from '../saving/game-saver.js';
import { type GameScreens, leaveGameFor } from '../series/game-screens.js';
import type { GameSetup } from '../setup/setup.js';

type PastGamesAction = 'choose' | 'leap' | 'openGame' | 'reviewGame' | 'putGameAway';
type PastGame = GameSetup & { readonly savedAt: Date; readonly state: SaveState | 'open-now' };

/** The saved games. Each keeps its place while the page is open, and is read only when it is shown. */
export class PastGamesController extends Controller<PastGamesAction, GameScreens> {
  private readonly files =
    this.app.warnings.attempt(NOT_LISTED, () =>
      pastGameFiles(this.app.games.saves, this.app.scores.read()?.endTimes),
    ) ?? [];
  private readonly games = new Map<number, PastGame | undefined>();
  readonly count = this.files.length;
  /** A place in the list, from 0. Nobody comes here for the game that is open. */
  selected = Number(this.count > 1 && this.gameAt(0)?.state === 'open-now');

  /** Undefined if there is none, or it is damaged. */
  gameAt(place: number): PastGame | undefined {
    if (this.files[place] && !this.games.has(place)) this.games.set(place, this.read(this.files[place]));
    return this.games.get(place);
  }

  select(place: number): void {
    this.selected = Math.max(0, clamp(place, 0, this.count - 1));
    this.changed();
  }

  protected listActions(): Actions<PastGamesAction> {
    const { screens, selected } = this;
    const { series, games, practice } = this.app;
    const open = (game: PastGame): void =>
      game.state === 'open-now'
        ? screens.showGame()
        : leaveGameFor(screens, () => series.start(games.reloaded(game)));
    const putAway = (game: PastGame): void => {
      games.putAway(game);
      this.games.clear();
      this.dialogue.say('It is put away, until you go on with it.');
    };
    return {
      choose: action(
        (argument) => this.select(selected + directionOf(argument)),
        this.count < 2 && 'there is no other game',
      ),
      leap: action((key) => this.select(selected + LEAPS[key])),
      openGame: this.onGame(open, () => false),
      reviewGame: this.onGame(({ record }) => screens.open({ screen: 'review', record }), whyNoReview),
      putGameAway: this.onGame(putAway, (game) =>
        practice ? 'practice changes no saved game' : !isWaiting(game) && 'that game is not waiting',
      ),
    };
  }

  /** Acts on the selected game or, in plain mode, on the one whose number is typed. */
  private onGame(act: (game: PastGame) => void, whyNot: (game: PastGame) => string | false): Action {
    const actionAt = (place: number): Action => {
      const game = this.gameAt(place);
      const missing = this.files[place]
        ? `it cannot be opened; ${commandLine(['games'])} says why`
        : 'there is no such game';
      return action(() => game && act(game), game ? whyNot(game) : missing);
    };
    if (this.frontEnd.showsBoard) return actionAt(this.selected);
    return action((number) => {
      const chosen = actionAt(Number(number) - 1);
      if (chosen.whyNot) throw new InputError(chosen.whyNot);
      chosen.run('');
    });
  }

  private read(file: string): PastGame | undefined {
    const { games, series } = this.app;
    try {
      const save = games.saves.read(file);
      const isOpen = series.hasGame && save.record.id && save.record.id === series.game.record.id;
      return {
        ...games.setupOf(save),
        savedAt: new Date(save.savedAt),
        state: isOpen ? 'open-now' : saveStateOf(save),
      };
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      return undefined;
    }
  }
}

export function isWaiting({ state }: PastGame): boolean {
  return state === 'unfinished' || state === 'your-move' || state === 'friends-move';
}

/** Before the end a review is help, which only the open game can refuse or take note of. */
function whyNoReview({ record }: PastGame): string | false {
  if (record.moves.length === 0) return 'there are no moves to review';
  return !endingOf(record) && Boolean(record.strict || record.computer) && 'that game is not over yet';
}
