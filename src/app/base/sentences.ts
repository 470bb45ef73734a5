import { InputError } from '../../core/engine/error.js';
import { FileError } from '../../storage/files.js';

export function sentence(text: string): string {
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

/** Leaves out those that are empty. */
export function joinSentences(...sentences: readonly (string | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}

/** A file's name keeps its letter case, even at the start of a sentence. */
export function describeRefusal(error: InputError): string {
  return error instanceof FileError ? `${error.message}.` : sentence(error.message);
}

/** Runs `work`. If it refuses what a person gave, says why. */
export function problemWith(work: () => void): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return describeRefusal(error);
  }
}
