import fs from 'node:fs';

/** In /proc/PID/stat, counted from the field after the program's name. */
const STATE_FIELD = 0;
const START_TIME_FIELD = 19;

/**
 * The boot and the clock tick in which a process started, which tell it from a later one with the same pid.
 * Undefined if it has ended, or the system has no /proc.
 */
export function processStart(pid: number): string | undefined {
  try {
    const stat = fs.readFileSync(`/proc/${pid}/stat`, 'utf8');
    // The name stands in brackets, and may hold spaces and brackets itself.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (fields[STATE_FIELD] === 'Z') return undefined;
    const boot = fs.readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
    return `${boot}/${fields[START_TIME_FIELD]}`;
  } catch {
    return undefined;
  }
}
