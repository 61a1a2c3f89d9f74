import { renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { loadFolder } from '../../src/node/load-folder.ts';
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
  const load = () => loadFolder(space.content);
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
  expect(entry()).toMatch(/status: withdrawn\nreason: The latest edition/);
  await again(faq(TUG, TOLL, CARGO));
  expect(entry()).toBe(before);
});

it("respects the keeper's status, set before or after a ruling was dropped", async () => {
  const { again, edit, rulings } = await started(faq(TUG, TOLL, CARGO, FOG));
  edit((text) => text.replace('source:', 'status: draft\nsource:'));
  await again(faq(TOLL, CARGO));
  edit((text) => text.replace(/reason: .*/, 'reason: Fog is gone.'), 'when-does-fog-lift');
  await again(faq(TUG, TOLL, CARGO, FOG));
  expect(rulings().map(({ status }) => status)).toEqual(['draft', 'current', 'current', 'withdrawn']);
});

it('does not withdraw a ruling again once the keeper has said that it holds', async () => {
  const { again, edit, rulings } = await started();
  await again(faq(TOLL, CARGO));
  edit((text) => text.replace(/status: .*\nreason: .*\n/, ''));
  await again(faq(TOLL, CARGO, FOG));
  expect(rulings()[0].status).toBe('current');
});

it('does not give the id of a ruling to the same words under another card', async () => {
  const stolen = ['Can it be stolen?', 'No.'];
  const cards = (otter, heron) => `## Otter\n\n${faq(...otter)}## Heron\n\n${faq(...heron)}`;
  const { again } = await started(cards([TUG, stolen], [TOLL]));
  expect(await again(cards([TUG], [TOLL, stolen]))).toMatchObject({ created: [{}], gone: [{}] });
});

it.each([
  ['Yes, it may pass on the left.', 'No, it may pass on the right only.', 1],
  ['A tug may pass on the left.', 'A tug may not pass on the left.', 1],
  ['It pays 2 coins to pass.', 'It pays 3 coins to pass.', 1],
  ['It pays two coins to pass.', 'It pays three coins to pass.', 1],
  ['A tug cannot pass a barge.', 'A tug can’t ever pass a barge.', 0],
])('marks the change from %j to %j for review, if it flips', async (before, after, notes) => {
  const { again, entry } = await started(faq([TUG[0], before], TOLL, CARGO));
  expect((await again(faq([TUG[0], after], TOLL, CARGO))).updated).toHaveLength(1);
  expect(entry().match(/changed this answer/g) ?? []).toHaveLength(notes);
});

it('moves a source to a new --edition, and leaves what that lacks with the old one', async () => {
  const { again, edit, rulings, read } = await started();
  await again(faq(TUG, TOLL, CARGO), 'faq.md', { edition: '1.0' });
  edit((text) => text.replace('source:', 'edition: "1.0"\nsource:'));
  const { files } = await again(faq(TUG, TOLL, FOG), 'faq.md', { edition: '2.0' });
  expect(files).not.toContain('barges/rulings/who-pays-the-toll-at-a-lock.mdx');
  expect(read('content/barges/game.yaml')).toContain('edition: "2.0"');
  const standing = () => rulings().map((one) => [one.edition.id, one.status, one.unreviewedFor].join());
  expect(standing()).toEqual(['1.0,current,', '2.0,current,', '1.0,withdrawn,', '2.0,current,']);
  await again(faq(TUG, TOLL, CARGO, FOG));
  expect(standing()[2]).toBe('2.0,current,');
});

it('links to a later entry, and in plain words once the keeper has deleted that', async () => {
  const text = `## 1.1 Passing\n\nA tug passes on the left. See section 1.2 for tolls.\n\n## 1.2 Tolls\n\nThe leading vessel pays the toll.\n`;
  const { again, entry, rulings, at } = await started(text);
  const [first, second] = rulings().map(({ slug }) => slug);
  expect(entry(first)).toMatch(new RegExp(`\\[\\[${second}\\|.*1\\.2]]`));
  rmSync(at(second));
  await again(text);
  expect(entry(first)).toContain('See section 1.2 for tolls.');
  expect(entry(first)).not.toContain('[[');
});

it('adds the phases of a new source, unless the keeper has put the list in order', async () => {
  const asks = (phase) => [`Can a raft move in the ${phase} Phase?`, `Yes, in each ${phase} Phase.`];
  const { again, write, read, content } = await started();
  const phases = () => loadFolder(content).casebook.games[0].phases.map(({ id }) => id);
  await again(faq(asks('Drift'), asks('Market')), 'rafts.md');
  expect(phases()).toEqual(['drift', 'market']);
  write('content/barges/game.yaml', read('content/barges/game.yaml').replace(/phaseNote: .*\n/, ''));
  await again(faq(['When does the Night Phase end?', 'The Night Phase ends at dawn.']), 'night.md');
  expect(phases()).toEqual(['drift', 'market']);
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

it('says so when the source removes a paragraph that the keeper had edited', async () => {
  const { again, edit, entry } = await started(
    faq(
      [TUG[0], `${TUG[1]}\n\nExample: A tug hoots and passes a raft.\n\nNote: Ferries never give way.`],
      TOLL,
    ),
  );
  edit((text) => text.replace('Ferries never', 'Ferries seldom'));
  await again(faq([TUG[0], `${TUG[1]}\n\nExample: A tug hoots and passes a raft.`], TOLL));
  expect(entry()).toMatch(/review:\n.*you had edited[^]*seldom/);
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
    created: [{ id: `barges/${SLUG}-2`, title: `${TUG[0]} (Club)` }, {}],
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
