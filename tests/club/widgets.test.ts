import path from 'node:path';
import { expect, test } from 'vitest';
import { BIN, casebook } from '../support/cli.ts';
import { folderWith, writeFiles } from '../support/content.ts';
import { startDev } from '../support/dev.ts';
import { clubWith, GUSTS } from './club.ts';

const named = (id: string) => GUSTS.replace("id: 'gusts'", `id: '${id}'`);

test('every broken widget is named, with what is wrong', async () => {
  const club = clubWith({
    'widgets/_shared.ts': 'export const SIDES = 6;',
    'widgets/sharing.ts': `import { SIDES } from './_shared.ts';\n${named('sharing').replace('die(6)', 'die(SIDES)')}`,
    'widgets/heavy-guns.ts': named('heavy-guns'),
    'widgets/misnamed.ts': GUSTS,
    'widgets/empty.ts': 'export const a = 1;',
    'widgets/syntax.ts': '\n\nconst = ;',
    'widgets/outside.ts': "export { default } from 'node:path';",
    'widgets/throws.ts': named('throws').replace('die(6)', 'nothing'),
    'widgets/wrong.ts': named('wrong').replace('most: 12', 'most: 13'),
  });
  const { status, stderr } = await casebook(['check'], club);
  expect(status).toBe(1);
  expect(stderr.split('\n').filter((line) => line.includes(': error:'))).toEqual([
    expect.stringMatching(/empty.ts:1: .*exports no widget/),
    expect.stringMatching(/heavy-guns.ts:1: .*of its own/),
    expect.stringMatching(/misnamed.ts:1: .*not the name of its file/),
    expect.stringMatching(/outside.ts:1: .*imports "node:path"/),
    expect.stringMatching(/syntax.ts:3: .*cannot be loaded: \w/),
    expect.stringMatching(/throws.ts:1: .*"Two gusts": nothing is not defined/),
    expect.stringMatching(/wrong.ts:1: .*"most" is 12, not the expected 13/),
  ]);
});

test('widgets beside or inside a content folder elsewhere run only when --widgets names them', async () => {
  const club = clubWith({
    'widgets/gusts.ts': `console.log('It ran.');\n${GUSTS}`,
    'content/widgets/a.ts': '',
  });
  const check = (...flags: string[]) =>
    casebook(['check', '--content', path.join(club, 'content'), ...flags], folderWith());
  expect(await check()).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('--widgets DIR'),
  });
  expect(await check('--widgets', path.join(club, 'widgets'))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('It ran.'),
  });
  expect((await check('--widgets', path.join(club, 'content/widgets'))).stderr).toContain('overlap');
});

test('dev shows a widget again when it is saved', { timeout: 120_000 }, async () => {
  const club = clubWith();
  const { textAt } = await startDev([process.execPath, BIN, 'dev'], { cwd: club });
  const patience = { timeout: 60_000, interval: 300 };
  const page = () => textAt('kites/drift/');
  expect(await page()).toContain('Up to 12 squares.');
  writeFiles(club, { 'widgets/gusts.ts': GUSTS.replace('Up to', 'At most') });
  await expect.poll(page, patience).toContain('At most 12 squares.');
});
