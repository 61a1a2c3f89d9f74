// fixtures/released/content was written by the first release, from the documents beside it. Never edit it.
import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { digest, fingerprintOf } from '../../src/core/import/merge/fingerprints.ts';
import { paragraph } from '../../src/core/import/tree.ts';
import { loadFolder } from '../../src/node/load-folder.ts';
import { workspace } from './helpers.ts';

const STORM = 'can-a-balloon-fly-through-a-storm-cloud';

function released() {
  const space = workspace();
  cpSync(path.join(import.meta.dirname, 'fixtures/released'), space.root, { recursive: true });
  const file = (slug) => `content/balloons/rulings/${slug}.mdx`;
  const rulings = () => {
    const { casebook, problems } = loadFolder(space.content);
    expect(problems).toEqual([]);
    return Object.fromEntries(casebook.rulings.map((ruling) => [ruling.slug, ruling]));
  };
  const again = async (name) => {
    const run = () => space.run(path.join(space.root, name), { game: 'balloons' });
    const before = Object.keys(rulings());
    const [report] = (await run()).documents;
    expect(Object.keys(rulings())).toEqual(expect.arrayContaining(before));
    expect((await run()).files).toEqual([]);
    return report;
  };
  const change = (name, from, to) => space.write(name, space.read(name).replace(from, to));
  return { ...space, file, rulings, again, change };
}

it('hashes as the release did', () => {
  expect([digest(''), digest('No. A boat tacks once a turn.')]).toEqual(['47DEQpj8HB', 'Zqz6K5MdBq']);
  const [question, blocks] = ['Does fog stop a boat?', 'Yes, until the next turn.'].map((text) => [
    paragraph(text),
  ]);
  expect(fingerprintOf({}, { path: [], kind: 'question', question, blocks })).toMatchObject({
    question: 'l9P8G649nE',
    answer: 'i__lFZtlT4',
    questionWords: '3Y_E7zmbOBFy',
    answerWords: '0Mq5qFDB',
  });
});

it("keeps the id of an entry that is now split on its first part, with the keeper's addition", async () => {
  const { again, rulings, change, file } = released();
  change(file('balloon-race-errata'), /$/, '\nOur club plays it so.\n');
  expect(await again('errata.txt')).toMatchObject({ created: { length: 3 }, gone: [], conflicts: [] });
  const { verdict, body } = rulings()['balloon-race-errata'];
  expect(verdict).toContain('drops ballast');
  expect(body).toContain('Our club plays it so.');
  expect(body).not.toContain('steeple');
});

it('keeps the rewritten text of an entry that is now split, and says why it needs a look', async () => {
  const { again, rulings, change, file } = released();
  change(file('balloon-race-errata'), 'two fuel tokens', 'five fuel tokens');
  expect(await again('errata.txt')).toMatchObject({ created: { length: 3 }, gone: [] });
  const { body, frontmatter } = rulings()['balloon-race-errata'];
  expect(body).toContain('five fuel tokens');
  expect(frontmatter.review).toContainEqual(expect.stringContaining('split differently'));
});

it('points an entry that is now part of another to that one, unless the keeper edited it', async () => {
  const { again, rulings, change, file } = released();
  const edited = ['p9-anchor-rope', 'add-length-2-levels'];
  for (const slug of edited) change(file(slug), /verdict: .*/, 'verdict: Two levels, at our club.');
  expect(await again('changes.md')).toMatchObject({ created: [], gone: [], displaced: { length: 3 } });
  const all = rulings();
  const burner = [all['p4-burner'], all['add-cost-3-fuel-tokens']];
  const { current, superseded } = Object.groupBy(burner, ({ status }) => status);
  expect(current).toMatchObject([{ verdict: expect.stringContaining('3 fuel tokens') }]);
  expect(superseded).toMatchObject([{ related: [current[0].id] }]);
  for (const slug of edited)
    expect(all[slug]).toMatchObject({ status: 'current', verdict: 'Two levels, at our club.' });
});

it('does not call boilerplate dropped, nor revise a ruling that reads as it did', async () => {
  const { again, rulings } = released();
  const { revision } = rulings()[STORM];
  expect(await again('faq.txt')).toMatchObject({ created: [], gone: [], displaced: { length: 3 } });
  expect(rulings()[STORM].revision).toBe(revision);
  expect(rulings()['box-art-the-thursday-table']).toMatchObject({
    status: 'current',
    frontmatter: { review: [expect.stringContaining('no longer read as a ruling')] },
  });
});

it("still sees the publisher's drop and flip, and the keeper's deletion", async () => {
  const { again, rulings, change, file, root } = released();
  rmSync(path.join(root, file('who-moves-first-at-dawn')));
  change('faq.txt', /Q: Does a goose.*\n.*\n/, '');
  change('faq.txt', 'one sandbag', 'two sandbags');
  expect(await again('faq.txt')).toMatchObject({
    created: [],
    gone: [{ id: 'balloons/does-a-goose-block-a-landing' }],
    deleted: [{ id: 'balloons/who-moves-first-at-dawn' }],
  });
  expect(rulings()[STORM].frontmatter.review).toEqual([expect.stringContaining('changed this answer')]);
});
