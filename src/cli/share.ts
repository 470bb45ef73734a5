import { namedSetup } from '../match/setup.js';
import { writeCode } from '../notation/code.js';
import { print } from './output.js';

export function share(file: string): void {
  print(writeCode(namedSetup(file).record));
}
