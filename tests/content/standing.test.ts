import { expect, test } from 'vitest';
import { loadContent } from '../../src/core/content/load.ts';
import { loadFolder } from '../../src/node/load-folder.ts';
import { casebook } from '../support/cli.ts';
import { runCommand } from '../support/command.ts';
import { contentWith, entry, KITES, loadWith, storeWith, writeFiles } from '../support/content.ts';

const GAME = `${KITES}  - { id: club, title: Club rules, authority: house, edition: 2.0 }\n`;

function filesOf(rulings: Record<string, Record<string, unknown>>) {
  const files = Object.entries(rulings).map(([slug, fields]) => [`kites/rulings/${slug}.mdx`, entry(fields)]);
  return { 'kites/game.yaml': GAME, ...Object.fromEntries(files) };
}
const dive = (rulings: Parameters<typeof filesOf>[0]) =>
  loadWith(filesOf(rulings)).casebook.rulings.find(({ slug }) => slug === 'dive');

test('a ruling is superseded or overridden without an edit to its own file', () => {
  expect(dive({ newer: { supersedes: 'dive' } })).toMatchObject({
    status: 'superseded',
    supersededBy: ['kites/newer'],
  });
  expect(dive({ ours: { source: 'club', overrides: 'dive' } })).toMatchObject({
    status: 'current',
    overriddenBy: ['kites/ours'],
  });
});

test('a draft, withdrawn or superseded house rule sets nothing aside', () => {
  const ours = { source: 'club', overrides: 'dive' };
  expect(dive({ newer: { supersedes: 'dive', status: 'draft' } })?.status).toBe('current');
  expect(dive({ ours: { ...ours, status: 'withdrawn', reason: 'Voted down.' } })?.overriddenBy).toEqual([]);
  expect(dive({ ours, later: { source: 'club', supersedes: 'ours' } })?.overriddenBy).toEqual([]);
});

test.each([
  [
    { a: { supersedes: ['dive', 'b'] }, b: { supersedes: 'c' }, c: { supersedes: 'a' } },
    '"supersedes" goes round in a circle: kites/a → kites/b → kites/c → kites/a.',
  ],
  [{ a: { supersedes: 'nothing' } }, 'There is no ruling "kites/nothing".'],
  [{ a: { overrides: 'dive' } }, 'Only a house rule can override a ruling.'],
  [{ a: { status: 'withdrawn' } }, 'A withdrawn ruling needs a reason.'],
  [{ a: { status: 'superseded' } }, 'No ruling supersedes this one.'],
  [{ a: { reviewed: 'ninth' } }, 'Unknown edition "ninth".'],
])('%j is an error', (rulings, cause) => {
  expect(loadWith(filesOf(rulings)).problems).toMatchObject([{ severity: 'error', cause }]);
});

test('check lists the rulings not yet reviewed for the latest edition, and still passes', async () => {
  const folder = contentWith(
    filesOf({ old: { edition: '1.0' }, confirmed: { edition: '1.0', reviewed: '2.0' } }),
  );
  const { status, stdout } = await casebook(['check', '--content', '.'], folder);
  expect(status).toBe(0);
  expect(stdout).toContain(
    '1 ruling of Kites not yet reviewed for 2.0:\n  kites/rulings/old.mdx\n  hint: Add "reviewed: 2.0"',
  );
});

const house = (fields: object) => ({ source: 'club', ...fields });
const withdrawn = { status: 'withdrawn', reason: 'Voted down.' };

test.each([
  [{ b: { supersedes: 'dive' }, c: { supersedes: 'b' } }, ['c']],
  [{ b: { supersedes: 'dive' }, h: house({ overrides: 'b' }) }, ['h']],
  [{ b: { supersedes: 'dive' }, h: house({ overrides: 'dive' }) }, ['h', 'b']],
  [{ h: house({ overrides: 'dive' }), i: house({ overrides: 'h' }) }, ['i']],
  [{ h: house({ overrides: 'dive' }), i: house({ supersedes: 'h' }) }, ['i']],
  [{ h: house({ overrides: 'dive' }), b: { supersedes: 'h' } }, []],
  [{ b: { supersedes: 'dive', ...withdrawn }, c: { supersedes: 'b' } }, []],
  [{ dive: house({ supersedes: 'h' }), h: house({ overrides: 'dive' }) }, []],
  [{ dive: { supersedes: 'b' }, b: { supersedes: 'dive' } }, []],
  [{ dive: house({ overrides: 'h' }), h: house({ overrides: 'dive' }) }, []],
])('with %j, the rulings to follow in place of "dive" are %j', (rulings, slugs) => {
  expect(dive(rulings)?.governedBy).toEqual(slugs.map((slug) => `kites/${slug}`));
});

const warnings = (rulings: Parameters<typeof filesOf>[0]) =>
  loadWith(filesOf(rulings)).problems.map(
    ({ file, line, severity, cause, hint }) =>
      `${file.split('/').at(-1)}:${line} ${severity} ${cause} ${hint}`,
  );

test.each([
  [
    { b: { supersedes: 'dive' }, h: house({ overrides: 'dive' }) },
    /^h.mdx:6 warning .*overrides "kites.dive", which is superseded.*add "kites.b" to "overrides"/,
  ],
  [
    { h: house({ overrides: 'dive' }), i: house({ overrides: 'dive' }) },
    /^i.mdx:6 warning Both this ruling and "kites.h" take the place of "kites.dive"/,
  ],
  [
    { a: { supersedes: 'dive' }, b: { supersedes: 'a' }, c: { supersedes: 'a' } },
    /^c.mdx:6 warning Both this ruling and "kites.b" take the place of "kites.a"/,
  ],
  [
    { twin: { title: 'can a kite  dive', verdict: 'No.', keyword: 'Tailwind' } },
    /^twin.mdx:2 warning "kites.dive" is also current, with the same title/,
  ],
  [
    { h: house({ overrides: 'dive' }), i: house({ supersedes: 'h' }) },
    /^i.mdx:6 warning This replaces "kites.h", which overrode "kites.dive"/,
  ],
  [
    { b: { supersedes: 'dive', ...withdrawn }, c: { supersedes: 'b' } },
    /^c.mdx:6 warning "kites.dive" is still current: "kites.b" has "status: withdrawn"/,
  ],
])('%j gets one warning', (rulings, warning) => {
  expect(warnings(rulings)).toEqual([expect.stringMatching(warning)]);
});

const many = (fields: (at: number) => object) =>
  Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`r${at}`, { verdict: `${at}.`, ...fields(at) }]));

test.each([
  [
    'a house rule that names the successor too',
    { b: { supersedes: 'dive' }, h: house({ overrides: ['dive', 'b'] }) },
  ],
  ['a split into related rulings', { b: { supersedes: 'dive' }, c: { supersedes: 'dive', related: 'b' } }],
  ['a house rule with the title of its target', { h: house({ verdict: 'No.', overrides: 'dive' }) }],
  ['a draft with the same title', { b: { verdict: 'No.', status: 'draft' } }],
  ['an addendum with the same title', { b: { verdict: 'No.', parent: 'dive' } }],
  ['one question about two cards', { dive: { keyword: 'Box' }, b: { verdict: 'No.', keyword: 'Delta' } }],
  ['one question about many cards', many((at) => ({ keyword: `Card ${at}` }))],
  ['one question in many scenarios', many((at) => ({ spoiler: `Scenario ${at}` }))],
  ['spoilers under one label', many((at) => ({ title: `Secret ${at}?`, spoiler: 'Scenario 9' }))],
  ['a heading used as a title', many(() => ({ title: 'Errata' }))],
])('%s is no contradiction', (_, rulings) => {
  expect(warnings(rulings)).toEqual([]);
});

test('a repeated question is found among many cards that share it', () => {
  const rulings = { ...many((at) => ({ keyword: `Card ${at}` })), twin: { keyword: 'Card 7' } };
  expect(warnings(rulings)).toEqual([expect.stringMatching(/^twin.mdx:2 warning "kites.r7"/)]);
});

test('a new house rule awaits review only once a later edition is out', async () => {
  const game = `${KITES}  - { id: club, title: Club rules, authority: house }\n`;
  const files = { 'kites/game.yaml': game, 'kites/rulings/by-hand.mdx': entry({ source: 'club' }) };
  const content = contentWith(files);
  await runCommand(['new', 'Made?', '--game', 'kites', '--house', '--verdict', 'Yes.', '--content', content]);
  const waiting = () =>
    loadFolder(content).casebook.rulings.flatMap(({ slug, unreviewedFor }) => (unreviewedFor ? slug : []));
  expect(waiting()).toEqual([]);
  writeFiles(content, { 'kites/game.yaml': game.replace('2.0]', '2.0, 3.0]') });
  expect(waiting()).toEqual(['dive', 'made']);
});

test('a ruling is listed as superseded or overridden from the day that another set it aside', () => {
  const versions = {
    dive: { 1: {}, 5: { status: 'superseded' } },
    b: {
      2: { supersedes: 'dive', status: 'draft' },
      3: { supersedes: 'dive' },
      6: { supersedes: 'dive', verdict: 'No.' },
    },
    h: { 2: house({}), 4: house({ overrides: 'b' }) },
    gone: { 1: house({ overrides: 'b' }), 7: house({ overrides: 'b', ...withdrawn }) },
    old: { 1: {}, 8: { status: 'superseded', reason: 'By the new book.' } },
  };
  const log = new Map(
    Object.entries(versions).map(([slug, days]) => {
      const dated = Object.entries(days).map(([day, fields]) => ({
        date: `2024-01-0${day}`,
        source: entry(fields),
      }));
      return [`kites/${slug}`, { versions: dated, merged: [], movedTo: undefined }];
    }),
  );
  const today = Object.entries(versions).map(([slug, days]) => [slug, Object.values(days).at(-1)]);
  const files = filesOf({ ...Object.fromEntries(today), i: house({ overrides: 'h' }) });
  const { changes } = loadContent(storeWith(files), { log }).casebook.past!;
  expect(
    changes
      .filter(({ kind }) => kind !== 'added')
      .map(({ date, id, kind, by }) =>
        [date?.at(-1), id, kind, by].join(' ').replaceAll('kites/', '').trim(),
      ),
  ).toEqual([
    'h overridden i',
    '8 old superseded',
    '7 gone withdrawn',
    '6 b changed',
    '4 b overridden h',
    '3 dive superseded b',
  ]);
});
