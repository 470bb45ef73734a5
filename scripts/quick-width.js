// Stands in for string-width in the bundle. Its emoji tables take longer to load than Node takes to start,
// so they wait until a text needs them.
import stripAnsi from 'strip-ansi';

/** One column each: Latin, Greek and Cyrillic letters, punctuation, and what the board is drawn with. */
const NARROW = /^[ -~\xa0-\xac\xae-\u02ff\u0370-\u0482\u2010-\u2027\u2190-\u21ff\u2500-\u25fc★✖✸]*$/;

export default function stringWidth(text, options) {
  const shown = stripAnsi(text);
  return NARROW.test(shown) ? shown.length : require('full-string-width').default(text, options);
}
