import { BUILT_IN_BOARDS, BUILT_IN_NAMES } from '../boards/built-in.js';
import { parseSeed } from '../boards/seed.js';
import { MAX_SIZE, MIN_SIZE, SIDES, type Side } from '../engine/board.js';
import { levelOf, SIDE_NAMES } from '../match/seats.js';
import { builtInSetup, generatedSetup, type Setup, withChanges } from '../match/setup.js';
import { COMPUTER_SIDES, type Computer, type GameRecord, LEVELS } from '../notation/record.js';
import { checkTwoPlayers, parseName } from '../scores/names.js';

export interface TextField {
  readonly label: string;
  readonly hint: string;
  text: string;
}

export interface ChoiceField<T = unknown> {
  readonly label: string;
  readonly options: readonly T[];
  index: number;
}

export type Field = TextField | ChoiceField;

const RANDOM = 'random';
const FRIEND = 'a friend';
const SIZES = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, index) => MIN_SIZE + index);

const choice = <T>(label: string, options: readonly T[], value: T): ChoiceField<T> => ({
  label,
  options,
  index: options.indexOf(value),
});
const chosen = <T>({ options, index }: ChoiceField<T>): T => options[index];

/** The choices for a new game, which start as those of the last one. */
export class NewGameForm {
  private readonly board = choice('Board', [RANDOM, ...BUILT_IN_NAMES], RANDOM);
  private readonly size: ChoiceField<number>;
  private readonly seed: TextField = { label: 'Seed', hint: 'any', text: '' };
  private readonly opponent: ChoiceField<Computer['level'] | typeof FRIEND>;
  private readonly computerSide: ChoiceField<Computer['side']>;
  private readonly names: Record<Side, TextField>;

  constructor(private readonly last: GameRecord) {
    const name = (side: Side): TextField => ({
      label: SIDE_NAMES[side],
      hint: 'name (optional)',
      text: last[side] ?? '',
    });
    this.size = choice('Size', SIZES, last.board.grid.length);
    this.opponent = choice('Opponent', [FRIEND, ...LEVELS], last.computer?.level ?? FRIEND);
    this.computerSide = choice('Computer', COMPUTER_SIDES, last.computer?.side ?? 'red');
    this.names = { blue: name('blue'), red: name('red') };
  }

  /** Only those that mean something, given the other choices. */
  get fields(): Field[] {
    return [
      this.board,
      ...(chosen(this.board) === RANDOM ? [this.size, this.seed] : []),
      this.opponent,
      ...(this.computer ? [this.computerSide] : []),
      ...this.peopleSides.map((side) => this.names[side]),
    ];
  }

  get boardDescription(): string {
    return (
      BUILT_IN_BOARDS.find(({ name }) => name === chosen(this.board))?.about ??
      'A fresh board, tested for fairness.'
    );
  }

  /** Throws an `InputError` for a name or seed that will not do. */
  setup(): Setup {
    const filled = (field: TextField, parse: (text: string) => string): string | undefined =>
      field.text.trim() === '' ? undefined : parse(field.text);
    const [blue, red] = SIDES.map((side) =>
      this.peopleSides.includes(side) ? filled(this.names[side], parseName) : undefined,
    );
    checkTwoPlayers(blue, red);
    const setup =
      builtInSetup(chosen(this.board)) ?? generatedSetup(chosen(this.size), filled(this.seed, parseSeed));
    return withChanges(setup, { blue, red, computer: this.computer, stallLimit: this.last.stallLimit });
  }

  private get computer(): Computer | undefined {
    const level = chosen(this.opponent);
    return level === FRIEND ? undefined : { level, side: chosen(this.computerSide) };
  }

  private get peopleSides(): Side[] {
    return SIDES.filter((side) => !levelOf({ computer: this.computer }, side));
  }
}
