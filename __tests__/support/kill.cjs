// Preloaded into the program under test: `kill -9` strikes at its KILL_AT-th change to the disk, halfway
// through if that is a write.
const fs = require('node:fs');

let changesLeft = Number(process.env.KILL_AT);
for (const name of ['writeFileSync', 'fsyncSync', 'renameSync', 'rmSync']) {
  const change = fs[name];
  fs[name] = (target, ...rest) => {
    if (--changesLeft > 0) return change(target, ...rest);
    if (name === 'writeFileSync') change(target, rest[0].slice(0, rest[0].length / 2));
    process.kill(process.pid, 'SIGKILL');
  };
}
