import { LadderHistory } from './ladder-history.js';
import { MistakeHistory } from './mistake-history.js';
import { type PointsLost, sumUpPointsLost } from './points-lost.js';
import type {
  Effort,
  Preferences,
  ProgressEntry,
  PuzzleId,
  Setback,
  SetbackEvent,
} from './progress-events.js';
import { PuzzleHistory, type PuzzleMark } from './puzzle-history.js';
import { Streaks } from './streaks.js';

/** What a daily took, the first time that it was solved. */
export interface DailyResult extends Effort {
  /** In the order that they happened. */
  readonly setbacks: readonly Setback[];
}

/** No result needs more marks than this, and a damaged count must not fill the memory. */
const MOST_MARKS = 99;

/** What the entries of the progress log add up to. */
export class Progress {
  readonly lessons = new Set<string>();
  readonly puzzles = new PuzzleHistory();
  readonly ladder = new LadderHistory();
  readonly mistakes = new MistakeHistory();
  readonly dailies = new Map<string, DailyResult>();
  readonly streaks = new Streaks();
  preferences: (Preferences & { readonly at: number }) | undefined;
  /** The last one that was given for a game by message. */
  ownName: { readonly name: string; readonly at: number } | undefined;
  private readonly sinceLastSolve = new Map<PuzzleId, SetbackEvent[]>();

  get hasSolvedAnything(): boolean {
    return this.lessons.size + this.puzzles.solvedCount + this.dailies.size > 0;
  }

  get pointsLost(): PointsLost {
    return sumUpPointsLost(this.ladder.measured);
  }

  /** The wrong moves and hints in a puzzle since it was last solved, over any number of visits. */
  effortSoFar(puzzle: PuzzleId): Effort {
    const setbacks = this.sinceLastSolve.get(puzzle) ?? [];
    const misses = setbacks.filter(({ type }) => type === 'miss').length;
    return { misses, hints: setbacks.length - misses };
  }

  dailyMark(date: string): PuzzleMark {
    const result = this.dailies.get(date);
    if (result) return result.setbacks.length === 0 ? 'clean' : 'helped';
    return this.sinceLastSolve.has(date) ? 'tried' : 'new';
  }

  apply(entry: ProgressEntry): void {
    switch (entry.type) {
      case 'lesson':
        this.lessons.add(entry.lesson);
        break;
      case 'miss':
      case 'hint':
        this.countSetback(entry);
        break;
      case 'skip':
        this.puzzles.noteSkip(entry.number, this.sinceLastSolve.get(entry.number)?.length ?? 0);
        break;
      case 'puzzle':
        this.puzzles.noteSolve(entry.number, entry);
        this.sinceLastSolve.delete(entry.number);
        break;
      case 'daily':
        if (!this.dailies.has(entry.date)) this.dailies.set(entry.date, this.resultOf(entry.date, entry));
        this.streaks.note(entry);
        this.sinceLastSolve.delete(entry.date);
        break;
      case 'review':
        this.ladder.noteReview(entry);
        break;
      case 'mistake':
      case 'clear-mistake':
        // A mistake is as old as its game, however late that was reviewed.
        this.mistakes.note(entry, (this.ladder.get(entry.game) ?? entry).at);
        break;
      case 'mistake-dropped':
        this.mistakes.drop(entry.game, entry.code);
        break;
      case 'mistake-try':
        this.mistakes.noteTry(entry.code, entry.clean, entry.at);
        break;
      case 'ladder':
        this.withdraw(entry.id);
        this.ladder.note(entry);
        break;
      case 'withdrawn':
        this.withdraw(entry.game);
        break;
      case 'form':
        this.preferences = entry;
        break;
      case 'own-name':
        this.ownName = entry;
        break;
      default:
        entry satisfies never;
    }
  }

  /** A hint counts once, however often it is shown before the solve. */
  private countSetback(setback: SetbackEvent): void {
    const { puzzle, shows, after } = setback;
    const earlier = this.sinceLastSolve.get(puzzle) ?? [];
    if (shows && earlier.some((each) => each.shows === shows && each.after === after)) return;
    this.sinceLastSolve.set(puzzle, [...earlier, setback]);
    if (typeof puzzle === 'number') this.puzzles.noteSetback(puzzle, setback.type);
  }

  /** Where the setbacks themselves are not in the log, only their counts are known. */
  private resultOf(date: string, { misses, hints }: Effort): DailyResult {
    const repeated = (setback: Setback, count: number): Setback[] =>
      Array(Math.min(count, MOST_MARKS)).fill(setback);
    const setbacks = this.sinceLastSolve.get(date)?.map(({ type }) => type) ?? [
      ...repeated('miss', misses),
      ...repeated('hint', hints),
    ];
    return { misses, hints, setbacks };
  }

  private withdraw(game: string): void {
    if (!this.ladder.get(game)) return;
    this.ladder.withdraw(game);
    this.mistakes.withdraw(game);
  }
}
