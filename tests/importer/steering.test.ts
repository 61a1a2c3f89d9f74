import { renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { emptyReport, formatReport } from '../../src/core/import/report.ts';
import { loadFolder } from '../../src/node/load-folder.ts';
import { workspace } from './helpers.ts';
import { runCommand } from '../support/command.ts';

const FAQ = `## Locks

Q: Who pays the toll at a lock?
A: The owner of the leading vessel pays.

Q: May two barges share a lock?
A: Yes, if both are unladen.

## Solo play

Q: Does the ghost barge pay tolls?
A: No, it drifts through every gate.
`;

function game() {
  const space = workspace();
  const load = () => {
    const { casebook, problems } = loadFolder(space.content);
    expect(problems).toEqual([]);
    return casebook;
  };
  const command = (...args) =>
    runCommand(['import', ...args, '--game', 'barges', '--content', space.content]);
  return { ...space, load, command, statuses: () => load().rulings.map(({ status }) => status) };
}

it('remembers the steering for an edition under another name, until it is forgotten', async () => {
  const { write, run, load } = game();
  await run(write('faq.md', FAQ), { steering: { skip: ['Solo play'] } });
  const next = write('autumn.md', FAQ.replace('unladen', 'empty'));
  const again = await run(next);
  expect(again.documents).toMatchObject([{ source: { id: 'faq' }, created: [], updated: [{}] }]);
  expect(formatReport(again)).toMatch(/Used again.*--skip "Solo play"/);
  expect((await run(next, { forget: true })).documents[0].created).toHaveLength(1);
  expect((await run(next)).documents[0]).toMatchObject({ notices: [], displaced: [] });
  expect(load().rulings).toHaveLength(3);
});

it('does not call a ruling dropped because its section is now skipped', async () => {
  const { write, run, load } = game();
  const file = write('faq.md', FAQ);
  await run(file);
  expect((await run(file, { steering: { skip: ['Solo play'] } })).documents).toMatchObject([
    { gone: [], displaced: [{ reason: expect.stringContaining('skipped') }] },
  ]);
  await run(file, { forget: true });
  expect(load().rulings.flatMap(({ frontmatter }) => frontmatter.review)).toEqual([]);
});

it('remembers the fields without which a table cannot be read', async () => {
  const { write, command, load } = game();
  const rows =
    'alpha,beta,gamma\nTowing,Only a tug may tow a raft.,Nobody reads this one.\nFog,Fog lifts after the third round.,Nor this other one.\n';
  const flags = ['--subject-field', 'alpha', '--field', 'beta=answer', '--field', 'gamma=skip'];
  expect((await command(write('a.csv', rows), ...flags)).status).toBe(0);
  const { stdout } = await command(write('b.csv', `${rows}Ice,Ice closes every lock.,Unread.\n`), '--json');
  expect(JSON.parse(stdout).documents).toMatchObject([
    { source: { id: 'a' }, created: [{ verdict: 'Ice closes every lock.' }] },
  ]);
  expect(load().rulings).toHaveLength(3);
});

it('refuses an unknown role as bad usage, and an unknown kind as bad input', async () => {
  const { write, command } = game();
  const file = write('faq.md', FAQ);
  expect(await command(file, '--role', 'bold=chorus')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('boilerplate'),
  });
  expect(await command(file, '--starts', 'sonnet')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('sonnet'),
  });
});

it('opens the report with a warning, and marks what is unsure in the pattern', async () => {
  const { write, run } = game();
  const report = await run(write('faq.md', FAQ));
  expect(report.documents[0].pattern).toContainEqual(expect.objectContaining({ role: 'question', count: 3 }));
  const pattern = [{ kind: 'bold', role: 'statement', count: 4, confidence: 0.4, example: 'Tugs go first' }];
  const documents = [{ ...emptyReport('faq.md', undefined), warning: 'It may not be a FAQ.', pattern }];
  expect(formatReport({ ...report, documents })).toMatch(
    /^Warning, faq.md: It may not be a FAQ.\n[^]*bold +4 +statement \(unsure\) +Tugs go first\n.*--starts KIND/,
  );
});

describe('a folder', () => {
  const CARDS = {
    otter: 'Q: Can it dive under a lock gate?\nA: Yes, once in each round.\n',
    heron: '# Grey Heron\n\nQ: Does it scare the fish away?\nA: No, it stands too still for that.\n',
    newt: 'Q: Where does it start the game?\nA: On any reed bed beside the towpath.\n',
  };
  const withCards = () => {
    const space = game();
    for (const [name, text] of Object.entries(CARDS)) space.write(`cards/${name}.md`, text);
    return { ...space, folder: path.join(space.root, 'cards') };
  };

  it('skips a stray file, which is refused if it is named', async () => {
    const { write, run, folder } = withCards();
    const stray = write('cards/settings.json', '{"theme": 1}');
    const report = await run(folder);
    expect(report).toMatchObject({ documents: { length: 3 }, refused: [{ file: stray }] });
    expect(formatReport(report)).toMatch(/Skipped.*\n.*settings\.json/);
    await expect(run([folder, stray])).rejects.toThrow('settings.json');
  });

  it('is one source whose files come and go, under any name', async () => {
    const { write, run, folder, load, root } = withCards();
    await run(folder, { oneSource: true });
    expect(load().rulings.map(({ keywords }) => keywords[0])).toEqual(['grey-heron', 'newt', 'otter']);
    rmSync(path.join(folder, 'newt.md'));
    write('cards/vole.md', 'Q: How many crates can it carry?\nA: A single crate of grain.\n');
    renameSync(folder, path.join(root, 'deck'));
    expect((await run(path.join(root, 'deck'))).documents).toMatchObject([
      { created: [{ part: 'vole' }], gone: [{ title: expect.stringContaining('start the game') }] },
    ]);
    expect(load().games[0].sources).toMatchObject([{ id: 'cards', title: 'Cards' }]);
  });

  it('drops nothing for a file that cannot be read, or when one file is imported alone', async () => {
    const { write, run, folder, statuses } = withCards();
    await run(folder, { oneSource: true });
    const otter = write('cards/otter.md', CARDS.otter.replace('round', 'turn'));
    expect((await run(otter)).documents).toMatchObject([
      { source: { id: 'cards' }, updated: [{}], created: [] },
    ]);
    write('cards/newt.md', '');
    expect((await run(folder)).refused).toHaveLength(1);
    expect(statuses()).toEqual(['current', 'current', 'current']);
  });

  it('takes over the entries of files that were sources of their own', async () => {
    const { run, folder, load } = withCards();
    await run(folder);
    expect((await run(folder, { oneSource: true })).documents).toMatchObject([{ created: [], gone: [] }]);
    expect(load().rulings.map(({ source }) => source)).toEqual(['cards', 'cards', 'cards']);
    expect((await run(folder)).files).toEqual([]);
  });
});
