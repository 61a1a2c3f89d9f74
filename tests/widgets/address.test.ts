import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readQuery, writeQuery } from '../../src/core/widgets/address.ts';
import { stateOf } from '../../src/core/widgets/state.ts';
import { anyValues, junkQuery } from './arbitraries.ts';
import sampler from './sampler.ts';

const defaults = sampler.examples[0].values;
const seeded = { seed: 7, numRuns: 200 };

test('an empty address gives the first example', () => {
  expect(readQuery(sampler, '')).toMatchObject({ values: defaults, notices: [] });
});

test.each([
  ['size=5', 5],
  ['size=%205%2B', 5],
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
  const { values, notices } = readQuery(sampler, query);
  expect(values).toEqual({ ...defaults, [query.split('=')[0]!]: value });
  expect(notices).toEqual([]);
});

test.each([
  ['size=99', '6'],
  ['size=4.4', '4'],
  ['size=lots', '3'],
  ['size=', '3'],
  ['boosted=maybe', '0'],
  ['stage=never', 'during'],
  ['states=cold,hot', 'cold'],
  ['roll=1,9,3', '1,6,3'],
  ['roll=abc', '1,6'],
  ['roll=', '1,6'],
  ['scores=1,1,1,1,1', '1,1,1,1'],
  ['ship=99', '48:30'],
  ['boost=5', '3'],
])('%s draws a notice and becomes %s', (query, used) => {
  expect(readQuery(sampler, query).notices).toMatchObject([{ given: query.split('=')[1], used }]);
});

test('one input bounds and hides another', () => {
  const { values, inputs, notices } = stateOf(sampler, { size: 1 });
  expect(values.boost).toBe(1);
  expect(inputs.boost).toMatchObject({ max: 1, hidden: true });
  expect(notices).toEqual([]);
});

test('writing keeps other parameters, and commas stay readable', () => {
  const query = writeQuery(sampler, defaults, '?rev=abc&size=1&q=a%26b');
  expect(query).toMatch(/^\?rev=abc&size=3&q=a%26b&.*roll=1,6&/);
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
  const property = fc.property(anyState, ({ values }) => {
    expect(readQuery(sampler, writeQuery(sampler, values))).toMatchObject({ values, notices: [] });
  });
  await fc.assert(property, seeded);
});
