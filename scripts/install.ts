// Runs package managers. The caller checks afterwards whether it has what it needs.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

export const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');

export function run(program: string, ...args: string[]): void {
  spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

/** Each group of packages is installed whole or not at all. */
export function aptInstall(...groups: string[][]): void {
  run('apt-get', 'update', '-qq');
  for (const packages of groups)
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...packages);
}
