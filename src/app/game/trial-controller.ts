import { otherSide } from '../../core/engine/board.js';
import { DEFAULT_LEVEL } from '../../core/engine/levels.js';
import type { GameRecord } from '../../core/engine/record.js';
import { positionAfter } from '../../core/engine/record.js';
import { startOf } from '../../core/engine/start.js';
import { writeCode } from '../../core/notation/code.js';
import type { Actions } from '../base/action.js';
import { action } from '../base/action.js';
import type { CommonAction } from '../base/controller.js';
import type { TextToSend } from '../by-message/send-controller.js';
import type { ScreenStack } from '../screens/screen-stack.js';
import { LiveGame } from './live-game.js';
import type { MatchAction } from './match-controller.js';
import { MatchController } from './match-controller.js';
import { describePlayers } from './messages.js';
import type { MoveAction } from './move-controller.js';

export type TrialAction = 'opponent' | 'rematch';

/** A game from where another stands. It is neither saved nor counted, and changes nothing in the other. */
export class TrialController extends MatchController<TrialAction> {
  private readonly start: GameRecord;
  private current: LiveGame;

  /** The person takes the side to move, against the computer unless `withFriend`. */
  constructor(
    screens: ScreenStack,
    { from, withFriend }: { readonly from: GameRecord; readonly withFriend?: boolean },
  ) {
    super(screens);
    const { title, seed, blue, red, moves } = from;
    const computer = {
      level: from.computer?.level ?? DEFAULT_LEVEL,
      side: otherSide(positionAfter(from).turn ?? 'blue'),
    };
    this.start = { ...startOf(from), title, seed, blue, red, moves, computer };
    this.current = this.matchFrom(withFriend ? { ...this.start, computer: undefined } : this.start);
  }

  get match(): LiveGame {
    return this.current;
  }

  protected get stepsAfterGame(): (TrialAction | MatchAction | CommonAction)[] {
    return ['back', 'rematch', 'review'];
  }

  protected sendCode(): TextToSend {
    return { kind: 'code', text: writeCode(this.record) };
  }

  protected gameActions(): Actions<MoveAction | MatchAction | TrialAction> {
    const { record, start } = this;
    return {
      ...this.matchActions(),
      opponent: action(() => this.changeOpponent(), this.frontEnd.isInteractive && this.whenOver),
      rematch: action(() =>
        this.screens.replace({ screen: 'trial', from: start, withFriend: !record.computer }),
      ),
    };
  }

  /** In place of this one, so that one step back always leads to the game. */
  protected override openTrial(from: GameRecord): void {
    this.screens.replace({ screen: 'trial', from });
  }

  private changeOpponent(): void {
    const { record } = this;
    this.current = this.matchFrom({ ...record, computer: record.computer ? undefined : this.start.computer });
    this.say(`${describePlayers(this.record)}.`);
  }

  private matchFrom(record: GameRecord): LiveGame {
    const match = new LiveGame(record, this.app.now);
    match.watch(() => this.changed());
    return match;
  }
}
