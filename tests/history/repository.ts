import { execFileSync } from 'node:child_process';

export function git(cwd: string, ...args: string[]) {
  const settings = ['user.name=Keeper', 'user.email=keeper@example.org', 'commit.gpgsign=false'];
  return execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], {
    cwd,
    stdio: 'pipe',
    encoding: 'utf8',
  });
}

export function commit(folder: string) {
  git(folder, 'init', '-b', 'main');
  git(folder, 'add', '-A');
  git(folder, 'commit', '-m', 'Edit');
}
