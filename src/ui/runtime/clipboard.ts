/** Asks the terminal to copy the text, by OSC 52, which also reaches the clipboard through ssh. */
export function copyThroughTerminal(text: string): void {
  process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
}
