import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readQuery, writeQuery } from '../../src/core/widgets/address.ts';
import type { Result } from '../../src/core/widgets/index.ts';
import { noticesOf } from '../../src/core/widgets/notices.ts';
import { stateOf } from '../../src/core/widgets/state.ts';
import { exampleValues } from '../../src/core/widgets/widget.ts';
import { anyValues, junkQuery } from './arbitraries.ts';
import { bundledWidgets, expectFigures, solveQuery } from './harness.ts';

const widgets = await bundledWidgets();
const seeded = { seed: 45, numRuns: 40 };

function expectWellFormed(result: Result) {
  const texts = JSON.stringify(result, (key, value) =>
    key === 'distribution' || typeof value === 'bigint' ? 0 : typeof value === 'number' ? `${value}` : value,
  );
  expect(texts).not.toMatch(/undefined|NaN|Infinity|\[object/);
  expect(result.answer).toMatch(/^\S.*\.$/);
  const names = result.figures.map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
  expect(names).not.toEqual([]);
  expect(result.steps).not.toEqual([]);
  for (const { ruling = '' } of result.steps) {
    const file = new URL(`../../content/${ruling.replace('/', '/rulings/')}.mdx`, import.meta.url);
    expect(existsSync(file), `a step links to the ruling "${ruling}"`).toBe(true);
  }
  if (result.rival)
    expect(
      result.figures.some(({ rival }) => rival !== undefined),
      'a rival figure',
    ).toBe(true);
}

test('widgets are found, and no two share an id', () => {
  const ids = widgets.map(({ widget }) => widget.id);
  expect(ids).toContain('heavy-guns');
  expect(ids).toEqual([...new Set(ids)]);
});

describe.each(widgets.map(({ path, widget }) => [basename(path, '.ts'), widget] as const))(
  '%s',
  (file, widget) => {
    test('is named after its file, and leaves the `rev` parameter alone', () => {
      expect(widget.id).toBe(file);
      expect(widget.inputs).not.toHaveProperty('rev');
    });

    test.each(widget.examples)('works the example $label', (example) => {
      const result = solveQuery(widget, writeQuery(widget, exampleValues(widget, example)));
      expect(example.expect).not.toEqual({});
      expectFigures(result, example.expect);
      expectWellFormed(result);
    });

    test('answers any inputs within its limits, and its link restores them', async () => {
      const property = fc.property(anyValues(widget), (given) => {
        const { values } = stateOf(widget, given);
        const reopened = readQuery(widget, writeQuery(widget, values));
        expect([reopened.values, noticesOf(reopened)]).toEqual([values, []]);
        expectWellFormed(widget.solve(values));
      });
      await fc.assert(property, seeded);
    });

    test('keeps its values within their limits on a junk address', async () => {
      const property = fc.property(junkQuery(widget), (query) => {
        expectWellFormed(widget.solve(readQuery(widget, query).values));
      });
      await fc.assert(property, seeded);
    });
  },
);
