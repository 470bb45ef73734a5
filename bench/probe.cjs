// Preloaded into a measured process. Writes its memory and timers to a file at exit, or when signalled.
const fs = require('node:fs');

function write() {
  // Not `resourceUsage`, whose peak includes that of the parent process.
  const peakKb = Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]);
  const timers = process.getActiveResourcesInfo().filter((kind) => /Timeout|Immediate/.test(kind)).length;
  globalThis.gc?.();
  const reading = { peakMb: peakKb / 1024, heapMb: process.memoryUsage().heapUsed / 2 ** 20, timers };
  fs.writeFileSync(`${process.env.PROBE_FILE}.new`, JSON.stringify(reading));
  fs.renameSync(`${process.env.PROBE_FILE}.new`, process.env.PROBE_FILE);
}

process.on('exit', write).on('SIGUSR2', write);
