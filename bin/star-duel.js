#!/usr/bin/env node
// Old syntax only: this file has to parse on the versions of Node that it turns away.
if (parseInt(process.versions.node, 10) < 20) {
  console.error(`star-duel needs Node 20 or later; this is Node ${process.versions.node}.`);
  process.exitCode = 1;
} else {
  import('../dist/cli.js');
}
