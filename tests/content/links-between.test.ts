import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameId } from '../../src/core/content/references.ts';
import { relatedRulings } from '../../src/core/content/publish/related.ts';
import { isSlug } from '../../src/core/slug.ts';
import { termFinder } from '../../src/core/markdown/term-finder.ts';
import { entry, loadWith } from '../support/content.ts';

test('terms match whole words, longest first, and abbreviations keep their case', () => {
  const find = termFinder([
    { id: 'wind', forms: ['Wind'] },
    { id: 'high-wind', forms: ['High wind', 'HW'] },
  ]);
  const text = 'High winds rewind a window; hw is not HW, but wind is.';
  expect(find(text).map(({ id, start, end }) => [id, text.slice(start, end)])).toEqual([
    ['high-wind', 'High winds'],
    ['high-wind', 'HW'],
    ['wind', 'wind'],
  ]);
});

test('related rulings go both ways, add those with a shared keyword, and leave out addenda', () => {
  const files = {
    'kites/rulings/dive.mdx': entry({ keyword: 'Tailwind' }),
    'kites/rulings/loop.mdx': entry({ related: 'dive' }),
    'kites/rulings/drift.mdx': entry({ keyword: 'Tailwind' }),
    'kites/rulings/dive-twice.mdx': entry({ keyword: 'Tailwind', parent: 'dive' }),
  };
  expect(relatedRulings(loadWith(files).casebook.rulings).get('kites/dive')).toEqual([
    'kites/loop',
    'kites/drift',
  ]);
});

test('any name gives a valid part of an address', async () => {
  const names = fc.string({ unit: 'binary', minLength: 1, maxLength: 300 });
  await fc.assert(
    fc.property(names, (name) => isSlug(nameId(name))),
    { seed: 1, numRuns: 500 },
  );
});
