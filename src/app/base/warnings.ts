import { printable } from '../../core/text/printable.js';
import { FileError } from '../../storage/files.js';
import { Watched } from './watched.js';

/** What is wrong with the stored data just now, one warning to a subject. None of it stops play. */
export class Warnings extends Watched {
  private readonly bySubject = new Map<string, string>();

  get all(): string[] {
    return [...this.bySubject.values()];
  }

  has(subject: string): boolean {
    return this.bySubject.has(subject);
  }

  set(subject: string, warning: string | undefined): void {
    const text = warning ? printable(warning) : undefined;
    if (text === this.bySubject.get(subject)) return;
    if (text) this.bySubject.set(subject, text);
    else this.bySubject.delete(subject);
    this.changed();
  }

  /** Runs `work`. If a file fails it, the warning starts with `consequence` and stays until it next works. */
  attempt<T>(consequence: string, work: () => T): T | undefined {
    try {
      const result = work();
      this.set(consequence, undefined);
      return result;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.set(consequence, `${consequence} (${error.fault}): ${error.file}`);
      return undefined;
    }
  }
}
