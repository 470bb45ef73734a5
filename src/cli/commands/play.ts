import { App } from '../../app/app.js';
import type { GameStore } from '../../app/play/game-store.js';
import {
  fileSetup,
  fromStart,
  generatedSetup,
  namedSetup,
  type Setup,
  withChanges,
  withPlayers,
} from '../../app/play/setup.js';
import { SIDES } from '../../core/engine/board.js';
import { InputError } from '../../core/engine/error.js';
import type { Level } from '../../core/engine/levels.js';
import { levelOf, SIDE_NAMES } from '../../core/engine/players.js';
import { type Computer, computerFrom } from '../../core/engine/record.js';
import type { HeadStart } from '../../core/engine/start.js';
import { PlainSession } from '../../plain/session.js';
import { dataFolder } from '../../storage/data-folder.js';
import { STANDARD_INPUT } from '../../storage/files.js';
import { OutputFile } from '../../storage/game-files.js';
import { gameToResume } from '../../storage/saved-games.js';
import type { DisplayOptions } from '../display.js';
import { present } from '../front-ends.js';
import { warn } from '../output.js';
import { takeKeyboard } from '../reopen-terminal.js';

interface PlayOptions extends DisplayOptions {
  readonly size?: number;
  readonly seed?: string;
  readonly board?: string;
  readonly fromStart?: boolean;
  readonly blue?: string;
  readonly red?: string;
  readonly computer?: Level;
  readonly computerSide?: Computer['side'];
  readonly stallLimit?: number;
  readonly headStart?: HeadStart;
  readonly strict?: boolean;
  readonly resume?: boolean;
  readonly save?: string;
  readonly force?: boolean;
  readonly practice?: boolean;
}

export async function play(options: PlayOptions): Promise<void> {
  const app = new App(dataFolder(), options.practice === true, Date.now);
  const setup = options.resume ? resumedSetup(app.home) : chosenSetup(options, app.games);
  if (options.board === STANDARD_INPUT) takeKeyboard();
  const outputFile =
    options.save === undefined
      ? undefined
      : new OutputFile(options.save, setup.record.id, options.force === true);
  app.series.start(setup, outputFile);
  await present(app, options, { screen: 'game' }, (plain) => new PlainSession(app, plain));
}

function resumedSetup(home: string): Setup {
  const game = gameToResume(home, warn);
  if (!game) throw new InputError('there is no unfinished game to resume');
  return fileSetup(game, true);
}

function chosenSetup(options: PlayOptions, games: GameStore): Setup {
  const chosen =
    options.board === undefined ? generatedSetup(options.size, options.seed) : namedSetup(options.board);
  const setup = options.fromStart ? fromStart(chosen) : games.joinedToSave(chosen);
  const { record } = setup;
  const { stallLimit = record.stallLimit, headStart = record.headStart, strict = record.strict } = options;
  const newRule = options.headStart ? '--head-start' : options.stallLimit !== undefined && '--stall-limit';
  if (newRule && record.moves.length > 0) {
    throw new InputError(`${newRule} cannot be used with a game that already has moves`);
  }
  const computer = computerFrom(
    options.computer ?? record.computer?.level,
    options.computerSide ?? record.computer?.side,
  );
  const taken = SIDES.find((side) => options[side] !== undefined && levelOf({ computer }, side));
  if (taken) throw new InputError(`--${taken} cannot be used while the computer plays ${SIDE_NAMES[taken]}`);
  const players = { blue: options.blue ?? record.blue, red: options.red ?? record.red, computer };
  // Moves to redo were played by the old rules.
  const undone = newRule ? [] : record.undone;
  return withChanges(withPlayers(setup, players), { stallLimit, headStart, strict, undone });
}
