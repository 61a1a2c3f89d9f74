import { Command, CommanderError } from 'commander';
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
import { registerWords } from './words.ts';

/** Without a "--", npm keeps the options for itself, and the command then seems to lack them. */
const AFTER_NPM = process.env.npm_command?.startsWith('run')
  ? ' After "npm run NAME", put " -- " before any options.'
  : '';

const COMMANDS = [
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

/** Runs the command in `process.argv` and sets `process.exitCode`. It throws only what no user could have caused. */
export async function runProgram(): Promise<void> {
  const program = new Command('casebook')
    .description('Turn FAQ and ruling documents into a searchable site.')
    .version(manifest.version)
    .showHelpAfterError(`Run it with --help for usage.${AFTER_NPM}`)
    .addHelpText('after', '\nExit status: 0 fine, 1 bad content or input, 2 bad usage.')
    .exitOverride();
  for (const register of COMMANDS) register(program);
  try {
    await program.parseAsync();
  } catch (fault) {
    process.exitCode = statusOf(fault);
  }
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
    throw fault;
  }
  return 1;
}
