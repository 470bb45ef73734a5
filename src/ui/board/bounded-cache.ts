/** Several times the kinds of tile, or the colours, that one game shows at one size. */
export const MOST_CACHED = 1000;

/** A cache that is emptied when it is full. */
export class BoundedCache<Value> {
  private readonly values = new Map<string | number, Value>();

  get(key: string | number, make: () => Value): Value {
    const known = this.values.get(key);
    if (known !== undefined) return known;
    if (this.values.size >= MOST_CACHED) this.values.clear();
    const made = make();
    this.values.set(key, made);
    return made;
  }
}
