import { spawnSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { formatReport } from '../../src/core/import/report.ts';
import { toMdx } from '../../src/core/import/merge/mdx.ts';
import { appendToList } from '../../src/core/content/yaml/edit.ts';
import { loadFolder } from '../../src/node/load-folder.ts';
import { readBody } from '../../src/core/markdown/body.ts';
import { imported, workspace } from './helpers.ts';
import { runCommand } from '../support/command.ts';

const FAQ =
  'Q: Can a tug pass in the Drift Phase?\nA: Yes, on the left.\n\nGlossary\n\nWake: The space behind.\n';

it('invents no author, and says that the authority was assumed', async () => {
  const { game, report } = await imported('faq.txt', FAQ);
  expect(game.sources).toEqual([{ id: 'faq', title: 'FAQ', authority: 'community' }]);
  expect(report.notices.join()).toContain('assumed');
});

it('takes the provenance from the options', async () => {
  const source = {
    title: 'Notes',
    author: 'The club',
    authority: 'house',
    edition: '2.0',
    link: 'https://example.com/',
  };
  const { game, report, rulings } = await imported('faq.txt', FAQ, { ...source, name: 'Barges!' });
  expect(game).toMatchObject({ name: 'Barges!', sources: [source] });
  expect(rulings[0].edition.id).toBe('2.0');
  expect(report.notices).toEqual([]);
});

it("adds to an existing game without touching the keeper's lines, and uses its phases and keywords", async () => {
  const { write, read, run, content } = workspace();
  const head =
    '# Ours\r\nname:   Barges # short\r\nsources:\r\n- {id: old, title: Old, authority: house} # first\r\n';
  const tail =
    '\r\n# In order\r\nphases: [Drift, Market]\r\nkeywords:\r\n    - {name: Towing, synonyms: [tug]}\r\n';
  write('content/barges/game.yaml', head + tail);
  write('content/barges/glossary.yaml', '# Terms\n- term: Lock\n  definition: A gate.');
  await run(write('faq.txt', FAQ));
  expect(read('content/barges/game.yaml')).toBe(
    `${head}- id: faq\r\n  title: FAQ\r\n  authority: community\r\n${tail}`,
  );
  expect(read('content/barges/glossary.yaml')).toMatch(/^# Terms\n- term: Lock\n.*\n- term: Wake/);
  expect(loadFolder(content).casebook.rulings[0]).toMatchObject({ phases: ['drift'], keywords: ['towing'] });
});

it.each([
  ['name: B', 'name: B\nsources:\n  - id: n\n'],
  ['sources: # none\nname: B\n', 'sources: # none\n  - id: n\nname: B\n'],
  ['sources: [] # none\n', 'sources: [{"id":"n"}] # none\n'],
  ['sources: [{id: a}]\n', 'sources: [{id: a}, {"id":"n"}]\n'],
  ['sources:\n  - note: |\n      text\nname: B\n', 'sources:\n  - note: |\n      text\n  - id: n\nname: B\n'],
])('adds a source to %j', (before, after) => {
  expect(appendToList(before, 'sources', [{ id: 'n' }])).toBe(after);
});

it('reads a folder, names what it skips, and passes over the content folder inside it', async () => {
  const { write, run, root } = workspace();
  write('more/2.txt', FAQ);
  write('more/10.md', 'Q: Do oars break?\nA: Never.');
  write('.hidden.txt', FAQ);
  const picture = write('map.png', 'x');
  const { documents, skipped } = await run(root);
  expect([documents.map(({ source }) => source.id), skipped]).toEqual([['2', '10'], [picture]]);
  expect((await run(root)).files).toEqual([]);
});

it.each(['[hit] ', '2*3 '])(
  'writes a paragraph of %j repeated 30,000 times so that it passes the check',
  (unit) => {
    const value = unit.repeat(30_000).trim();
    const { body, plain } = toMdx([{ type: 'paragraph', children: [{ type: 'text', value }] }]);
    expect(readBody(body, 'barges/long')).toMatchObject({ faults: [] });
    expect([plain, body.includes(value)]).toEqual([true, true]);
  },
);

it('cuts the long lists of a report', async () => {
  const { write, run } = workspace();
  const text = Array.from({ length: 50 }, (_, n) => `Q: Is lock ${n} open?\nA: Yes, on turn ${n}.\n\n`).join(
    '',
  );
  const lines = formatReport(await run(write('faq.txt', text))).split('\n');
  expect(lines[0]).toContain('50 new rulings');
  expect(lines).toContain('    … and 30 more: --json lists them all.');
});

it('still gives the notes when many documents get only their totals', async () => {
  const { write, run } = workspace();
  const files = Array.from({ length: 6 }, (_, n) =>
    write(`${n}.txt`, `Q: Is lock ${n} open?\nA: On turn ${n}.`),
  );
  expect(formatReport(await run(files))).toContain('All: The authority was assumed');
});

describe('the folder stays as it was', { timeout: 60_000 }, () => {
  it.each([
    ['empty.txt', ' \n', /is empty/],
    ['picture.txt', Buffer.from([0x89, 0x50, 0, 0, 1, 2]), /not a text file/],
    ['titles.md', '# One\n\n## Two\n', /no rulings/],
    ['many.txt', 'Q: Why?\nA: So.\n'.repeat(20_001), /limit of 20,000/],
  ])('when %s is refused', async (name, data, message) => {
    const { write, run, snapshot } = workspace();
    const files = [write('faq.txt', FAQ), write(name, data)];
    const before = snapshot();
    await expect(run(files)).rejects.toThrow(message);
    expect(snapshot()).toEqual(before);
  });

  it('when a file is too large', async () => {
    const { write, run } = workspace();
    const file = write('huge.txt', '');
    truncateSync(file, 50_000_001);
    await expect(run(file)).rejects.toThrow(/50 MB/);
  });

  it('when game.yaml is broken', async () => {
    const { write, run } = workspace();
    write('content/barges/game.yaml', 'name: Barges\nsourcse: []\n');
    await expect(run(write('faq.txt', FAQ))).rejects.toThrow(/game\.yaml:2: Unknown key/);
  });
});

describe('the command', { timeout: 60_000 }, () => {
  const casebook = (...args) => runCommand(['import', ...args]);

  it('writes nothing on a dry run, and can report as JSON', async () => {
    const { write, content, snapshot } = workspace();
    const { status, stdout } = await casebook(
      write('faq.txt', FAQ),
      '--game',
      'barges',
      '--content',
      content,
      '--dry-run',
      '--json',
    );
    expect(status).toBe(0);
    expect(JSON.parse(stdout).documents[0].created).toHaveLength(1);
    expect(Object.keys(snapshot())).toEqual(['faq.txt']);
  });

  it('reads standard input', () => {
    const { content } = workspace();
    const args = ['src/cli/main.ts', 'import', '-', '--game', 'barges', '--content', content];
    expect(spawnSync(process.execPath, args, { input: FAQ }).status).toBe(0);
    expect(loadFolder(content)).toMatchObject({ problems: [], casebook: { rulings: [{ answer: 'yes' }] } });
  });

  it.each([
    ['barges', 'no file'],
    ['../up', 'invalid'],
  ])('gives an error as JSON too (--game %s)', async (game, cause) => {
    expect(JSON.parse((await casebook('none.txt', '--json', '--game', game)).stdout).error.message).toContain(
      cause,
    );
  });

  it('exits with 1 for bad input and 2 for bad usage', async () => {
    const { content } = workspace();
    expect(await casebook('none.txt', '--game', 'barges', '--content', content)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no file none.txt'),
    });
    expect((await casebook('none.txt', '--game', '../up', '--content', content)).status).toBe(2);
  });
});
