import { writeCode } from '../../core/notation/code.js';
import { givenOrLastGame } from '../game-arguments.js';
import { print } from '../output.js';

export function share(file: string | undefined): void {
  print(writeCode(givenOrLastGame(file)));
}
