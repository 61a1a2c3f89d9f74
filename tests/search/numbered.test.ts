import { expect, it } from 'vitest';
import { indexOf, searchOf, type Rulings } from './site.ts';

const rulings: Rulings = {
  list: ['Which courses have a headwind?', 'Courses 3, 5 and 40.'],
  loop: ['Can a kite loop twice?', 'It can, and scores 41.'],
  cites: ['Who holds the reel?', 'The owner, by rule 12.4.'],
  sub: ['Who ties the tail?', 'Anyone, by rule 8.2.1.'],
  crew: ['How many fit in a basket?', 'Either 12 crew or 4 horses.'],
  tag: ['Who is chased?', 'Whoever drew it.', { keyword: 'I Am It' }],
  box: ['Is a Box Kite heavy?', 'A Box Kite is as heavy as any other Box Kite.', { keyword: 'Box Kite' }],
  anchor: ['Does a Sky Anchor drift?', 'A Sky Anchor never drifts.', { keyword: 'Sky Anchor' }],
  both: ['What holds in a gale?', 'Both do.', { keyword: ['Box Kite', 'Sky Anchor'] }],
  ribbon: ['Ribbon 007', 'It is red.'],
};
for (let n = 1; n <= 12; n++) rulings[`c${n}x`] = [`Course ${n}`, `The finishing gate is worth ${n + 1}.`];
const { slugs, offered } = await searchOf(await indexOf(rulings));

it('reads a number with its leading zeros or without', async () => {
  expect(await offered('ribbon 7')).toBe('ribbon');
  expect((await slugs('course 07'))[0]).toBe('c7x');
});

it('takes a number for a name where titles number that kind of thing', async () => {
  expect((await slugs('what is the gate worth on course 7'))[0]).toBe('c7x');
  expect(await offered('course 7')).toBe('c7x');
  expect(await offered('course 40')).toBe('list');
});

it.each([
  'course thirteen finishing gate',
  'does rule 12.5 say who holds the reel',
  'course 41',
  'course 13',
  'course 13 finishing gate',
])('does not answer "%s" with a ruling on another number', async (question) => {
  expect(await offered(question)).toBeUndefined();
});

it('still gives the general ruling', async () => {
  expect(await offered('can a kite loop twice on course 13')).toBe('loop');
});

it('finds the ruling that cites a rule by its number', async () => {
  expect(await slugs('12.4')).toEqual(['cites']);
  expect(await slugs('8.2')).toEqual(['sub']);
});

it.each(['I Am It', 'i am it', 'when is I Am It played'])(
  'finds a card whose name is all filler: %s',
  async (q) => {
    expect((await slugs(q))[0]).toBe('tag');
  },
);

it('puts the ruling on two cards above those on either', async () => {
  expect((await slugs('Box Kite and Sky Anchor'))[0]).toBe('both');
});
