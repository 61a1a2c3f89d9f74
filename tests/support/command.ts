import { format } from 'node:util';
import { vi } from 'vitest';
import { runProgram } from '../../src/cli/program.ts';
import { BIN, ROOT } from './cli.ts';

/** As `casebook`, but in this process, which saves a second. One at a time, and not for `dev` or a whole build. */
export async function runCommand(args: string[], cwd = ROOT) {
  const printed = { stdout: '', stderr: '' };
  const print = (stream: keyof typeof printed, text: unknown) => Boolean((printed[stream] += String(text)));
  const spies = [
    vi.spyOn(process.stdout, 'write').mockImplementation((text) => print('stdout', text)),
    vi.spyOn(process.stderr, 'write').mockImplementation((text) => print('stderr', text)),
    vi.spyOn(console, 'log').mockImplementation((...parts) => print('stdout', `${format(...parts)}\n`)),
    vi.spyOn(console, 'error').mockImplementation((...parts) => print('stderr', `${format(...parts)}\n`)),
  ];
  const { argv } = process;
  process.argv = [process.execPath, BIN, ...args];
  process.chdir(cwd);
  try {
    await runProgram();
    return { status: Number(process.exitCode ?? 0), ...printed };
  } finally {
    process.chdir(ROOT);
    Object.assign(process, { argv, exitCode: undefined });
    for (const spy of spies) spy.mockRestore();
  }
}
