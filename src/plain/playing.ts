import { describeGameHint } from '../app/play/hint-messages.js';
import type { Match } from '../app/play/match.js';
import * as say from '../app/play/messages.js';
import { describeSureWinner } from '../app/play/rival-messages.js';
import { hintFor } from '../core/computer/hint.js';
import { advise } from '../core/computer/levels.js';
import { SIDES } from '../core/engine/board.js';
import { InputError } from '../core/engine/error.js';
import { burns } from '../core/engine/game.js';
import { sideOf } from '../core/engine/players.js';
import { type Move, play, type Refusal } from '../core/engine/rules.js';
import type { Square } from '../core/engine/square.js';
import { quoted } from '../core/text/printable.js';
import type { Commands, Lines, Question } from './conversation.js';

/** Where a match is played: in the series or in a trial. */
export interface MatchPlace {
  readonly match: Match;
  /** Whether its ending goes on the high-score board. */
  readonly counts: boolean;
  /** Whether a move has just been made for a friend elsewhere, so that the side to move may be theirs. */
  readonly isCodeDue?: boolean;
  /** What is said after each move or resignation, besides the state of the game. */
  afterChange(): Lines;
}

/** Plays a match in lines of text. What follows it is up to its place. */
export class PlainMatch {
  /** Set while a move that burns waits for a yes. */
  question: Question | undefined;
  readonly commands: Commands = {
    hint: { help: 'a good move, and why', run: () => this.hint() },
    undo: { help: 'take back a move', run: () => this.undo() },
    redo: { help: 'play it again', run: () => this.afterMoves(this.match.redo(), say.NOTHING_TO_REDO) },
    finish: { help: 'play out the rest, once a side has enough points to win', run: () => this.finish() },
    resign: {
      help: 'give up, for that side; alone, for the side to move',
      takes: 'blue',
      isWordOptional: true,
      run: (word) => this.resign(word),
    },
  };
  /** The match whose players have been told that it can be played out. */
  private toldToFinish: Match | undefined;

  constructor(
    private readonly place: () => MatchPlace,
    private readonly interactive: boolean,
  ) {}

  play(to: Square): string[] {
    const move = play(this.match.position, to);
    if (!this.interactive || !move.legal || !burns(move)) return this.move(to);
    this.question = {
      answer: (line) => {
        this.question = undefined;
        return /^y(es)?$/i.test(line) ? this.move(to) : ['Not played.', this.state()];
      },
    };
    return [`${say.askAboutBurn(this.match.record, move)} Type yes or no.`];
  }

  computerMove(): string[] | undefined {
    const level = this.match.computerToMove;
    return level && this.move(advise(this.match.position, level).move);
  }

  state(): string {
    return say.describeState(this.match.record, this.match.position);
  }

  offerToFinish(): string[] {
    const { sureWinner, record } = this.match;
    const isNews = sureWinner && this.toldToFinish !== this.match && record.computer?.side !== 'both';
    this.toldToFinish = sureWinner && this.match;
    return isNews
      ? [`${describeSureWinner(record, sureWinner)} Type finish to play out the rest, or play on.`]
      : [];
  }

  private get match(): Match {
    return this.place().match;
  }

  private move(to: Square): string[] {
    return this.afterMoves([legalOrThrow(this.match.play(to), to)]);
  }

  private hint(): string[] {
    const { match } = this;
    if (!match.turn) throw new InputError('the game is over');
    if (!match.askForHelp()) return [say.STRICT];
    return [describeGameHint(match.record, match.position, hintFor(match.position))];
  }

  private undo(): string[] {
    return [say.describeUndo(this.match.undo(), this.place().counts), this.state()];
  }

  private finish(): string[] {
    if (!this.match.turn) throw new InputError('the game is over');
    if (!this.match.sureWinner) throw new InputError('either side can still win; play on, or resign');
    return this.afterMoves(this.match.finish(), say.CANNOT_FINISH);
  }

  private resign(word: string): string[] {
    const side = SIDES.find((each) => each === word) ?? (word ? sideOf(this.match.record, word) : undefined);
    if (word && !side) throw new InputError(`${quoted(word)} is not playing; type resign blue or resign red`);
    if (!side && this.interactive && this.match.turn && this.place().isCodeDue)
      throw new InputError('say who resigns: type resign blue or resign red');
    this.match.resign(side);
    return [this.state(), ...this.place().afterChange()];
  }

  private afterMoves(moves: readonly Move[], ifNone = ''): string[] {
    if (moves.length === 0) return [ifNone];
    const { record } = this.match;
    const told = moves.flatMap((move) => [
      say.describeMove(record, move),
      ...say.announcements(record, move.position),
    ]);
    return [...told, this.state(), ...this.offerToFinish(), ...this.place().afterChange()];
  }
}

/** Throws an `InputError` for a move that was refused. */
export function legalOrThrow(move: Move | Refusal, to: Square): Move {
  if (!move.legal) throw new InputError(`illegal move ${to}: ${move.message}`);
  return move;
}
