import { constants } from 'node:os';
import { runProgram } from './program.ts';
import { describeUnexpected } from './unexpected.ts';

// Leaving through `exit` lets temporary folders be cleared.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.once(signal, () => process.exit(128 + constants.signals[signal]));
}
// A reader such as `head` may stop listening early.
process.stdout.on('error', (fault: NodeJS.ErrnoException) =>
  process.exit(fault.code === 'EPIPE' ? undefined : 1),
);

try {
  await runProgram();
} catch (fault) {
  console.error(describeUnexpected(fault));
  // The other half of a build may still be running.
  process.exit(1);
}
