import { expect, it } from 'vitest';
import { indexOf, searchOf, type Rulings } from './site.ts';

const rulings: Rulings = {
  both: ['Does a zephyr lift a kite?', 'It does.'],
  rare: ['Does a zephyr lift a leaf?', 'It does.'],
};
for (let n = 0; n < 700; n++)
  rulings[`k${n}`] = [
    `May kite k${n} turn?`,
    `It may: y${n} z${n}.`,
    { keyword: `Knot ${n < 240 ? n % 60 : 59}` },
  ];
const files = await indexOf(rulings);

it('counts a common word beside a rare one', async () => {
  const { slugs } = await searchOf(files);
  expect((await slugs('zephyr kite')).slice(0, 2)).toEqual(['both', 'rare']);
});

it('finds a word that is too rare for the first file of words, and fetches few of the others', async () => {
  const { slugs, fetched } = await searchOf(files);
  expect((await slugs('z699'))[0]).toBe('k699');
  const wordFiles = (paths: Iterable<string>) => [...paths].filter((path) => path.includes('/words-')).length;
  expect([wordFiles(fetched), wordFiles(files.keys()) > 2]).toEqual([2, true]);
});

it('counts every ruling with a common word alone, and loads only those shown', async () => {
  const { find, fetched } = await searchOf(files);
  expect((await find('turn')).total).toBe(700);
  expect([...fetched].filter((path) => path.endsWith('pf_fragment'))).toHaveLength(10);
});

it('offers only the commonest keywords, and the chosen one', async () => {
  const { find } = await searchOf(files);
  const offered = async (keyword: string) =>
    (await find('turn', { keyword })).choices.keyword.map(({ id }) => id);
  const usual = await offered('');
  expect(usual).toHaveLength(50);
  expect(usual).toContain('knot-59');
  const rare = Array.from({ length: 60 }, (_, n) => `knot-${n}`).find((id) => !usual.includes(id))!;
  expect(await offered(rare)).toContain(rare);
});
