import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readQuery, writeQuery } from '../../src/core/widgets/address.ts';
import { leftOutNote, noticesOf } from '../../src/core/widgets/notices.ts';
import { heldValues, isAnswerable, stateAfter, stateOf } from '../../src/core/widgets/state.ts';
import { anyValues, junkQuery } from './arbitraries.ts';
import sampler from './sampler.ts';

const defaults = sampler.examples[0].values;
const seeded = { seed: 7, numRuns: 200 };

test('an empty address gives the first example', () => {
  const state = readQuery(sampler, '');
  expect([state.values, noticesOf(state), leftOutNote(state)]).toEqual([defaults, [], '']);
});

test.each([
  ['size=5', 5],
  ['size=%205%2B', 5],
  ['size=5).', 5],
  ['roll=6,5,4.', [6, 5, 4]],
  ['roll=6,5,4),', [6, 5, 4]],
  ['roll=6%252C5', [6, 5]],
  ['size=5?utm_source=chat', 5],
  ['size=5&size=5', 5],
  ['boosted=true', true],
  ['stage=AFTER', 'after'],
  ['states=lost,wet', ['wet', 'lost']],
  ['states=', []],
  ['masts=', []],
  ['roll=1,5,5', [1, 5, 5]],
  ['roll=1+5++5', [1, 5, 5]],
  ['roll=155', [1, 5, 5]],
  [
    'guns=0:1,1:1',
    [
      { near: false, clear: true },
      { near: true, clear: true },
    ],
  ],
  ['ship=12:30', { x: 12, y: 30 }],
])('%s is read without a notice', (query, value) => {
  const state = readQuery(sampler, query);
  expect(state.values).toEqual({ ...defaults, [query.split('=')[0]!]: value });
  expect(noticesOf(state)).toEqual([]);
});

test.each([
  ['size=99', 'Size: “99” does not fit (1 to 6).', 'Use 6'],
  ['size=4.4', 'Size: “4.4” does not fit (1 to 6).', 'Use 4'],
  ['size=lots', 'Size: “lots” does not fit (1 to 6).', 'Use 3'],
  ['size=', 'Size: nothing is given.', 'Use 3'],
  ['boosted=maybe', 'Boosted: “maybe” does not fit.', 'Use no'],
  ['stage=never', 'Stage: “never” does not fit.', 'Use During'],
  ['states=cold,hot', 'States: “hot” does not fit.', 'Use Cold'],
  ['roll=1,9,3', 'Dice, Die 2: “9” does not fit (1 to 6).', 'Use 1, 6, 3'],
  ['roll=abc', 'Dice: “abc” does not fit (1 to 6).', 'Use 1, 6'],
  ['roll=', 'Dice: nothing is given.', 'Use 1, 6'],
  ['roll=6,5,', 'Dice, Die 3: nothing is given.', 'Use 6, 5'],
  ['scores=1,1,1,1,1', 'Scores: has 5, but takes 1 to 4.', 'Use 1, 1, 1, 1'],
  ['guns=1:0,1', 'Guns, Gun 2, Clear line: nothing is given.', 'Use In range yes, Clear line no'],
  ['ship=99', 'Ship, Across: “99” does not fit (0 to 48).', 'Use Across 48, Down 30'],
  ['boost=5', 'Boost: “5” does not fit (0 to 3).', 'Use 3'],
  ['szie=5', 'Size: the link is unclear at “szie=5”.', 'Use 5'],
  ['rol=6,5,4', 'Dice: the link is unclear at “rol=6,5,4”.', 'Use 6, 5, 4'],
  ['size=4&size=5', 'Size: the link is unclear at “size=5”.', 'Use 5'],
  ['size=4&sym', 'Symbols: the link is unclear at “sym…”.', 'Use what fits'],
])('%s withholds the answer, and says why', (query, text, offer) => {
  const state = readQuery(sampler, query);
  expect(isAnswerable(state)).toBe(false);
  expect(noticesOf(state)).toMatchObject([{ text, offer }]);
});

test('a link that gives only some inputs is answered, and names the rest that are in use', () => {
  const state = readQuery(sampler, writeQuery(sampler, defaults).replace(/&boost=.|&ship=.*/g, ''));
  expect(isAnswerable(state)).toBe(true);
  expect(leftOutNote(state)).toBe('Not in the link, so as in the example: Ship · Reach');
});

test('one input bounds and hides another, says so, and gives its value back', () => {
  const small = stateAfter(sampler, stateOf(sampler), {}, { size: '1' });
  expect(small.values.boost).toBe(1);
  expect(small.inputs.boost).toMatchObject({ max: 1, hidden: true });
  expect(isAnswerable(small)).toBe(true);
  expect(noticesOf(small)).toMatchObject([
    { text: expect.stringContaining('Boost: changed from “2” to “1”') },
  ]);
  const restored = stateAfter(sampler, small, {}, { size: '3' });
  expect([restored.values, noticesOf(restored)]).toEqual([defaults, []]);
});

test('a misfit outlasts other changes, until it is changed itself or comes to fit', () => {
  const state = stateAfter(sampler, readQuery(sampler, 'boost=5'), { stage: 'after' });
  expect(state.misfits).toEqual({ boost: 5 });
  expect(stateAfter(sampler, state, { boost: 1 }).misfits).toEqual({});
  const roomy = stateAfter(sampler, state, { size: 5 });
  expect([roomy.misfits, roomy.values.boost]).toEqual([{}, 5]);
});

test('writing keeps other parameters, and commas stay readable', () => {
  const query = writeQuery(sampler, defaults, '?rev=abc&size=1&q=a%26b');
  expect(query).toMatch(/^\?rev=abc&q=a%26b&size=3&.*roll=1,6&/);
});

test('a prefix keeps two widgets on a page apart', () => {
  const query = writeQuery(sampler, { ...defaults, size: 6 }, '?size=2', 'second');
  expect(readQuery(sampler, query).values.size).toBe(2);
  expect(readQuery(sampler, query, 'second').values.size).toBe(6);
});

test('any state survives its own link', async () => {
  const anyState = fc.oneof(
    anyValues(sampler).map((given) => stateOf(sampler, given)),
    junkQuery(sampler).map((query) => readQuery(sampler, query)),
  );
  const property = fc.property(anyState, (state) => {
    const reopened = readQuery(sampler, writeQuery(sampler, state.values));
    expect([reopened.values, noticesOf(reopened)]).toEqual([state.values, []]);
  });
  await fc.assert(property, seeded);
});

test.each(['size=99', 'szie=5', 'roll=6,5,', 'states=cold,hot', 'guns=1:0,1', 'size=4&sym', 'shp=1:2'])(
  'the address that is written for %s still has no answer',
  (query) => {
    const written = writeQuery(sampler, heldValues(readQuery(sampler, query)), query);
    expect(Object.keys(readQuery(sampler, written).misfits)).toHaveLength(1);
  },
);
