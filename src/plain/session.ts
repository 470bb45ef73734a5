import { advise } from '../computer/levels.js';
import { SIDES } from '../engine/board.js';
import { InputError } from '../engine/error.js';
import type { Move } from '../engine/rules.js';
import { isSquare } from '../engine/square.js';
import type { Arcade } from '../match/arcade.js';
import { personOn, sideOf } from '../match/seats.js';
import type { Sitting } from '../match/sitting.js';
import { table } from '../text/columns.js';
import { grouped } from '../text/numbers.js';
import { quoted } from '../text/printable.js';
import { scoreTable } from '../words/scores.js';
import * as say from '../words/sentences.js';
import { commandLine } from '../words/shell.js';
import { drawPosition, heading, listMoves, listPieces, listSquares } from './reports.js';
import { reviewReport } from './review-report.js';

export interface PlainOptions {
  /** A person is asked again after a mistake; a script is stopped. */
  readonly interactive: boolean;
  readonly ascii: boolean;
  readonly print: (line: string) => void;
  readonly warn: (warning: string) => void;
}

/** The game in lines of text: one square or command in, sentences out. */
export class PlainSession {
  private readonly warned = new Set<string>();
  private readonly commands: Record<string, readonly [help: string, run: () => Iterable<string>]> = {
    moves: ['the legal moves, with what each gains', () => listMoves(this.sitting.match.position)],
    stars: ['the stars, by square', () => [listSquares(this.sitting.match.position, 'star')]],
    mines: ['the mines, by square', () => [listSquares(this.sitting.match.position, 'mine')]],
    walls: ['the walls, by square', () => [listSquares(this.sitting.match.position, 'wall')]],
    board: ['the board as a grid, and where the pieces are', () => this.board()],
    score: [
      'the scores and the points left',
      () => [this.state(), say.sentence(say.describeStarsLeft(this.sitting.match.position.grid))],
    ],
    scores: ['the high-score board', () => this.highScores()],
    hint: ['the best move', () => [say.describeAdvice(advise(this.sitting.match.position, 'hard'))]],
    undo: ['take back a move', () => this.undo()],
    redo: ['play it again', () => this.redo()],
    review: [
      'each move so far against the best one',
      () => reviewReport(this.sitting.match.record, this.options.ascii),
    ],
    rematch: ['this board again, with sides swapped', () => this.restart(() => this.sitting.rematch())],
    new: ['a new board of this size', () => this.restart(() => this.sitting.newBoard())],
    rules: ['the rules', () => say.rules(this.sitting.match.record.stallLimit)],
    help: ['this list', () => this.help()],
  };

  constructor(
    private readonly arcade: Arcade,
    private sitting: Sitting,
    private readonly options: PlainOptions,
  ) {}

  /** Plays until `quit` or the end of the input. */
  async run(openInput: () => AsyncIterable<string>): Promise<void> {
    const waiting = this.sitting.match.record.id ? undefined : this.arcade.waitingGame();
    if (waiting)
      this.print([`${say.describeWaiting(waiting.record)} Go on with it: ${commandLine(['--resume'])}`]);
    this.print(this.opening());
    await this.letComputerMove();
    if (this.sitting.match.record.computer?.side === 'both') return;
    for await (const line of openInput()) {
      const word = line.trim().toLowerCase();
      if (['quit', 'q', 'exit'].includes(word)) return;
      try {
        if (word !== '') this.print(this.obey(word));
      } catch (error) {
        if (!this.options.interactive || !(error instanceof InputError)) throw error;
        this.print([say.sentence(error.message), this.state()]);
      }
      await this.letComputerMove();
    }
  }

  /** Reports each new warning once. */
  reportWarnings(): void {
    for (const warning of this.arcade.warnings.all) {
      if (!this.warned.has(warning)) this.options.warn(warning);
      this.warned.add(warning);
    }
  }

  private obey(word: string): Iterable<string> {
    if (isSquare(word)) return this.play(word);
    const name = word === '?' ? 'help' : word;
    if (Object.hasOwn(this.commands, name)) return this.commands[name][1]();
    throw new InputError(`unknown square or command ${quoted(word)}; help lists the commands`);
  }

  private async letComputerMove(): Promise<void> {
    const { match } = this.sitting;
    for (let level = match.computerToMove; level; level = match.computerToMove) {
      this.print(this.play(advise(match.position, level).move));
      // Gives a closed pipe the chance to be noticed.
      await new Promise(setImmediate);
    }
  }

  private play(to: string): string[] {
    const move = this.sitting.match.play(to);
    if (!move.legal) throw new InputError(`illegal move ${to}: ${move.message}`);
    return this.afterMoves([move]);
  }

  private undo(): string[] {
    return [say.describeUndo(this.sitting.match.undo()), this.state()];
  }

  private redo(): string[] {
    const moves = this.sitting.match.redo();
    return moves.length > 0 ? this.afterMoves(moves) : [say.NOTHING_TO_REDO];
  }

  private afterMoves(moves: readonly Move[]): string[] {
    const { record, position } = this.sitting.match;
    const told = moves.flatMap((move) => [
      say.describeMove(record, move),
      ...say.announcements(record, move.position),
    ]);
    return [...told, this.state(), ...(position.result ? this.ending() : [])];
  }

  private ending(): string[] {
    const { arcade } = this;
    const { record } = this.sitting.match;
    const isListed = this.sitting.counts && SIDES.some((side) => personOn(record, side));
    const standings = isListed ? arcade.standings() : undefined;
    const ranks = (standings ?? [])
      .filter(({ name }) => sideOf(record, name))
      .map(
        ({ name, rank, score }) =>
          `${name} is number ${rank} on the high-score board, with ${grouped(score)}.`,
      );
    const offers = this.options.interactive && record.computer?.side !== 'both';
    return [
      ...(arcade.scorekeeper.wasRepeat ? [say.FIRST_RESULT_STANDS] : []),
      ...ranks,
      ...(offers ? ['Type rematch, new, review, undo or quit.'] : []),
    ];
  }

  private highScores(): string[] {
    const standings = this.arcade.standings();
    return standings ? scoreTable(standings) : [];
  }

  private restart(start: () => Sitting): string[] {
    this.sitting = start();
    return this.opening();
  }

  private opening(): string[] {
    const { record, position } = this.sitting.match;
    return [
      `Star Duel, ${heading(record)}`,
      say.GOAL,
      ...(this.arcade.bonusIsOn ? [say.BONUS_IS_ON] : []),
      ...this.board(),
      'Type a square, such as c3, to move there. Type help for the commands.',
      ...say.announcements(record, position),
      this.state(),
    ];
  }

  private board(): string[] {
    const { record, position } = this.sitting.match;
    return [...drawPosition(position), listPieces(record, position)];
  }

  private state(): string {
    return say.describeState(this.sitting.match.record, this.sitting.match.position);
  }

  private help(): string[] {
    const rows = Object.entries(this.commands).map(([name, [help]]) => [name, help]);
    return [
      ...table([['c3', 'move to that square'], ...rows, ['quit', 'leave the game']], ['left', 'left']),
      'In the grid, B and R are the pieces, # is a wall, 1 to 5 are stars and -5 to -20 are mines.',
    ];
  }

  private print(lines: Iterable<string>): void {
    for (const line of lines) this.options.print(line);
    this.reportWarnings();
  }
}
