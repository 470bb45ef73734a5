// Stands in for string-width in the bundle. Its emoji tables take longer to load than Node takes to start,
// so they wait until a text needs them.
import stripAnsi from 'strip-ansi';

/** One column each: letters of the alphabets that need no marks, punctuation, and what the board is drawn with. */
const NARROW =
  /^[ -~\xa0-\xac\xae-\u02ff\u0370-\u0482\u05d0-\u05ea\u0620-\u064a\u0671-\u06d3\u1e00-\u1eff\u2010-\u2027\u2190-\u21ff\u2500-\u25fc★✖✸]*$/;
/** Two columns each: kana, Chinese characters and Korean syllables. */
const WIDE = /[\u3041-\u3096\u30a1-\u30fe\u4e00-\u9fff\uac00-\ud7a3]/g;

export default function stringWidth(text, options) {
  const shown = stripAnsi(text).replace(WIDE, '..');
  return NARROW.test(shown) ? shown.length : require('full-string-width').default(text, options);
}
