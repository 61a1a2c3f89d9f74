import { expect, test } from 'vitest';
import { loadFolder } from '../../src/node/load-folder.ts';
import { parseMdx } from '../../src/core/markdown/parse.ts';
import { renderBody } from '../../src/core/markdown/render.ts';
import { english } from '../../src/core/words/english.ts';
import { dropRepeatedVerdict } from '../../src/core/markdown/plugins/repeats.ts';

const title = 'Can a box kite dive in a gale?';
const html = (body: string, verdict?: string, terms: { id: string; forms: string[] }[] = []) =>
  renderBody(body, {
    id: 'kites/dive',
    base: '/',
    words: english,
    terms,
    head: verdict ? { title, verdict } : undefined,
  }).html;
const withoutAnchors = (text: string) => text.replace(/ id="p\.[^"]+"/g, '');

const OLD = '<Old>\n\nIt dives twice.\n\n</Old>';
const ANCIEN = '<Old>\n\nAncien texte : Il monte.\n\n</Old>';
const QUESTION = 'My rival says that it snaps. Can a **box kite** dive in a gale, or not?';

test.each([
  ['the whole body', 'It dives once.', 'It dives once.', ''],
  ['its opening sentences', 'No. It snaps.', '**No.** It snaps. *Mend* it.', '*Mend* it.'],
  ['part of a bold run', 'It snaps.', '**It snaps. Mend** it.', '**Mend** it.'],
  ['a capital and a full stop', 'Only downwind.', 'only downwind', ''],
  ['several paragraphs', 'No. It snaps.', 'No\n\nIt snaps.\n\nMend it.', 'Mend it.'],
  [
    'a restated answer',
    'Yes, a box kite can dive. (See Gales.)',
    'Yes. (See Gales.)\n\nIt is rare.',
    'It is rare.',
  ],
  ['a list and its lead-in', 'It needs: wind; a tail.', 'It needs:\n\n- wind\n- a tail\n\nAsk.', 'Ask.'],
  ['part of a lone item', 'It dives.', '- It dives. It climbs.', '- It climbs.'],
  ['the first items', 'It dives.', '1. It dives.\n2. It climbs.', '2. It climbs.'],
  ['after the question', 'It snaps.', `${QUESTION}\n\nIt snaps. Mend it.`, `${QUESTION}\n\nMend it.`],
  ['after options', 'It snaps.', `${QUESTION}\n\n- a\n- b\n\nIt snaps.`, `${QUESTION}\n\n- a\n- b`],
  ['after old wording', 'It dives once.', `${OLD}\n\nIt dives once.`, OLD],
  ['before old wording', 'It dives once.', `It dives once.\n\n${OLD}`, OLD],
  ['after a label', 'It dives once.', `${OLD}\n\n**New text:** “It dives once.”`, OLD],
  ['under a label', 'It dives once.', 'New text:\n\n> It dives once.\n\nAsk.', 'Ask.'],
  ['part of the new text', 'It dives.', 'New text: It dives. It then climbs.', 'It then climbs.'],
  ['under a label in brackets', 'It dives. It climbs.', '\\[NEW TEXT]\n\nIt dives.\n\nIt climbs.', ''],
  ['after a label in French', 'Il pique.', `${ANCIEN}\n\nNouveau texte : Il pique.`, ANCIEN],
  ['an instruction', 'Add this: It dives.', '*Add this:*\n\nIt dives. It climbs.', 'It climbs.'],
  ['after a quoted rule', 'It snaps.', '> Gales harm kites.\n\nIt snaps.', '> Gales harm kites.'],
  ['after its subject', 'It dives once.', 'Box kite: it dives once.', ''],
  ['under a heading', 'It snaps.', '## Gales\n\nIt snaps. Mend it.', '## Gales\n\nMend it.'],
  ['up to a link', 'No. See Gales.', 'No. See [Gales](/kites/).', 'See [Gales](/kites/).'],
  ['in Japanese', 'いいえ。', 'いいえ。糸が切れます。', '糸が切れます。'],
])('a repeated verdict is dropped: %s', (_, verdict, body, shown) => {
  expect(withoutAnchors(html(body, verdict))).toBe(withoutAnchors(html(shown)));
});

test.each([
  ['a link', 'See Gales.', 'See [Gales](/kites/).'],
  ['struck words', 'It dives once.', 'It dives ~~twice~~ once.'],
  ['a power', 'It costs 23.', 'It costs 2<sup>3</sup>.'],
  ['a footnote', 'It snaps.', 'It snaps.[^1]\n\n[^1]: Usually.'],
  ['another sign', 'It gets +1.', 'It gets -1.'],
  ['a sentence that goes on', 'It snaps.', 'It snaps, unless it has a tail.'],
  ['a verdict cut short', 'It snaps when…', 'It snaps when wet.'],
  ['words from inside the verdict', 'If it is wet, it snaps.', 'It snaps.'],
  ['a sentence broken over paragraphs', 'It is able to.', 'It is able to\n\ndive.'],
  ['an abbreviation', 'See p. 4.', 'See p. 5.'],
  ['an open quotation', 'Add “It snaps.', 'Add “It snaps. Mend it.”'],
  ['a list given in part', 'It needs: wind.', 'It needs:\n\n- wind\n- a tail'],
  ['a condition as label', 'It snaps.', 'With two players: it snaps.'],
  ['a label over other words', 'It dives.', 'New text: It climbs.'],
  ['the middle of an argument', 'It snaps.', 'Some say it bends. But does it?\n\nIt snaps.\n\nSo mend it.'],
  ['a heading that would be left bare', 'It snaps.', '## Ruling\n\nIt snaps.\n\n## Why\n\nWind.'],
])('the body stays whole for %s', (_, verdict, body) => {
  expect(html(body, verdict)).toBe(html(body));
});

test('a shortened paragraph keeps its anchor', () => {
  const body = 'It snaps. Mend it.';
  expect(html(body, 'It snaps.')).toBe(html(body).replace('It snaps. ', ''));
});

test('a glossary term that only the dropped words had can still be tapped', () => {
  const terms = ['Gale', 'Tail'].map((name) => ({ id: name.toLowerCase(), forms: [name] }));
  const shown = html('A gale snaps its tail. Mend the tail.', 'A gale snaps its tail.', terms);
  expect(shown).toMatch(
    />Mend the <button[^>]+>tail<[^]*>Glossary: <button[^>]+term:gale">Gale<\/button><\/p>$/,
  );
});

test('no bundled ruling loses any of its body', () => {
  const shortened = loadFolder('content').casebook.rulings.filter(({ body, frontmatter }) => {
    const { tree } = parseMdx(body);
    return !tree || dropRepeatedVerdict(tree, frontmatter);
  });
  expect(shortened.map(({ id }) => id)).toEqual([]);
});
