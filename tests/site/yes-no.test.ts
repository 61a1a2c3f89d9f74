import { expect, test } from 'vitest';
import { cueWords } from '../../src/core/import/languages/index.ts';
import { afterYesOrNo } from '../../src/site/search/yes-no.ts';

const shown = (verdict: string) => verdict.slice(afterYesOrNo(verdict));

test.each([
  ['No. A grounded kite cannot move.', 'A grounded kite cannot move.'],
  ['Nein! Ein Drachen taucht nur einmal.', 'Ein Drachen taucht nur einmal.'],
  ['Yes.', ''],
  ['No. It cannot.', ''],
  ['No, unless the kite is on the ground.', ''],
  ['Yes you can, as long as the wind holds.', ''],
  ['“Yes”, says the designer of the game.', ''],
  ['Nothing happens to the string.', 'Nothing happens to the string.'],
  ['Half, rounded down.', 'Half, rounded down.'],
])('a related ruling shows "%s" as "%s"', (verdict, expected) => {
  expect(shown(verdict)).toBe(expected);
});

test('every yes and no that the importer knows is left out', () => {
  expect([...cueWords('yes'), ...cueWords('no')].filter((word) => shown(`${word}.`))).toEqual([]);
});
