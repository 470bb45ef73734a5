import { heading } from '../plain/reports.js';
import { reviewReport } from '../plain/review-report.js';
import { givenOrLastGame } from './game-arguments.js';
import { print } from './output.js';

export function review(file: string | undefined, { ascii = false }: { ascii?: boolean }): void {
  const record = givenOrLastGame(file);
  print(heading(record));
  for (const line of reviewReport(record, ascii)) print(line);
}
