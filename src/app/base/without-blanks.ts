type Absent = false | null | undefined | '' | 0;

/** Leaves out what is false or empty, so that a list can hold conditions. */
export function withoutBlanks<T>(list: readonly (T | Absent)[]): T[] {
  return list.filter((each): each is T => Boolean(each));
}
