/** Something that changes in place, and tells those who watch it. */
export class Watched {
  private readonly watchers = new Set<() => void>();

  /** Watchers are told in the order that they came. Returns the function that stops watching. */
  readonly watch = (watcher: () => void): (() => void) => {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  };

  protected changed(): void {
    for (const watcher of [...this.watchers]) watcher();
  }
}
