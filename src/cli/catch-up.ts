import { describeBacklog } from '../app/progress/points-messages.js';
import type { App } from '../app/screens/app.js';
import { withProgress } from './status-line.js';

/** Does the reviews that were cut short, until there is `enough`, and says meanwhile how many are left. */
export function catchUp({ backlog }: App, enough?: () => boolean): void {
  withProgress((show) => backlog.catchUp((count) => show(() => describeBacklog(count)), enough), 0);
}
