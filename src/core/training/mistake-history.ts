import { localDate } from '../text/dates.js';
import type { NotedMistake, ProgressEntry } from './progress-events.js';

type Entry<Type> = Extract<ProgressEntry, { type: Type }>;

/** The mistakes from someone's games, and which of them are to come back. */
export class MistakeHistory {
  private readonly byGame = new Map<string, NotedMistake[]>();
  /** By code, the longest waiting first, each with the local date when it was noted or last tried. */
  private readonly waiting = new Map<string, { mistake: NotedMistake; seenOn: string }>();

  /** Solved or not. */
  notedFrom(game: string): readonly NotedMistake[] {
    return this.byGame.get(game) ?? [];
  }

  dueOn(today: string): NotedMistake[] {
    return [...this.waiting.values()].filter(({ seenOn }) => seenOn < today).map(({ mistake }) => mistake);
  }

  note(entry: Entry<'mistake'>): void {
    const { game, code, at } = entry;
    if (this.notedFrom(game).some((each) => each.code === code)) return;
    this.byGame.set(game, [...this.notedFrom(game), entry]);
    this.putLast(entry, at);
  }

  noteTry({ code, clean, at }: Entry<'mistake-try'>): void {
    const mistake = this.waiting.get(code)?.mistake;
    if (clean) this.waiting.delete(code);
    else if (mistake) this.putLast(mistake, at);
  }

  withdraw(game: string): void {
    for (const { code } of this.notedFrom(game))
      if (this.waiting.get(code)?.mistake.game === game) this.waiting.delete(code);
    this.byGame.delete(game);
  }

  private putLast(mistake: NotedMistake, at: number): void {
    this.waiting.delete(mistake.code);
    this.waiting.set(mistake.code, { mistake, seenOn: localDate(new Date(at)) });
  }
}
