import { renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { loadContent } from '../../src/model/load.ts';
import { workspace } from './helpers.ts';

vi.setConfig({ testTimeout: 120_000 });

const TUG = ['Can a tug pass a moored barge?', 'Yes, on the left bank, after sounding its horn.'];
const TOLL = ['Who pays the toll at a lock?', 'The owner of the leading vessel pays two coins.'];
const CARGO = ['Does wet cargo score?', 'No, spoiled crates go back to the warehouse.'];
const FOG = ['When does fog lift?', 'At the end of the third round of play.'];
const NOTE = /review:\n.*your wording was kept.*\n/;
const SLUG = 'can-a-tug-pass-a-moored-barge';
const faq = (...pairs) => pairs.map(([q, a], at) => `Q${at + 1}: ${q}\nA: ${a}\n\n`).join('');

async function started(text = faq(TUG, TOLL, CARGO)) {
  const space = workspace();
  const file = (slug) => `content/barges/rulings/${slug}.mdx`;
  const load = () => loadContent(space.content);
  const again = async (next, name = 'faq.md', options = {}) => {
    const { documents, files } = await space.run(space.write(name, next), options);
    expect(load().problems).toEqual([]);
    const before = space.snapshot();
    await space.run(path.join(space.root, name), options);
    expect(space.snapshot()).toEqual(before);
    return { ...documents[0], files };
  };
  await again(text);
  return {
    ...space,
    again,
    rulings: () => load().casebook.rulings,
    entry: (slug = SLUG) => space.read(file(slug)),
    edit: (change, slug = SLUG) => space.write(file(slug), change(space.read(file(slug)))),
    at: (slug) => path.join(space.root, file(slug)),
  };
}

it('keeps ids when an edition under another name rewords, reorders and renumbers', async () => {
  const { again, entry } = await started();
  const report = await again(faq(CARGO, TOLL, ['May tugs overtake a moored barge?', TUG[1]]), 'spring.md');
  expect(report).toMatchObject({ source: { id: 'faq' }, created: [], gone: [], updated: [{ was: TUG[0] }] });
  expect(entry()).toMatch(/title: May tugs overtake[^]*review:\n.*reworded/);
});

it('writes one ruling, in its place, when one is inserted', async () => {
  const { again, rulings } = await started();
  expect((await again(faq(TUG, FOG, TOLL, CARGO))).files).toEqual([
    'barges/imported.json',
    'barges/rulings/when-does-fog-lift.mdx',
  ]);
  expect(rulings().map(({ title }) => title)).toEqual([TUG, FOG, TOLL, CARGO].map(([q]) => q));
});

it('flags what is gone, and takes the flag off when it is back', async () => {
  const { again, entry } = await started();
  const before = entry();
  expect((await again(faq(TOLL, CARGO))).gone).toMatchObject([{ id: `barges/${SLUG}` }]);
  expect(entry()).toMatch(/review:\n.*no longer has this ruling/);
  await again(faq(TUG, TOLL, CARGO));
  expect(entry()).toBe(before);
});

it.each([
  [
    ['Can the Heron cross a weir at night?', TUG[1]],
    ['Can the Otter cross a weir at night?', TUG[1]],
  ],
  [
    ['Can a tug cross a weir?', 'No.'],
    ['Can a raft cross a weir?', 'No.'],
  ],
])('does not give the id of %j to %j', async (before, after) => {
  const { again } = await started(faq(before, TOLL, CARGO));
  expect(await again(faq(after, TOLL, CARGO))).toMatchObject({ created: [{}], gone: [{}], updated: [] });
});

it("updates a ruling around the keeper's tags, fields, comments, widget and rename", async () => {
  const { again, edit, entry, at } = await started();
  const own = `# Checked in May\nkeyword: [Ours] # club\nasked: [overtaking]\nformerly: [${SLUG}]\n`;
  const note = '\n<Note title="Club">\n  We like this one.\n</Note>\n';
  edit((text) => text.replace(/^keyword:.*\n/m, '').replace('source:', `${own}source:`) + note);
  renameSync(at(SLUG), at('tugs'));
  const report = await again(faq([TUG[0], 'No, it waits.'], TOLL, CARGO));
  expect(report).toMatchObject({ created: [], conflicts: [], updated: [{ id: 'barges/tugs' }] });
  for (const part of [own, `No, it waits.\n${note}`, 'answer: no']) expect(entry('tugs')).toContain(part);
  expect(entry('tugs')).not.toContain('horn');
});

it('follows a rename that has no "formerly"', async () => {
  const { again, entry, at } = await started();
  renameSync(at(SLUG), at('tugs'));
  expect((await again(faq(TUG, TOLL, CARGO))).files).toEqual([]);
  await again(faq([TUG[0], 'No, it waits.'], TOLL, CARGO));
  expect(entry('tugs')).toContain('No, it waits.');
});

it("keeps the keeper's side of a conflict, and reports it until it is settled", async () => {
  const { again, edit, entry } = await started();
  edit((text) => text.replaceAll('left bank', 'right bank'));
  const before = entry();
  expect(await again(faq(TUG, TOLL, CARGO))).toMatchObject({ files: [], conflicts: [] });
  const next = faq([TUG[0], 'No, it waits.'], TOLL, CARGO);
  const conflicts = ['verdict', 'body'].map((field) => ({ field, document: 'No, it waits.' }));
  expect(await again(next)).toMatchObject({ conflicts });
  expect(await again(next)).toMatchObject({ conflicts });
  expect(entry().replace(NOTE, '')).toBe(before);
  edit((text) => text.replace(/Yes, on the right.*/g, 'No, it waits.').replace('answer: yes', 'answer: no'));
  expect((await again(next)).conflicts).toEqual([]);
  expect(entry()).not.toMatch(NOTE);
});

it('drops a conflict whose note the keeper deletes, until the document changes again', async () => {
  const { again, edit, entry } = await started();
  edit((text) => text.replaceAll('left bank', 'right bank'));
  const next = faq([TUG[0], 'No, it waits.'], TOLL, CARGO);
  await again(next);
  edit((text) => text.replace(NOTE, ''));
  expect(await again(next)).toMatchObject({ conflicts: [], files: [] });
  expect((await again(faq([TUG[0], 'No, it turns back.'], TOLL, CARGO))).conflicts).toHaveLength(2);
  expect(entry()).toMatch(NOTE);
  expect(entry()).toContain('verdict: Yes, on the right bank');
});

it('does not bring back a ruling or a term that the keeper deleted, and updates a definition', async () => {
  const terms = (wake) => `## Glossary\n\nWake: ${wake}\n\nBerth: A space at a quay.\n`;
  const { again, at, read, write } = await started(faq(TUG, TOLL) + terms('The space behind.'));
  rmSync(at(SLUG));
  write(
    'content/barges/glossary.yaml',
    read('content/barges/glossary.yaml').replace(/- term: Berth[^]*/, ''),
  );
  const report = await again(faq([TUG[0], 'No, it waits.'], TOLL) + terms('Two spaces behind.'));
  expect(report).toMatchObject({ created: [], deleted: [{ id: `barges/${SLUG}` }] });
  expect(read('content/barges/glossary.yaml')).toBe('- term: Wake\n  definition: Two spaces behind.\n');
});

it.each(['club.md', 'other/faq.md'])('flags nothing as gone for a different FAQ called %s', async (name) => {
  const { again } = await started();
  expect(await again(faq(FOG), name)).toMatchObject({ created: [{}], gone: [], updated: [] });
});

it("gives another document's answers to the same questions entries of their own", async () => {
  const { again } = await started();
  const report = await again(faq([TUG[0], 'Never.'], [TOLL[0], 'Nobody does.'], CARGO), 'club.md');
  expect(report).toMatchObject({
    source: { id: 'club' },
    created: [{ id: `barges/${SLUG}-2` }, {}],
    unchanged: [{}],
    gone: [],
  });
});

it('gives no new ruling an address that a moved or removed one had', async () => {
  const { again, write, read } = await started();
  write(
    'content/site.yaml',
    `${read('content/site.yaml')}removed: [{ id: barges/when-does-fog-lift, reason: A slip. }]\n`,
  );
  write('content/rafts/game.yaml', 'name: Rafts\nsources: [{ id: club, title: Club, authority: house }]\n');
  const head =
    'title: Fog\nverdict: It stays.\ngame: rafts\nsource: club\nformerly: [barges/when-does-fog-lift-2]';
  write('content/rafts/rulings/fog.mdx', `---\n${head}\n---\n\nIt stays.\n`);
  expect((await again(faq(TUG, TOLL, CARGO, FOG))).created).toMatchObject([
    { id: 'barges/when-does-fog-lift-3' },
  ]);
});

it('takes --source at its word', async () => {
  const { again } = await started();
  expect((await again(faq(FOG), 'new.md', { source: 'faq' })).gone).toHaveLength(3);
});

it('changes nothing on a second import, after any run of editions', async () => {
  const words = (least) =>
    fc.array(fc.constantFrom('tug', 'Heron', 'lock', 'toll', 'fog', '2', 'Drift Phase', '**Otter**'), {
      minLength: least,
      maxLength: 6,
    });
  const pair = fc.tuple(
    words(1).map((q) => `Can ${q.join(' ')}?`),
    words(0).map((a) => `Yes ${a.join(' ')}.`),
  );
  const editions = fc.array(pair, { minLength: 2, maxLength: 8 }).chain((pool) =>
    fc.array(fc.tuple(fc.shuffledSubarray(pool, { minLength: 1 }), fc.constantFrom('faq.md', 'v2.md')), {
      minLength: 2,
      maxLength: 3,
    }),
  );
  await fc.assert(
    fc.asyncProperty(editions, async (all) => {
      const { again } = await started();
      for (const [pairs, name] of all) await again(faq(...pairs), name);
    }),
    { seed: 6, numRuns: 25 },
  );
});
