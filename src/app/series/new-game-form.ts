import { isDeepStrictEqual } from 'node:util';
import { chooseSeed } from '../../core/boards/seed.js';
import { type BySide, SIDES, type Side } from '../../core/engine/board.js';
import { InputError } from '../../core/engine/error.js';
import { LEVELS, type Level } from '../../core/engine/levels.js';
import { type Players, peopleIn, playersOf, SIDE_NAMES } from '../../core/engine/players.js';
import { COMPUTER_SIDES, type Computer, type GameRecord, type Rules } from '../../core/engine/record.js';
import { MAX_HEAD_START } from '../../core/engine/start.js';
import { choiceField, type Field, Form, sizeField } from '../base/form.js';
import { LEVEL_STYLES } from '../progress/messages.js';
import { type NamedBoard, namedBoards } from '../setup/named-boards.js';
import { boardSetup, type GameChoices, setupFrom } from './game-choices.js';
import type { GameScreens } from './game-screens.js';

// These two share a list with the boards' names. Each has a space, so it cannot be mistaken for one.
const FRESH = 'a fresh one';
const CODE = 'a code';
const ABOUT: Partial<Record<string, string>> = {
  [FRESH]: 'A fresh board, even for people. Or paste a code from a friend.',
  [CODE]: 'A board or a game from a friend, with its own rules.',
};
const POINTS = Array.from({ length: MAX_HEAD_START }, (_, index) => index + 1);
const USUAL_HEAD_START = 10;

interface TypedPlayers extends BySide<string> {
  readonly level?: Level;
  readonly side: Computer['side'];
}

interface Choices {
  readonly board: string;
  readonly size: number;
  readonly seed: string;
  readonly code: string;
  readonly players: TypedPlayers;
  /** A friend's game has its own players, so the usual ones are not carried into it. */
  readonly playersOfCode: TypedPlayers;
  readonly favoured?: Side;
  readonly points: number;
  readonly strict?: boolean;
}

/** The choices for a new game, which start as the usual ones. */
export class NewGameForm extends Form<Choices, GameScreens> {
  private readonly named = namedBoards(this.app.home);
  private readonly last = this.app.series.game.record;
  /** Chosen now, so that the fresh board that is shown is the one that is played. */
  private readonly freshSeed = chooseSeed();
  /** Kept, since making a board takes longer than a frame. */
  private shown: { readonly choice: GameChoices['board']; record?: GameRecord } | undefined;

  constructor(screens: GameScreens) {
    const { series } = screens.app;
    const usual = series.usualChoices();
    super(screens, {
      board: FRESH,
      size: usual.size,
      seed: '',
      code: '',
      players: typedPlayers(usual),
      playersOfCode: typedPlayers({}),
      ...ruleChoices(series.likeThisGame.record, USUAL_HEAD_START),
    });
  }

  /** The board that would be played. Undefined for a bad choice, which is explained when it is submitted. */
  get board(): GameRecord | undefined {
    const choice = this.chosenBoard;
    if (!isDeepStrictEqual(choice, this.shown?.choice)) {
      this.shown = { choice };
      try {
        this.shown.record = this.boardNamed(this.values.board)?.record ?? boardSetup(choice).record;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
    return this.shown?.record;
  }

  protected listFields(): (Field | false | undefined)[] {
    const { board, size, seed, code } = this.values;
    const boards = [FRESH, ...this.named.map(({ name }) => name), CODE];
    return [
      {
        ...choiceField('Board', boards, board, (chosen) => this.chooseBoard(chosen)),
        help: this.boardNamed(board)?.about ?? ABOUT[board],
      },
      board === FRESH && sizeField(size, (chosen) => this.set({ size: chosen })),
      board === FRESH && {
        label: 'Board name',
        hint: 'any',
        text: seed,
        type: (text) => this.set({ seed: text }),
        help: 'The same word or number gives the same board.',
      },
      board === CODE && {
        label: 'Code',
        hint: 'paste it',
        text: code,
        type: (text) => this.set({ code: text }),
        help: 'You can paste the whole message.',
      },
      ...this.playerFields(),
      ...(board === CODE ? [] : this.ruleFields()),
    ];
  }

  fillCode(code: string): void {
    this.set({ board: CODE, code });
  }

  protected submit(): void {
    const { app, players } = this;
    const { board, size, favoured, points, strict } = this.values;
    const setup = setupFrom(
      {
        board: this.chosenBoard,
        names: players,
        remembered: SIDES.filter((side) => players[side] === app.series.usualChoices()[side]),
        computer: computerOf(players),
        headStart: favoured && { side: favoured, points },
        strict,
        stallLimit: this.boardNamed(board)?.record?.stallLimit ?? app.series.usualStallLimit,
      },
      app.games,
    );
    if (board !== CODE) app.progress.add({ type: 'form', ...playersOf(setup.record), size });
    app.knownPlayers.stopFillingIn();
    app.series.start(setup);
    this.screens.showGame();
  }

  private get chosenBoard(): GameChoices['board'] {
    const { board, size, seed, code } = this.values;
    const listed = this.boardNamed(board);
    if (listed) return { kind: 'listed', name: listed.name, file: listed.file };
    return board === CODE
      ? { kind: 'code', text: code }
      : { kind: 'generated', size, seed: seed.trim() || this.freshSeed };
  }

  private get players(): TypedPlayers {
    return this.values.board === CODE ? this.values.playersOfCode : this.values.players;
  }

  private boardNamed(wanted: string): NamedBoard | undefined {
    return this.named.find(({ name }) => name === wanted);
  }

  /** A board of one's own fills in its rules, and choosing another board restores the last game's. */
  private chooseBoard(board: string): void {
    const rules = this.boardNamed(board)?.record ?? (this.boardNamed(this.values.board)?.record && this.last);
    this.set({ board, ...(rules && ruleChoices(rules, this.values.points)) });
  }

  private playerFields(): (Field | undefined)[] {
    const { players } = this;
    const { level, side } = players;
    const set = (changes: Partial<TypedPlayers>): void =>
      this.set({ [this.values.board === CODE ? 'playersOfCode' : 'players']: { ...players, ...changes } });
    const describe = (each?: Level): string => (each ? `Level ${each}` : 'a friend');
    return [
      {
        ...choiceField(
          'Opponent',
          [undefined, ...LEVELS],
          level,
          (chosen) => set({ level: chosen }),
          describe,
        ),
        help: level ? LEVEL_STYLES[level] : 'A friend, or the computer at one of eight levels.',
      },
      level && {
        ...choiceField('Computer', COMPUTER_SIDES, side, (chosen) => set({ side: chosen })),
        help: 'The side that the computer plays. Blue moves first.',
      },
      ...peopleIn({ computer: computerOf(players) }).map((each) => ({
        label: SIDE_NAMES[each],
        hint: 'name (optional)',
        text: players[each],
        type: (text: string) => set({ [each]: text }),
        help: 'The name for the high-score board.',
      })),
    ];
  }

  private ruleFields(): (Field | undefined)[] {
    const { favoured, points, strict } = this.values;
    const forWhom = (side?: Side): string => (side ? `for ${SIDE_NAMES[side]}` : 'none');
    const yesOrNo = (isStrict?: boolean): string => (isStrict ? 'yes' : 'no');
    return [
      {
        ...choiceField(
          'Head start',
          [undefined, ...SIDES],
          favoured,
          (side) => this.set({ favoured: side }),
          forWhom,
        ),
        help: 'Points for the weaker player to start with.',
      },
      favoured && {
        ...choiceField('Points', POINTS, points, (chosen) => this.set({ points: chosen })),
        help: 'They do not go on the high-score board.',
      },
      {
        ...choiceField(
          'Strict',
          [undefined, true],
          strict,
          (chosen) => this.set({ strict: chosen }),
          yesOrNo,
        ),
        help: 'A strict game has no hints and no undo.',
      },
    ];
  }
}

function typedPlayers({ blue = '', red = '', computer }: Players): TypedPlayers {
  return { side: 'red', ...computer, blue, red };
}

function computerOf({ level, side }: TypedPlayers): Computer | undefined {
  return level && { level, side };
}

function ruleChoices(
  { headStart, strict }: Rules,
  points: number,
): Pick<Choices, 'favoured' | 'points' | 'strict'> {
  return { favoured: headStart?.side, points: headStart?.points ?? points, strict };
}
