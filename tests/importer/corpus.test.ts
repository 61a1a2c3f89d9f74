import { expect, test } from 'vitest';
import { OWN_CORPUS, readCorpus, type Label } from '../../scripts/accuracy/corpus.ts';
import { importedEntries } from '../../scripts/accuracy/entries.ts';
import { misses, totalLine } from '../../scripts/accuracy/report.ts';
import { judge } from '../../scripts/accuracy/score.ts';
import { folderWith } from '../support/content.ts';

test.each(readCorpus(OWN_CORPUS))(
  '$name imports clean, with no leak, and in range',
  async ({ file, labels, fewest, most }) => {
    const { entries, failure } = await importedEntries(file);
    expect(failure).toBeUndefined();
    expect(misses(judge(entries, labels))).toEqual([]);
    expect(entries.length).toBeGreaterThanOrEqual(fewest);
    expect(entries.length).toBeLessThanOrEqual(most);
  },
);

const label: Label = {
  file: 'faq.txt',
  kind: 'ruling',
  subject: 'box kite',
  verdict: 'never | may not dive',
  end: 'in a gale',
  next: 'Tails',
};
const entry = {
  title: 'Can a Box-Kite dive?',
  verdict: 'It may not dive.',
  keyword: [],
  review: [],
  body: 'Not even [in a](/tails/) gale.',
};

test.each([
  [{}, undefined],
  [{ title: 'Can it dive?', keyword: ['Box kites'] }, undefined],
  [{ body: '' }, 'in no entry'],
  [{ body: 'In a gale. Tails are optional.' }, 'merged with its neighbour'],
  [{ title: 'Notes' }, 'subject not in title or keywords'],
  [{ verdict: 'Good question.' }, 'decision not in verdict'],
  [{ verdict: 'Never. '.repeat(70) }, 'verdict too long'],
  [{ verdict: '**Never**' }, 'markup in title or verdict'],
])('an entry with %j is judged: %s', (change, fault) => {
  expect(judge([{ ...entry, ...change }], [label])[0]?.fault).toBe(fault);
});

test('the total counts unflagged faults, leaks, ranges and flags', () => {
  const labels: Label[] = [label, { ...label, kind: 'never', verdict: 'good question' }];
  const document = { name: 'faq.txt', file: 'faq.txt', labels, fewest: 1, most: 1 };
  const wrong = { ...entry, verdict: 'Good question.' };
  const results = [[entry], [wrong], [{ ...wrong, review: ['Unsure'] }], []].map((entries) => ({
    document,
    entries,
    outcomes: judge(entries, labels),
  }));
  expect(totalLine(results)).toBe('clean 1/4, faulty and unflagged 1, leaked 2/4, in range 3/4, flagged 25%');
});

test('a bad label is refused with its file and line', () => {
  const folder = folderWith({
    'labels.tsv': 'file\tkind\tverdict\nfaq.txt\tnever\tx\nfaq.txt\tsometimes\tx\n',
  });
  expect(() => readCorpus(folder)).toThrow(/labels\.tsv:3: kind/);
});
