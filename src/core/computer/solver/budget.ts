/** The solver gives up at the first limit it meets. */
export interface SolveLimits {
  /** Positions to look at. The same questions in the same order then get the same answers on any machine. */
  readonly nodes?: number;
  readonly milliseconds?: number;
  /** Asked about once a millisecond. */
  readonly cancelled?: () => boolean;
  /** Told the positions looked at so far, as often. */
  readonly progress?: (nodes: number) => void;
}

/** One set of limits, spent over any number of searches. */
export class Budget {
  spent = 0;
  private readonly deadline: number;

  constructor(private readonly limits: SolveLimits) {
    this.deadline = performance.now() + (limits.milliseconds ?? Infinity);
  }

  /** What is left of the limits, if that many nodes have been spent elsewhere. */
  restAfter(spent: number): SolveLimits {
    const { nodes = Infinity, cancelled } = this.limits;
    return { milliseconds: this.deadline - performance.now(), nodes: nodes - spent, cancelled };
  }

  /** Whether to stop, counting the nodes of a search still under way. */
  isSpent(running: number = 0): boolean {
    const { nodes = Infinity, cancelled, progress } = this.limits;
    progress?.(this.spent + running);
    return this.spent + running >= nodes || performance.now() >= this.deadline || cancelled?.() === true;
  }
}

/** A share of the time and of the nodes. */
export function partOf(
  { milliseconds = Infinity, nodes = Infinity, cancelled }: SolveLimits,
  share: number,
): SolveLimits {
  return { milliseconds: milliseconds * share, nodes: nodes * share, cancelled };
}
