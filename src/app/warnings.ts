import { printable } from '../core/text/printable.js';
import { FileError } from '../storage/files.js';

/** What is wrong with the stored data just now, one warning to a subject. None of it stops play. */
export class Warnings {
  private readonly bySubject = new Map<string, string>();

  get all(): string[] {
    return [...this.bySubject.values()];
  }

  has(subject: string): boolean {
    return this.bySubject.has(subject);
  }

  set(subject: string, warning: string | undefined): void {
    if (warning) this.bySubject.set(subject, printable(warning));
    else this.bySubject.delete(subject);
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
