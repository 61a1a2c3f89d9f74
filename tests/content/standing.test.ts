import { expect, test } from 'vitest';
import { casebook } from '../support/cli.ts';
import { contentWith, entry, KITES, loadWith } from '../support/content.ts';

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
