const EVERY_MS = 250;

/** Runs work that may keep one line of news on standard error, if that is a terminal. It is wiped after. */
export function withProgress<T>(
  work: (show: (news: () => string) => void) => T,
  everyMs: number = EVERY_MS,
): T {
  const { stderr } = process;
  let shown = '';
  let due = performance.now() + everyMs;
  try {
    return work((news) => {
      if (!stderr.isTTY || performance.now() < due) return;
      due = performance.now() + everyMs;
      shown = news().padEnd(shown.length);
      stderr.write(`\r${shown}`);
    });
  } finally {
    if (shown) stderr.write(`\r${' '.repeat(shown.length)}\r`);
  }
}
