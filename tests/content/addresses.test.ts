import { expect, test } from 'vitest';
import { idsAmong } from '../../src/core/content/references.ts';
import { routes } from '../../src/core/routes.ts';
import { questionSlug } from '../../src/core/slug.ts';
import { entry, KITES, loadWith } from '../support/content.ts';

const DIVE = 'kites/rulings/dive.mdx';

test.each([
  // With no rival, a name keeps the id that it has always had.
  { 'C#': 'c', '⚔️': '\ufe0f', '+1': 'plus-1' },
  { 'Re-roll': 're-roll', 're roll!': 're-roll', Café: 'cafe', cafe: 'cafe' },
  { 'C#': 'c-u23', C: 'c', 'c #': 'c-u23' },
  { '❤️': 'u2764', '⚔️': '\ufe0f' },
  { '★ Hit': 'hit', '★★ Hit': 'u2605-u2605-hit' },
])('names get the ids %j, in any order', (ids) => {
  const names = Object.keys(ids);
  for (const order of [names, names.toReversed()])
    expect(names.map(idsAmong(order))).toEqual(Object.values(ids));
});

test('keywords and terms that differ only in symbols stay apart', () => {
  const { casebook, problems } = loadWith({
    'kites/game.yaml': KITES.replace('keywords:', 'keywords:\n  - C#\n  - C'),
    'kites/glossary.yaml': '- { term: "C#", definition: Sharp. }\n- { term: C, definition: Plain. }',
    [DIVE]: entry({ keyword: ['C#', 'C'] }, '[[C#]]'),
  });
  expect(problems).toEqual([]);
  expect(casebook.rulings[0]).toMatchObject({ keywords: ['c-u23', 'c'], links: ['/glossary/kites/#c-u23'] });
  expect(casebook.games[0]?.keywords.map(({ name }) => name)).toEqual(['C', 'C#']);
});

test('no folder of the site is named after a Windows device, unless the keeper is told', () => {
  const { casebook, problems } = loadWith({
    [DIVE]: entry({ keyword: 'Aux' }, '[All](/keywords/kites/aux/)'),
    'kites/rulings/con.mdx': entry({ title: 'Con?' }),
  });
  expect(casebook.rulings[0]).toMatchObject({ keywords: ['aux'], links: ['/keywords/kites/aux_/'] });
  expect([routes.phase('kites', 'nul'), routes.source('kites', 'com1')]).toEqual([
    '/phases/kites/nul_/',
    '/sources/kites/com1_/',
  ]);
  expect(problems).toMatchObject([{ severity: 'warning', cause: expect.stringContaining('"con.mdx"') }]);
  expect(questionSlug('Con?')).toBe('con-ruling');
});
