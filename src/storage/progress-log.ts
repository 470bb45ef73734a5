import path from 'node:path';
import { isProgressEntry, type ProgressEntry } from '../core/training/progress-events.js';
import { EventLog } from './event-log.js';

export function progressLog(home: string): EventLog<ProgressEntry> {
  return new EventLog(path.join(home, 'progress.jsonl'), {
    name: 'progress file',
    format: 4,
    isEntry: isProgressEntry,
  });
}
