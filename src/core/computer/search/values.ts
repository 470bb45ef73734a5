/** A won game is worth this, less the turns it takes. */
export const WIN = 2_000_000;
/** A lead that the points left cannot undo is worth this, plus the evaluation. */
export const CLINCHED = 1_000_000;
export const UNBOUNDED = 2 * WIN;

/** Whether the value is a proved win or loss, not an estimate. */
export function isDecided(value: number): boolean {
  return Math.abs(value) > CLINCHED / 2;
}

/** Whether the value counts the turns to a win or a loss. */
export function countsTurns(value: number): boolean {
  return Math.abs(value) > WIN - 1000;
}

export function turnsIn(value: number): number {
  return WIN - Math.abs(value);
}
