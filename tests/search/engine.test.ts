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
    'pages/venue.mdx': '---\ntitle: Our field\n---\n\nParking is behind the barn.\n',
    'gliders/game.yaml': KITES.replace('name: Kites', 'name: Gliders'),
    'gliders/rulings/g.mdx': entry({ game: 'gliders', title: 'Can a glider dive?', phase: 'flight' }),
  },
);
const { find, slugs, offered } = await searchOf(files);

describe('a question', () => {
  it.each([
    ['filler', 'so can I still dive when I am landing?', 'b'],
    ['words that the site lacks', 'my dragon dives during landing', 'b'],
    ['a typo', 'tailwnid', 'a'],
    ['a double letter typed once', 'snaping', 'f'],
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

  it.each(['railwind', 'atilwind', 'ailwind', 'rtailwind'])(
    'is found with a slip at its start: %s',
    async (q) => {
      expect(await slugs(q)).toEqual(['a']);
    },
  );

  it.each(['dight', 'banding', 'gusto', 'sting', 'stork', 'is the mark hidden'])(
    'does not take %s for a word that looks like it',
    async (q) => {
      expect(await offered(q)).toBeUndefined();
    },
  );

  it('keeps a quoted phrase together', async () => {
    expect(await slugs('storm cloud')).toEqual(['d', 'f']);
    expect(await slugs('"storm cloud"')).toEqual(['d']);
  });

  it('gets an answer where one ruling stands out and covers it', async () => {
    expect(await offered('can my kite dive while it is landing?')).toBe('b');
  });

  it('gets only related rulings, with the words that they lack, when it shares a word with them', async () => {
    expect(await find('does a Bishop need string for checkmate')).toMatchObject({
      offer: 'related',
      hits: [{ id: 'kites/f', lacks: ['Bishop', 'checkmate'] }],
    });
  });

  it('gets no answer from a ruling that lacks one of its few words', async () => {
    expect(await find('does a kite snap in a tailwind')).toMatchObject({ offer: 'related' });
    expect(await find('can I dive')).toMatchObject({ offer: 'related' });
  });

  it('gets no answer where two rulings fit as well as each other', async () => {
    expect(await find('may a kite dive')).toMatchObject({ offer: 'related' });
  });

  it('gets a list of every ruling that has its one word', async () => {
    expect(await find('dive')).toMatchObject({ offer: 'list', total: 3 });
  });

  it('finds a free page, apart from the rulings', async () => {
    expect(await find('parking')).toMatchObject({ hits: [], pages: [{ slug: 'venue' }] });
    expect((await find('')).total).toBe(7);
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

describe('the game that the reader is looking at', () => {
  it.each([
    ['gliders', 'g'],
    ['kites', expect.stringMatching(/^[ab]$/)],
  ])('comes first, and hides no other: %s', async (from, first) => {
    expect(await slugs('dive', { from })).toEqual([first, expect.any(String), expect.any(String)]);
    expect((await find('dive', { from })).elsewhere).toBeUndefined();
  });

  it('gives no answer, and names another game that has a better match', async () => {
    expect(await find('dive in a tailwind', { from: 'gliders' })).toMatchObject({
      offer: 'related',
      elsewhere: { id: 'kites', name: 'Kites' },
    });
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
