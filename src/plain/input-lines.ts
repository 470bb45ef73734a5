import type { Readable } from 'node:stream';
import { InputError } from '../core/engine/error.js';
import { grouped } from '../core/text/numbers.js';

const MAX_LINE_LENGTH = 100_000;

/** The lines of a stream. Unlike `readline`, it gives up on a line that never ends. */
export async function* linesFrom(input: Readable): AsyncGenerator<string> {
  let rest = '';
  let endedOnReturn = false;
  for await (const chunk of input.setEncoding('utf8') as AsyncIterable<string>) {
    const text = endedOnReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    endedOnReturn = chunk.endsWith('\r');
    const lines = text.split(/\r\n|\r|\n/);
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    yield* lines;
    if (rest.length > MAX_LINE_LENGTH) {
      throw new InputError(`a line of input is longer than ${grouped(MAX_LINE_LENGTH)} characters`);
    }
  }
  if (rest !== '') yield rest;
}
