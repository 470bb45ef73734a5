// Besides control characters, what breaks a line or turns the text after it around.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;
const EVERY_UNPRINTABLE = new RegExp(UNPRINTABLE, 'gu');

/** Spells out whatever a terminal would obey instead of showing. JSON stays valid and means the same. */
export function printable(text: string): string {
  return text.replace(
    EVERY_UNPRINTABLE,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function isPrintable(text: string): boolean {
  return !UNPRINTABLE.test(text);
}

/** Someone's text for use in a message: safe to show, and short. */
export function quoted(text: string): string {
  const start = [...text.slice(0, 80)].slice(0, 40).join('');
  return `"${printable(start)}${start === text ? '' : '...'}"`;
}

/** The characters as a reader counts them: an emoji, or a letter with its accents, is one. */
export function characters(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
