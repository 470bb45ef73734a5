import { describeThreats } from '../../../app/game/messages.js';
import type { MoveController } from '../../../app/game/move-controller.js';
import { otherSide } from '../../../core/engine/board.js';
import { starsOf } from '../../../core/engine/game.js';
import type { SquareEvents } from '../../board/board.js';
import type { Scene } from '../../board/scene.js';
import { choosingScene, stillScene } from '../../board/scene.js';
import { useGoTo } from '../../board/use-go-to.js';
import { useTheme } from '../../contexts.js';
import type { Keys } from '../../keymap.js';
import type { Message, Messages } from '../../messages.js';
import { previewOf } from './move-messages.js';

interface MoveBoard {
  readonly scene: Scene;
  readonly events: SquareEvents;
  readonly keys: Keys;
  readonly takesText: boolean;
  /** What the move under the cursor would do and leave in danger, or the square's name that is being typed. */
  readonly prompts: Messages;
}

/** What a board needs while a person picks a move on it, by keys or by the mouse. */
export function useMoveBoard(controller: MoveController, turnMessage?: Message): MoveBoard {
  const { glyphs } = useTheme();
  const { players, position, record, cursor, choices, threats, question } = controller;
  const { prompt, keys } = useGoTo(controller.actions, position.grid.length, cursor);
  const still = stillScene(position, record.moves.at(-1));
  const looking = cursor ? { ...still, cursor, focus: cursor } : still;
  return {
    scene: {
      ...(cursor && choices.length > 0 ? choosingScene(still, choices, cursor) : looking),
      threatened: threats?.flatMap(starsOf),
    },
    events: {
      onHover: (square) => controller.moveCursor(square),
      onClick: (square) => controller.pick(square),
    },
    keys,
    takesText: prompt !== undefined,
    prompts: question
      ? []
      : [
          prompt ?? previewOf(controller, glyphs, turnMessage),
          threats &&
            position.turn && {
              text: describeThreats(players, otherSide(position.turn), threats),
              tone: 'notice',
              priority: 'high',
            },
        ],
  };
}
