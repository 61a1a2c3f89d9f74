import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { entry, KITES } from '../support/content.ts';
import { indexOf, searchOf } from './site.ts';

const files = await indexOf(
  {
    a: ['Can a kite dive in a tailwind?', 'Yes, once.', { keyword: 'Tailwind', phase: 'flight' }],
    b: ['Can a kite dive while landing?', 'No.', { phase: 'landing' }],
    c: ['May I re-roll a gust?', 'Only on a six.', {}, 'Ribbons never alter the weather die.'],
    d: ['Does a storm cloud hide the élan marker?', 'It does.'],
    e: ['What if a kite leaves the table?', 'It loses its line of sight.'],
    f: ['Is a thunderhead dangerous?', 'A cloud in a storm snaps the string.'],
  },
  {
    'kites/glossary.yaml': '- term: Line of sight\n  definition: A clear view.\n',
    'gliders/game.yaml': KITES.replace('name: Kites', 'name: Gliders'),
    'gliders/rulings/g.mdx': entry({ game: 'gliders', title: 'Can a glider dive?', phase: 'flight' }),
  },
);
const { find, slugs } = await searchOf(files);

describe('a question', () => {
  it.each([
    ['filler', 'so can I still dive when I am landing?', 'b'],
    ['words that the site lacks', 'my dragon dives during landing', 'b'],
    ['a typo', 'tailwnid', 'a'],
    ['a keyword’s synonym', 'breeze', 'a'],
    ['table talk', 'off the board', 'e'],
    ['initials', 'LOS', 'e'],
    ['a split word', 'thunder head', 'f'],
    ['a split prefix', 're roll', 'c'],
    ['a joined word', 'stormcloud', 'd'],
    ['a plural', 'gusts', 'c'],
    ['no accent', 'elan', 'd'],
    ['a digit for a word', '6', 'c'],
    ['a half-typed word', 'thunde', 'f'],
  ])('is answered despite %s', async (_, question, slug) => {
    expect((await slugs(question))[0]).toBe(slug);
  });

  it('shows a correction, and only where there is one', async () => {
    expect((await find('Dive in a tailwnid?')).corrected).toBe('Dive in a tailwind?');
    expect((await find('Dive in a tailwind?')).corrected).toBeUndefined();
  });

  it.each(['railwind', 'atilwind', 'ailwind', 'rtailwind'])('corrects the first letter of %s', async (q) => {
    expect(await find(q)).toMatchObject({ corrected: 'tailwind', hits: [{ id: 'kites/a' }] });
  });

  it.each(['dight', 'banding'])('does not take %s for a word that it rhymes with', async (q) => {
    expect(await find(q)).toMatchObject({ corrected: undefined, hits: [] });
  });

  it('keeps a quoted phrase together', async () => {
    expect(await slugs('storm cloud')).toEqual(['d', 'f']);
    expect(await slugs('"storm cloud"')).toEqual(['d']);
  });

  it('gets near misses and no answer when it only shares a word with a ruling', async () => {
    const found = await find('does a bishop need string for checkmate');
    expect(found).toMatchObject({ hits: [], total: 0, nearMisses: [{ id: 'kites/f' }] });
  });

  it('gets near misses when its words are only scattered in a body, unless they are all that was typed', async () => {
    expect(await find('can I buy ribbons for the weather')).toMatchObject({
      hits: [],
      nearMisses: [{ id: 'kites/c' }],
      choices: { game: [] },
    });
    expect(await slugs('weather ribbons')).toEqual(['c']);
  });

  it('gets a definition when it is a glossary term', async () => {
    expect((await find('what does line of sight mean')).definitions).toMatchObject([
      { term: 'Line of sight' },
    ]);
    expect((await find('kite leaves table line of sight')).definitions).toEqual([]);
  });

  it('may be any text', async () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string(),
      fc.constantFrom('constructor', '__proto__', '""'),
    );
    await fc.assert(
      fc.asyncProperty(text, async (q) => {
        const { hits, total } = await find(q);
        expect(hits).toHaveLength(total);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe('a result', () => {
  it('marks the words that matched and keeps the rest', async () => {
    expect((await find('diving landing')).hits[0].title).toEqual([
      { text: 'Can a kite ', matched: false },
      { text: 'dive', matched: true },
      { text: ' while ', matched: false },
      { text: 'landing', matched: true },
      { text: '?', matched: false },
    ]);
  });

  it('quotes the body only where the match is there', async () => {
    expect((await find('ribbon')).hits[0].excerpt).toContainEqual({ text: 'Ribbons', matched: true });
    expect((await find('gust')).hits[0].excerpt).toBeUndefined();
  });
});

describe('a filter', () => {
  it('counts its own choices as if it were not set', async () => {
    const { total, choices } = await find('dive', { game: 'kites' });
    expect(total).toBe(2);
    expect(choices.game).toEqual(
      expect.arrayContaining([
        { id: 'kites', name: 'Kites', count: 2 },
        { id: 'gliders', name: 'Gliders', count: 1 },
      ]),
    );
    expect(choices.phase.map(({ id, count }) => `${id} ${count}`)).toEqual(['flight 1', 'landing 1']);
  });

  it('works without a question', async () => {
    expect((await slugs('', { phase: 'flight' })).sort()).toEqual(['a', 'g']);
    expect(await slugs('', { keyword: 'tailwind' })).toEqual(['a']);
  });
});

describe('the index', () => {
  const KINDS = [
    'casebook.json',
    'pagefind.js',
    'entry',
    'pf_meta',
    'wasm',
    'pf_index',
    'pf_fragment',
    'rows-',
    'words-',
    'labels-',
    'glossary-',
  ];
  it.each(KINDS)('rejects when %s is missing, and works once it is back', async (kind) => {
    const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
    const partial = new Map([...files].filter(([path]) => !path.includes(kind)));
    const search = await searchOf(partial);
    await expect(search.find('tailwnid')).rejects.toThrow();
    for (const [path, file] of files) partial.set(path, file);
    expect(await search.slugs('tailwnid')).toEqual(['a']);
    quiet.mockRestore();
  });

  it('loads nothing until the first search', async () => {
    expect((await searchOf(files)).fetched.size).toBe(0);
  });

  it('of an empty site finds nothing', async () => {
    const empty = await searchOf(await indexOf({}));
    expect(await empty.find('dive')).toMatchObject({ hits: [], total: 0 });
    expect(await empty.find('')).toMatchObject({ hits: [], total: 0 });
  });

  it('renames a fragment when only its wording changes', async () => {
    const fragment = async (verdict: string) =>
      [...(await indexOf({ a: ['Dive?', verdict] })).keys()].find((path) => path.endsWith('pf_fragment'));
    expect(await fragment('Yes.')).not.toBe(await fragment('No.'));
  });
});
