import os from 'node:os';
import { fairness } from './fairness.js';
import { keys } from './keys.js';
import { levels } from './levels.js';
import { groupsAskedFor } from './options.js';
import { reasons } from './reasons.js';
import { review } from './review.js';
import { scale, years } from './scale.js';
import { solver } from './solver.js';
import { start } from './start.js';

const GROUPS: Record<string, () => void | Promise<void>> = {
  start,
  keys,
  scale,
  years,
  levels,
  solver,
  review,
  reasons,
  fairness,
};

const wanted = groupsAskedFor.length > 0 ? groupsAskedFor : Object.keys(GROUPS);
if (!wanted.every((name) => Object.hasOwn(GROUPS, name))) {
  console.error(`The groups are ${Object.keys(GROUPS).join(', ')}.`);
  process.exit(1);
}
console.log(`Node ${process.versions.node}, ${os.type()}, ${os.cpus().length} x ${os.cpus()[0]?.model}`);
for (const name of wanted) {
  console.log(`\n${name}`);
  await GROUPS[name]();
}
