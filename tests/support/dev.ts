import { spawn } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { userEnv } from './cli.ts';

/** Runs `dev` on a free port until the test ends. `command` is the program and its arguments, up to "dev" and its options. */
export async function startDev(
  [program, ...args]: [string, ...string[]],
  options: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
) {
  const dev = spawn(program, [...args, '--host', '127.0.0.1', '--port', '0'], { env: userEnv, ...options });
  onTestFinished(() => void dev.kill());
  let [stdout, output] = ['', ''];
  for (const stream of [dev.stdout, dev.stderr]) stream.on('data', (text) => (output += text));
  const url = await new Promise<string>((resolve, reject) => {
    dev.stdout.on('data', (text) => /http:\S+(?= )/.exec((stdout += text))?.forEach(resolve));
    dev.on('exit', () => reject(new Error(`dev stopped:\n${output}`)));
  });
  return {
    url,
    output: () => output,
    textAt: async (address: string) => (await fetch(url + address)).text(),
  };
}
