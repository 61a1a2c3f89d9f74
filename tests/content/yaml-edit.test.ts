import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dataOf, setValue } from '../../src/core/content/yaml/edit.ts';

test.each([
  ['{ a: 1 } # c\n', ['b'], 'x, y', '{ a: 1, b: "x, y" } # c\n'],
  ['{ a: 1, b: 2 }\n', ['a'], '', '{ b: 2 }\n'],
  [
    's:\n  -   id: a # c\n  - id: b\n',
    ['s', 0, 'edition'],
    '2.10',
    's:\n  -   id: a # c\n      edition: "2.10"\n  - id: b\n',
  ],
  [
    '- term: A\n  definition: >-\n    Old\n\n# c\n',
    [0, 'definition'],
    'New',
    '- term: A\n  definition: >-\n    New\n\n# c\n',
  ],
  ['k:\n  - a # first\n  - c\n', ['k'], ['a', 'b', 'c'], 'k:\n  - a # first\n  - b\n  - c\n'],
  ['k: &x [a]\nl: *x\n', ['k'], ['b'], undefined],
])('in %j, setting %j to %j changes nothing else', (before, path, value, after) => {
  expect(setValue(before, path, value)).toBe(after);
});

test('any list can be set, in its order, in any layout', async () => {
  const layouts = ['', 'k:\n', 'k: a\n', 'k: [b, a] # c\n', 'k:\n- a\n- "b"\n', 'k: |\n  a\n'].map(
    (text) => `${text}z: 1\n`,
  );
  const item = fc.constantFrom(
    'a',
    'b',
    'a, b',
    '# x',
    'two\nlines',
    '---',
    'null',
    '- x',
    'x: y',
    'long '.repeat(20).trim(),
  );
  await fc.assert(
    fc.property(
      fc.constantFrom(...layouts, '{ k: [a], z: 1 }\n', '{ z: 1 }\n'),
      fc.array(item, { maxLength: 4 }),
      (yaml, list) => {
        const { k, z } = dataOf(setValue(yaml, ['k'], list));
        expect([[k ?? []].flat().map((value) => value.trim()), z]).toEqual([list, '1']);
      },
    ),
    { seed: 7, numRuns: 300 },
  );
});
