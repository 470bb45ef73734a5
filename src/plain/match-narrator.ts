import type { MatchController } from '../app/game/match-controller.js';
import {
  announcements,
  describeMove,
  describeState,
  describeSureWinner,
  TRIAL,
} from '../app/game/messages.js';
import type { TrialController } from '../app/game/trial-controller.js';
import { describeGameHint } from '../app/reasons/hint-messages.js';
import type { Hint } from '../core/computer/hint.js';
import { burns } from '../core/engine/game.js';
import type { GameRecord } from '../core/engine/record.js';
import { tellCountdown, tellMove, tellMoveAndPass, tellPieces, tellState, withShortNames } from './by-ear.js';
import type { TellingCommand } from './commands.js';
import { lookingCommands, showBoard } from './looking.js';
import type { Narrator, PlainStyle } from './narrator.js';

/** Tells the moves, hints and ending of a match. */
export abstract class MatchNarrator<Of extends MatchController> implements Narrator {
  readonly commands: readonly TellingCommand[];
  /** The game as it was when it was last spoken of. */
  private told: GameRecord;
  private toldHint: Hint | undefined;
  private toldToFinish = false;
  private owesOpening = false;

  constructor(
    protected readonly controller: Of,
    protected readonly style: PlainStyle,
  ) {
    this.told = controller.record;
    this.commands = lookingCommands(() => this.record, style.byEar);
  }

  opening(): string[] {
    // By ear it waits for the computer's move, so that it tells where the pieces are and ends with what to type.
    this.owesOpening =
      this.style.byEar &&
      Boolean(this.controller.match.computerToMove) &&
      this.record.computer?.side !== 'both';
    if (this.owesOpening) return [];
    this.told = this.controller.record;
    this.toldToFinish = false;
    return this.introduction();
  }

  news(): string[] {
    if (this.owesOpening) return this.opening();
    const { hint, players, position } = this.controller;
    const newHint = hint && hint !== this.toldHint ? [describeGameHint(players, position, hint)] : [];
    this.toldHint = hint;
    return [...newHint, ...this.changes()];
  }

  state(): string {
    return this.style.byEar ? tellState(this.record) : describeState(this.record, this.controller.position);
  }

  /** With the names that the players are shown by. */
  protected get record(): GameRecord {
    return { ...this.controller.record, ...this.controller.players };
  }

  protected abstract introduction(): string[];

  /** What follows each move, undo or resignation. */
  protected abstract afterChange(): string[];

  protected offerToFinish(): string[] {
    const { sureWinner, record } = this.controller.match;
    const isNews = sureWinner && !this.toldToFinish && record.computer?.side !== 'both';
    this.toldToFinish = sureWinner !== undefined;
    const offer = this.style.byEar ? 'Type finish.' : 'Type finish to play out the rest, or play on.';
    const players = this.style.byEar ? withShortNames(this.record) : this.record;
    return isNews ? [`${describeSureWinner(players, sureWinner)} ${offer}`] : [];
  }

  private changes(): string[] {
    const { told, record, style } = this;
    const { match } = this.controller;
    if (record.moves === told.moves && record.resigned === told.resigned) return [];
    // By ear a move waits for the computer's reply, so that the two are heard as one.
    if (style.byEar && match.computerToMove) return [];
    this.told = record;
    const moves = record.moves.slice(told.moves.length);
    const after = [...this.offerToFinish(), ...this.afterChange()];
    if (!style.byEar) {
      const lines = moves.flatMap((move) => [
        describeMove(record, move),
        ...announcements(record, move.position),
      ]);
      return [...lines, this.state(), ...after];
    }
    if (match.ending) {
      // The result tells of a burn, and of a game that is played out only the last turn is worth hearing.
      const last = moves.slice(-2).filter((move) => !burns(move));
      return [this.state(), ...last.map((move) => tellMove(record, move)), ...after];
    }
    const isQuiet = moves.every(({ events }) => events.length === 0);
    return [
      ...moves.flatMap((move) => tellMoveAndPass(record, move)),
      ...(isQuiet ? tellCountdown(match.position) : []),
      this.state(),
      ...after,
    ];
  }
}

export class TrialNarrator extends MatchNarrator<TrialController> {
  readonly sharesCommands = true;

  protected introduction(): string[] {
    const { record } = this;
    const board = this.style.byEar ? [tellPieces(record, this.controller.position)] : showBoard(record);
    return [`${TRIAL} Type back to leave it.`, ...board, this.state()];
  }

  protected afterChange(): string[] {
    return this.controller.match.ending ? ['Type rematch to try it again, or back to leave the trial.'] : [];
  }
}
