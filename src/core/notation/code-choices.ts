// A code's number is a list of choices, each a digit in a base of its own: 2 of 3, then 4 of 5, is 2 + 3 * 4.

/** One of `among` possibilities. The first choice is the lowest digit. */
export type Choice = readonly [chosen: number, among: number];
export type Take = (among: number) => number;

export function packChoices(choices: readonly Choice[]): bigint {
  return choices.reduceRight((rest, [chosen, among]) => rest * BigInt(among) + BigInt(chosen), 0n);
}

export class ChoiceReader {
  constructor(private rest: bigint) {}

  get hasMore(): boolean {
    return this.rest > 0n;
  }

  readonly take: Take = (among) => {
    const chosen = Number(this.rest % BigInt(among));
    this.rest /= BigInt(among);
    return chosen;
  };
}
