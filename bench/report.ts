export interface Target {
  readonly least?: number;
  readonly most?: number;
}

/** Prints one figure. A missed target fails the run. */
export function report(what: string, value: number, unit: string, target: Target = {}, detail = ''): void {
  const { least = -Infinity, most = Infinity } = target;
  const met = value >= least && value <= most;
  if (!met) process.exitCode = 1;
  const bounds = Object.entries(target).map(([end, bound]) => `at ${end} ${bound}`);
  const verdict = bounds.length > 0 ? `${met ? 'met' : 'MISSED'}: ${bounds.join(', ')}` : '';
  const figure = `${value.toFixed(Number.isInteger(value) ? 0 : unit === '%' ? 1 : 2)} ${unit}`;
  console.log(`  ${what.padEnd(48)}${figure.padEnd(15)}${verdict.padEnd(31)} ${detail}`.trimEnd());
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Each measure's median. They take turns, so that a slow spell of the machine falls on all alike. */
export async function interleaved<Name extends string>(
  rounds: number,
  measures: Record<Name, (round: number) => number | Promise<number>>,
): Promise<Record<Name, number>> {
  const names = Object.keys(measures) as Name[];
  const samples = names.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, name] of names.entries()) samples[index].push(await measures[name](round));
  }
  return Object.fromEntries(names.map((name, index) => [name, median(samples[index])])) as Record<
    Name,
    number
  >;
}
