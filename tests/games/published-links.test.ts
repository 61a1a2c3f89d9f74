import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundledWidgets, check } from '../widgets/harness.ts';

const widgets = new Map((await bundledWidgets()).map(({ widget }) => [widget.id, widget]));
const links = readFileSync(new URL('published-links.tsv', import.meta.url), 'utf8')
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .map((line) => line.split('\t'));

test('every widget has a published link', () => {
  expect(links.map(([id]) => id)).toEqual(expect.arrayContaining([...widgets.keys()]));
});

test.each(links)('a link to %s keeps its parameters and its figures', (id, query, figures) => {
  const widget = widgets.get(id)!;
  const parameters = [...new URLSearchParams(query).keys()];
  expect(Object.keys(widget.inputs)).toEqual(expect.arrayContaining(parameters));
  check(widget, query, Object.fromEntries(figures.split('; ').map((figure) => figure.split('='))));
});
