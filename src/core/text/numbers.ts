export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points);
}

/** 1,000,000. Not `toLocaleString`, whose first call costs as much as a short command. */
export function grouped(points: number): string {
  return String(points).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function parseWholeNumber(text: string): number | null {
  return /^[+-]?\d+$/.test(text.trim()) && Number.isSafeInteger(Number(text)) ? Number(text) : null;
}

/** 1st, 2nd, 11th. */
export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return place + ((!isTeen && [undefined, 'st', 'nd', 'rd'][place % 10]) || 'th');
}
