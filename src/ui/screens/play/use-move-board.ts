import type { Action } from '../../../app/base/action.js';
import type { Controller } from '../../../app/base/controller.js';
import { describeThreats } from '../../../app/game/messages.js';
import type { MovePicker } from '../../../app/game/move-picker.js';
import { otherSide } from '../../../core/engine/board.js';
import { starsOf } from '../../../core/engine/game.js';
import type { SquareEvents } from '../../board/board.js';
import { choosingScene, type Scene, stillScene } from '../../board/scene.js';
import { useGoTo } from '../../board/use-go-to.js';
import { useTheme } from '../../contexts.js';
import type { Keys } from '../../keymap.js';
import type { Message, Messages } from '../../messages.js';
import { previewOf } from './move-messages.js';

interface MoveBoardProps {
  readonly scene: Scene;
  readonly events: SquareEvents;
  readonly keys: Keys;
  readonly takesText: boolean;
  /** What the move under the cursor would do and leave in danger, or the square's name that is being typed. */
  readonly prompts: Messages;
}

interface MoveSource {
  readonly picker: MovePicker;
  readonly click: Action;
}

/** What a board needs while a person picks a move on it, by keys or by the mouse. */
export function useMoveBoard(
  controller: Controller,
  { picker, click }: MoveSource,
  turnMessage?: Message,
): MoveBoardProps {
  const { glyphs } = useTheme();
  const { cursor, choices, threats } = picker;
  const { position, record } = picker.board;
  const { prompt, keys } = useGoTo(controller.actions, position.grid.length, cursor);
  const still = stillScene(position, record.moves.at(-1));
  const looking = cursor ? { ...still, cursor, focus: cursor } : still;
  return {
    scene: {
      ...(cursor && choices.length > 0 ? choosingScene(still, choices, cursor) : looking),
      threatened: threats?.flatMap(starsOf),
    },
    events: {
      onHover: (square) => picker.moveCursor(square),
      onClick: (square) => controller.run(click, square),
    },
    keys,
    takesText: prompt !== undefined,
    prompts: controller.question
      ? []
      : [
          prompt ?? previewOf(picker, glyphs, turnMessage),
          threats &&
            position.turn && {
              text: describeThreats(record, otherSide(position.turn), threats),
              tone: 'notice',
              priority: 'high',
            },
        ],
  };
}
