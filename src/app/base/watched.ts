/** Something that changes in place, and tells those who watch it. */
export class Watched {
  private readonly watchers = new Set<() => void>();
  private changes = 0;

  /** Differs after every change, so that a view can tell whether it is out of date. */
  get version(): number {
    return this.changes;
  }

  /** Watchers are told in the order that they came. Returns the function that stops watching. */
  readonly watch = (watcher: () => void): (() => void) => {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  };

  protected changed(): void {
    this.changes++;
    for (const watcher of [...this.watchers]) watcher();
  }
}
