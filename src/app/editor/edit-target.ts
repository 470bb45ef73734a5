import { startsAsCode } from '../../core/notation/code-text.js';
import { type Design, designOf, emptyDesign } from '../../core/notation/design.js';
import { FileError, STANDARD_INPUT } from '../../storage/files.js';
import { type GameSetup, lookUp, namedSetup } from '../setup/setup.js';

/** A file, which may be new; or a design that has no file yet, and becomes a board of one's own. */
export type EditTarget =
  | { readonly file: string; readonly design?: undefined }
  | { readonly file?: undefined; readonly design: Design };

/** What `edit NAME` works on. A built-in board, a code or standard input starts a copy. */
export function editTarget(name: string | undefined, home: string): EditTarget {
  if (name === undefined) return { design: emptyDesign() };
  const found = name === STANDARD_INPUT ? namedSetup(name, home) : (existing(name, home) ?? name);
  return typeof found === 'string' ? { file: found } : { design: designOf(found.record) };
}

/** A name that merely looks like part of a code is free for a new file. */
function existing(name: string, home: string): string | GameSetup | undefined {
  try {
    return lookUp(name, home);
  } catch (error) {
    if (error instanceof FileError && !startsAsCode(name)) return undefined;
    throw error;
  }
}
