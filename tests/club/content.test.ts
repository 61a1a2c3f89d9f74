import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toMdx } from '../../src/core/import/merge/mdx.ts';
import { publish } from '../../src/core/content/publish/index.ts';
import { readable } from '../../src/core/content/theme.ts';
import { renderBody } from '../../src/core/markdown/render.ts';
import { english } from '../../src/core/words/english.ts';
import { entry, KITES, loadWith, type Files } from '../support/content.ts';

function load(body: string, files: Files = {}) {
  const { casebook, problems } = loadWith({
    'kites/glossary.yaml': '- term: Gust\n  aliases: [puff]\n  definition: A push of wind.\n',
    'kites/rulings/secret.mdx': entry({ title: 'Is the baron a ghost?', spoiler: 'Scenario 14' }, '[[dive]]'),
    'kites/rulings/from.mdx': entry({ title: 'From' }, body),
    'pages/league.mdx': '---\ntitle: League *rules* {1} <b>\n---\n## Ties\n',
    ...files,
  });
  const from = casebook.rulings.find(({ slug }) => slug === 'from')!;
  return {
    casebook,
    from,
    said: problems.map(({ line, cause, hint }) => `${line}: ${cause} ${hint}`),
    html: () => renderBody(from.linkedBody, { id: from.id, base: '/', words: english, terms: [] }).html,
  };
}

test.each([
  ['[[dive]]', '<a href="/kites/dive/">Can a kite dive?</a>'],
  ['[[kites/dive|diving]]', '<a href="/kites/dive/">diving</a>'],
  ['[[can a kite dive]]', '<a href="/kites/dive/">can a kite dive</a>'],
  ['> - See [[Can a\n>   kite dive?]] now', '<a href="/kites/dive/">Can a kite dive?</a> now'],
  ['[[puff]]', '<a href="/glossary/kites/#gust">puff</a>'],
  ['[[kites/Gust]]', '<a href="/glossary/kites/#gust">Gust</a>'],
  ['[[league#ties]]', '<a href="/pages/league/#ties">League *rules* {1} &#x3C;b></a>'],
  ['| a |\n| - |\n| [[dive\\|down]] |', '<td><a href="/kites/dive/">down</a></td>'],
  ['[[secret]]', '<a href="/kites/secret/">Scenario 14</a>'],
  ['## On [[dive]]\n\n[up](#on-can-a-kite-dive)', 'id="on-can-a-kite-dive"'],
  [
    '\\[\\[nothing]] \\[[nor]] `[[code]]` [[]] [[open',
    '[[nothing]] [[nor]] <code>[[code]]</code> [[]] [[open',
  ],
  ['[[1]](https://example.org/)', '<a href="https://example.org/">[1]</a>'],
])('%j is drawn as it should be', (body, expected) => {
  const { said, html } = load(body);
  expect(said).toEqual([]);
  expect(html()).toContain(expected);
});

test('a wiki link that leads nowhere, two ways or to a hidden title is an error on its line', () => {
  const { said } = load('[[dvie]]\n\n[[Is the baron a ghost?]]\n\n[[league#tie]]\n\n[[tack]]', {
    ...Object.fromEntries(
      ['boats', 'sleds'].flatMap((game) => [
        [`${game}/game.yaml`, KITES],
        [`${game}/rulings/tack.mdx`, entry({ game })],
      ]),
    ),
  });
  expect(said).toEqual([
    expect.stringMatching(/^7: \[\[dvie]] names no .* Did you mean "dive"\?/),
    expect.stringMatching(/^9: .* spoiler\. Write \[\[kites\/secret]]/),
    expect.stringMatching(/^11: .* no section\. Did you mean "ties"\?/),
    expect.stringContaining('Write [[boats/tack]] or [[sleds/tack]].'),
  ]);
});

test('a wiki link follows a ruling that was renamed, from this game or another', () => {
  const { said, html } = load('[[swoop]] [[gliders/plunge|plunging]]', {
    'kites/rulings/dive.mdx': entry({ formerly: ['swoop', 'gliders/plunge'] }),
  });
  expect(said).toEqual([]);
  expect(html()).toContain('<a href="/kites/dive/">Can a kite dive?</a> <a href="/kites/dive/">plunging</a>');
});

test('double brackets in an imported document stay text', () => {
  const value = '[[Lightning Bolt]] hits [[dive|it]].';
  const { body } = toMdx([{ type: 'paragraph', children: [{ type: 'text', value }] }]);
  const { said, from } = load(body);
  expect([said, from.text, from.links]).toEqual([[], value, []]);
});

test('retitling a ruling does not revise those that link to it', () => {
  const retitled = load('[[dive]]', { 'kites/rulings/dive.mdx': entry({ title: 'Diving' }) }).from;
  expect([retitled.text, retitled.revision]).toEqual(['Diving', load('[[dive]]').from.revision]);
});

test('backlinks count ordinary links, leave out spoilers and are bounded', () => {
  const many = Array.from({ length: 10 }, (_, at) => [
    `kites/rulings/r${at}.mdx`,
    entry({}, '[[Gust]] [[puff]]'),
  ]);
  const { casebook } = load(
    '[a](dive.mdx#verdict) [[from]]\n\n<Spoiler>[[league]]</Spoiler>',
    Object.fromEntries(many),
  );
  const { backlinks } = publish(casebook);
  expect(Object.keys(backlinks).sort()).toEqual(['/glossary/kites/#gust', '/kites/dive/']);
  expect(backlinks['/kites/dive/']).toEqual({ from: [{ route: '/kites/from/', title: 'From' }], more: 0 });
  expect(backlinks['/glossary/kites/#gust']).toMatchObject({ from: { length: 8 }, more: 2 });
});

test('pages, the logo and the links of site.yaml are checked', () => {
  const { said } = load('Text.', {
    'pages/bad.mdx': '---\ntitel: Bad\n---\n{6 * 7}\n\n![a](gone.png)\n',
    'site.yaml':
      'name: A\nlogo: gone.png\nlinks:\n  - { text: A, to: /pages/leage/ }\n  - { text: B, to: "javascript:x" }\n',
  });
  for (const words of [
    'Did you mean "title"',
    'expression',
    '"pages/gone.png"',
    '2: The logo',
    '"/pages/league/"',
    '5: The link',
  ])
    expect(said.join('\n')).toContain(words);
  expect(load('Text.', { 'site.yaml': 'name: A\ncolour: #12\n' }).said).toEqual([
    expect.stringContaining('hex colour'),
  ]);
});

test('any colour yields accents that meet AA, and one that already does is kept', async () => {
  const luminance = (hex: string) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
      const part = parseInt(hex.slice(1 + 2 * at, 3 + 2 * at), 16) / 255;
      return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const property = fc.property(fc.nat(0xffffff), (number) => {
    const hex = `#${number.toString(16).padStart(6, '0')}`;
    expect(luminance('#f1ece1') / luminance(readable(hex, 'light'))).toBeGreaterThan(4.5);
    expect(luminance(readable(hex, 'dark')) / luminance('#2a2825')).toBeGreaterThan(4.5);
  });
  await fc.assert(property, { seed: 7, examples: [[0], [0xffffff], [0xffff00]] });
  expect(readable('#1f55a5', 'light')).toBe('#1f55a5');
});
