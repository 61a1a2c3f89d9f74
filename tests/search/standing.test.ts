import { expect, it } from 'vitest';
import { KITES } from '../support/content.ts';
import { indexOf, searchOf } from './site.ts';

const { find, slugs } = await searchOf(
  await indexOf(
    {
      first: ['Can a kite loop?', 'Yes.'],
      second: ['Which stunts are banned?', 'All of them.', { supersedes: ['first'] }],
      third: ['What is left of aerobatics?', 'Little.', { supersedes: ['second'] }],
      other: ['Does a loop cost string in a gale?', 'One length.'],
      gone: ['Loop?', 'A loop is a loop.', { status: 'withdrawn', reason: 'A misprint.' }],
      book: ['Do tails tangle?', 'Always.'],
      house: ['Our Friday games', 'Never.', { overrides: ['book'], source: 'club' }],
    },
    { 'kites/game.yaml': `${KITES}  - id: club\n    title: Club rules\n    authority: house\n` },
  ),
);

it('puts a superseded ruling under its successors, which need not match, and a withdrawn one last', async () => {
  expect(await slugs('can a kite loop')).toEqual(['third', 'second', 'first', 'other', 'gone']);
});

it('puts an overridden ruling under the house rule', async () => {
  expect((await find('tails tangle')).hits).toMatchObject([
    { id: 'kites/house', overridden: false },
    { id: 'kites/book', overridden: true },
  ]);
});

it('puts the house rule first among related rulings too', async () => {
  expect(await find('may a bishop or a rook tangle')).toMatchObject({
    offer: 'related',
    hits: [{ id: 'kites/house' }, { id: 'kites/book' }],
  });
});

it('does not bring in a superseded ruling that does not match', async () => {
  expect(await slugs('aerobatics')).toEqual(['third']);
});

it('offers no ruling that has lapsed, nor a successor that is about something else', async () => {
  const lapsed = await searchOf(
    await indexOf({
      old: ['Can a kite ram a cloud?', 'Yes.', { keyword: 'Cloud' }],
      now: ['May a kite ram a cloud?', 'No.', { supersedes: ['old'] }],
      gone: ['Is a kraken a kite?', 'Yes.', { status: 'withdrawn', reason: 'A joke.' }],
    }),
  );
  expect(await lapsed.offered('can a kite ram a cloud')).toBe('now');
  expect(await lapsed.offered('can a kite ram a cloud', { keyword: 'cloud' })).toBeUndefined();
  expect(await lapsed.offered('kraken')).toBeUndefined();
  expect(await find('do tails tangle')).toMatchObject({
    offer: 'related',
    hits: [{ id: 'kites/house', lacks: ['tails', 'tangle'] }, { id: 'kites/book' }],
  });
});
