import { Command, CommanderError } from 'commander';
import { constants } from 'node:os';
import manifest from '../../package.json' with { type: 'json' };
import { InputError, printable } from '../core/problem.ts';
import { registerBuild } from './build.ts';
import { registerCheck } from './check.ts';
import { registerDev } from './dev.ts';
import { registerExport } from './export.ts';
import { registerImport } from './import.ts';
import { registerInit } from './init.ts';
import { registerNew } from './new.ts';
import { registerPreview } from './preview.ts';
import { describeUnexpected } from './unexpected.ts';
import { registerWords } from './words.ts';

/** Without a "--", npm keeps the options for itself, and the command then seems to lack them. */
const AFTER_NPM = process.env.npm_command?.startsWith('run')
  ? ' After "npm run NAME", put " -- " before any options.'
  : '';

const program = new Command('casebook')
  .description('Turn FAQ and ruling documents into a searchable site.')
  .version(manifest.version)
  .showHelpAfterError(`Run it with --help for usage.${AFTER_NPM}`)
  .addHelpText('after', '\nExit status: 0 fine, 1 bad content or input, 2 bad usage.')
  .exitOverride();

const commands = [
  registerInit,
  registerImport,
  registerNew,
  registerCheck,
  registerDev,
  registerBuild,
  registerPreview,
  registerExport,
  registerWords,
];
for (const register of commands) register(program);

// Leaving through `exit` lets temporary folders be cleared.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.once(signal, () => process.exit(128 + constants.signals[signal]));
}
// A reader such as `head` may stop listening early.
process.stdout.on('error', (fault: NodeJS.ErrnoException) =>
  process.exit(fault.code === 'EPIPE' ? undefined : 1),
);

try {
  await program.parseAsync();
} catch (fault) {
  process.exitCode = statusOf(fault);
}

function statusOf(fault: unknown): number {
  if (fault instanceof CommanderError) return fault.exitCode === 0 ? 0 : 2;
  if (fault instanceof InputError) {
    console.error(`error: ${printable(fault.message)}\n  hint: ${printable(fault.hint)}`);
  } else if (fault instanceof Error && 'syscall' in fault) {
    console.error(
      `error: ${printable(fault.message)}\n  hint: Check that it exists, and that you may use it.`,
    );
  } else {
    console.error(describeUnexpected(fault));
    // The other half of a build may still be running.
    process.exit(1);
  }
  return 1;
}
