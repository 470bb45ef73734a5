import type { GameStore } from '../../app/saving/game-store.js';
import { App } from '../../app/screens/app.js';
import { openedWith } from '../../app/series/game-choices.js';
import { fromStart, type GameSetup, generatedSetup, namedSetup, withChanges } from '../../app/setup/setup.js';
import { SIDES } from '../../core/engine/board.js';
import { InputError } from '../../core/engine/error.js';
import type { Level } from '../../core/engine/levels.js';
import { levelOf, SIDE_NAMES } from '../../core/engine/players.js';
import { type Computer, computerFrom } from '../../core/engine/record.js';
import { DEFAULT_STALL_LIMIT, type HeadStart } from '../../core/engine/start.js';
import { quoted } from '../../core/text/printable.js';
import { dataFolder } from '../../storage/data-folder.js';
import { STANDARD_INPUT } from '../../storage/files.js';
import { OutputFile } from '../../storage/game-files.js';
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
  readonly resume?: string | true;
  readonly save?: string;
  readonly force?: boolean;
  readonly practice?: boolean;
}

export async function play(options: PlayOptions): Promise<void> {
  const app = new App(dataFolder(), options.practice);
  const setup = options.resume ? resumedSetup(options.resume, app) : chosenSetup(options, app.games);
  if (options.board === STANDARD_INPUT) takeKeyboard();
  const outputFile =
    options.save === undefined
      ? undefined
      : new OutputFile(options.save, setup.record.id, options.force === true);
  app.series.usualStallLimit = options.stallLimit ?? DEFAULT_STALL_LIMIT;
  app.series.start(setup, outputFile);
  await present(app, options, { screen: 'game' });
}

function resumedSetup(which: string | true, { games, warnings }: App): GameSetup {
  const save = which === true ? games.saves.lastUnfinished() : games.saves.current(which);
  if (save) return games.setupOf(save);
  warnings.all.forEach(warn);
  throw new InputError(
    which === true ? 'there is no unfinished game to resume' : `no saved game has the id ${quoted(which)}`,
  );
}

function chosenSetup(options: PlayOptions, games: GameStore): GameSetup {
  const named =
    options.board === undefined ? generatedSetup(options.size, options.seed) : namedSetup(options.board);
  const chosen = options.fromStart ? fromStart(named) : named;
  const computer = computerFrom(
    options.computer ?? chosen.record.computer?.level,
    options.computerSide ?? chosen.record.computer?.side,
  );
  const setup = openedWith(chosen, { blue: options.blue, red: options.red, computer }, games);
  const { record } = setup;
  const { stallLimit = record.stallLimit, headStart = record.headStart, strict = record.strict } = options;
  const newRule = options.headStart ? '--head-start' : options.stallLimit !== undefined && '--stall-limit';
  if (newRule && record.moves.length > 0) {
    throw new InputError(`${newRule} cannot be used with a game that already has moves`);
  }
  const taken = SIDES.find((side) => options[side] !== undefined && levelOf(record, side));
  if (taken) throw new InputError(`--${taken} cannot be used while the computer plays ${SIDE_NAMES[taken]}`);
  // Moves to redo were played by the old rules.
  const undone = newRule ? [] : record.undone;
  return withChanges(setup, { stallLimit, headStart, strict, undone });
}
