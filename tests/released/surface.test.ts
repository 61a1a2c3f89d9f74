// The lists in fixtures/ are what has been released. Add to them, and never take a line away.
import { expect, test } from 'vitest';
import { commandLines, exportLines, lostFrom, widgetLines } from './surface.ts';

test('every released command and option is still there', async () => {
  expect(lostFrom('commands.txt', await commandLines())).toEqual([]);
});

test('every released export is still there', () => {
  expect(lostFrom('exports.txt', exportLines())).toEqual([]);
});

test('every released widget still has its id and its query parameters', async () => {
  expect(lostFrom('widgets.txt', await widgetLines())).toEqual([]);
});
