import { withoutBlanks } from '../app/base/without-blanks.js';
import {
  announcements,
  describeMove,
  describePlayOut,
  describeSureWinner,
  TRIAL,
} from '../app/game/messages.js';
import type { TrialController } from '../app/game/trial-controller.js';
import { describeGameHint } from '../app/reasons/hint-messages.js';
import type { GameController } from '../app/series/game-controller.js';
import type { Hint } from '../core/computer/hint.js';
import { burns } from '../core/engine/game.js';
import { sharedSteps } from '../core/engine/line-of-play.js';
import { endingOf, type GameRecord, positionAfter } from '../core/engine/record.js';
import type { Move } from '../core/engine/rules.js';
import { tellCountdown, tellMove, tellMoveAndPass, tellState, withShortNames } from './by-ear.js';
import type { TellingCommand } from './commands.js';
import { lookingCommands } from './looking.js';
import type { Narrator, PlainStyle, Voice } from './narrator.js';
import { WORDING } from './voices.js';

type PlayController = GameController | TrialController;

interface PlayWording {
  /** Whether a move waits for the computer's reply, so that the two are told as one. */
  readonly waitsForComputer: boolean;
  /** The moves that led to the game as it is, and how it stands. */
  moves(record: GameRecord, moves: readonly Move[]): string[];
  /** Follows "Type finish" or "Press Enter". */
  readonly toFinish: string;
}

const PLAY_WORDING: Record<Voice, PlayWording> = {
  written: {
    waitsForComputer: false,
    moves: (record, moves) => [
      ...moves.flatMap((move) => [describeMove(record, move), ...announcements(record, move.position)]),
      WORDING.written.state(record),
    ],
    toFinish: 'to play out the rest, or play on',
  },
  spoken: {
    waitsForComputer: true,
    moves: (record, moves) => {
      // The result tells of a burn, and of a game that is played out only the last turn is worth hearing.
      const last = moves.slice(-2).filter((move) => !burns(move));
      if (endingOf(record)) return [tellState(record), ...last.map((move) => tellMove(record, move))];
      const isQuiet = moves.every(({ events }) => events.length === 0);
      return [
        ...moves.flatMap((move) => tellMoveAndPass(record, move)),
        ...(isQuiet ? tellCountdown(positionAfter(record)) : []),
        tellState(record),
      ];
    },
    toFinish: 'to end it',
  },
};

/** Tells the moves, hints and ending of a game or a trial. */
export abstract class PlayNarrator<Of extends PlayController> implements Narrator {
  readonly commands: readonly TellingCommand[];
  private readonly wording: PlayWording;
  /** The game as it was when it was last spoken of. */
  private told: GameRecord;
  private toldHint: Hint | undefined;
  private readonly toldOfLead = new Set<string>();
  private owesOpening = false;

  constructor(
    protected readonly controller: Of,
    protected readonly style: PlainStyle,
  ) {
    this.wording = PLAY_WORDING[style.voice];
    this.told = controller.game.record;
    this.commands = lookingCommands(() => this.record, style.voice);
  }

  opening(): string[] {
    this.owesOpening = this.isWaitingForComputer && this.record.computer?.side !== 'both';
    if (this.owesOpening) return [];
    this.told = this.controller.game.record;
    this.toldOfLead.clear();
    return this.introduction();
  }

  news(): string[] {
    if (this.owesOpening) return this.opening();
    const { hint, position } = this.controller.controls;
    const newHint = hint && hint !== this.toldHint ? [describeGameHint(this.record, position, hint)] : [];
    this.toldHint = hint;
    return [...newHint, ...this.changes()];
  }

  state(): string {
    return WORDING[this.style.voice].state(this.record);
  }

  protected get record(): GameRecord {
    return this.controller.game.record;
  }

  protected abstract introduction(): string[];

  /** What follows each move, undo or resignation. */
  protected abstract afterChange(): string[];

  /** Who cannot be caught, said once, and how to finish the game if that is so. */
  protected offerToFinish(): string[] {
    const { game, controls } = this.controller;
    const { record, sureWinner } = game;
    const lead = describeSureWinner(this.style.voice === 'spoken' ? withShortNames(record) : record, game);
    const how = controls.enterFinishes ? 'Press Enter' : 'Type finish';
    const offer = sureWinner && `${how} ${this.wording.toFinish}.`;
    if (!lead || record.computer?.side === 'both') {
      this.toldOfLead.clear();
      return [];
    }
    // By ear the two take a turn each, since a turn must be short.
    const untold = withoutBlanks([
      !this.toldOfLead.has(lead) && lead,
      !this.toldOfLead.has('offer') && offer,
    ]);
    const told = this.style.voice === 'spoken' ? untold.slice(0, 1) : untold;
    for (const line of told) this.toldOfLead.add(line === offer ? 'offer' : line);
    return withoutBlanks([told.join(' ')]);
  }

  private get isWaitingForComputer(): boolean {
    return this.wording.waitsForComputer && this.controller.game.computerToMove !== undefined;
  }

  private changes(): string[] {
    const { told, record } = this;
    if ((record.moves === told.moves && record.resigned === told.resigned) || this.isWaitingForComputer)
      return [];
    this.told = record;
    const moves = record.moves.slice(sharedSteps(told, record));
    const { stoppedAt } = this.controller.game;
    return [
      ...this.wording.moves(record, moves),
      ...(stoppedAt ? [describePlayOut(stoppedAt)] : []),
      ...this.offerToFinish(),
      ...this.afterChange(),
    ];
  }
}

export class TrialNarrator extends PlayNarrator<TrialController> {
  protected introduction(): string[] {
    return [`${TRIAL} Type back to leave it.`, ...WORDING[this.style.voice].board(this.record), this.state()];
  }

  protected afterChange(): string[] {
    return this.controller.game.ending ? ['Type rematch to try it again, or back to leave the trial.'] : [];
  }
}
