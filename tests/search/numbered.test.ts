import { expect, it } from 'vitest';
import { indexOf, searchOf, type Rulings } from './site.ts';

const rulings: Rulings = {
  list: ['Which courses have a headwind?', 'Courses 3, 5 and 40.'],
  loop: ['Can a kite loop twice?', 'It can, and scores 41.'],
  ribbon: ['Ribbon 007', 'It is red.'],
};
for (let n = 1; n <= 12; n++) rulings[`c${n}x`] = [`Course ${n}`, `The finishing gate is worth ${n + 1}.`];
const { find, slugs } = await searchOf(await indexOf(rulings));

it('reads a number with its leading zeros or without', async () => {
  expect(await slugs('ribbon 7')).toEqual(['ribbon']);
  expect((await slugs('course 07'))[0]).toBe('c7x');
});

it('takes a number for a name where titles number that kind of thing', async () => {
  expect((await slugs('what is the gate worth on course 7'))[0]).toBe('c7x');
  expect(await slugs('course 7')).toEqual(['c7x']);
  expect(await slugs('course 40')).toEqual(['list']);
});

it.each(['course 41', 'course 13', 'course 13 finishing gate'])(
  'does not answer "%s" with a ruling on another number',
  async (question) => {
    expect((await find(question)).hits).toEqual([]);
  },
);

it('still gives the general ruling', async () => {
  expect(await slugs('can a kite loop twice on course 13')).toEqual(['loop']);
});
