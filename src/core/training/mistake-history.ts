import { localDate } from '../text/dates.js';
import type { KeptMistake, UncheckedMistake } from './kept-mistake.js';

type Mistake = KeptMistake | UncheckedMistake;

const isChecked = (mistake: Mistake): mistake is KeptMistake => 'evidence' in mistake;

/** The mistakes from someone's games, and which of them are to come back. */
export class MistakeHistory {
  /** By game, and then by code. */
  private readonly byGame = new Map<string, Map<string, Mistake>>();
  /** By code, the longest waiting first, each with the local date when it was made or last tried. */
  private readonly unsolved = new Map<string, { mistake: Mistake; seenOn: string }>();

  /** Solved or not. */
  get all(): KeptMistake[] {
    return [...this.byGame.keys()].flatMap((game) => this.keptFrom(game));
  }

  get waiting(): KeptMistake[] {
    return [...this.unsolved.values()].map(({ mistake }) => mistake).filter(isChecked);
  }

  /** They do not come back until they are found to be worth teaching. */
  get unchecked(): UncheckedMistake[] {
    return [...this.unsolved.values()].flatMap(({ mistake }) => (isChecked(mistake) ? [] : mistake));
  }

  keptFrom(game: string): KeptMistake[] {
    return [...(this.byGame.get(game)?.values() ?? [])].filter(isChecked);
  }

  dueOn(today: string): KeptMistake[] {
    return [...this.unsolved.values()].flatMap(({ mistake, seenOn }) =>
      isChecked(mistake) && seenOn < today ? mistake : [],
    );
  }

  /** One that was there unchecked keeps its place in the queue, or stays solved. */
  note(mistake: Mistake, madeAt: number): void {
    const { game, code } = mistake;
    const ofGame = this.byGame.get(game) ?? new Map<string, Mistake>();
    const earlier = ofGame.get(code);
    if (earlier && isChecked(earlier)) return;
    this.byGame.set(game, ofGame.set(code, mistake));
    const queued = this.unsolved.get(code);
    if (!earlier) this.putLast(mistake, madeAt);
    else if (queued) queued.mistake = mistake;
  }

  noteTry(code: string, isClean: boolean, at: number): void {
    const mistake = this.unsolved.get(code)?.mistake;
    if (isClean) this.unsolved.delete(code);
    else if (mistake) this.putLast(mistake, at);
  }

  drop(game: string, code: string): void {
    this.byGame.get(game)?.delete(code);
    if (this.unsolved.get(code)?.mistake.game === game) this.unsolved.delete(code);
  }

  withdraw(game: string): void {
    for (const code of this.byGame.get(game)?.keys() ?? []) this.drop(game, code);
  }

  private putLast(mistake: Mistake, at: number): void {
    this.unsolved.delete(mistake.code);
    this.unsolved.set(mistake.code, { mistake, seenOn: localDate(new Date(at)) });
  }
}
