// The blocks that Unicode keeps for scripts written from right to left.
const LETTER =
  '[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}\\u200f]';
const ANY = new RegExp(LETTER, 'u');
/** Words one space apart are one name; a number or a wider gap ends it. */
const RUN = new RegExp(`${LETTER}(?:[\\p{M}\\u200c\\u200d'"._-]{0,4} ?${LETTER})*\\p{M}*`, 'gu');
/** Unlike the newer isolates, U+2066 to U+2069, this takes no column in terminals with old width tables. */
const LEFT_TO_RIGHT_MARK = '\u200e';

/** Closes each right-to-left run, so that it draws no number or name after it into its direction. */
export function isolated(text: string): string {
  return ANY.test(text) ? text.replace(RUN, `$&${LEFT_TO_RIGHT_MARK}`) : text;
}
