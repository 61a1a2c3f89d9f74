import { readFileSync } from 'node:fs';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { drawPreview } from '../../src/node/preview-images/draw.ts';
import { ACCENT_COLOURS } from '../../src/core/content/theme.ts';
import { previewImageRoute } from '../../src/core/content/publish/preview-image.ts';
import { FORMS } from '../../src/site/cite/forms.ts';
import { scannable } from '../../src/site/cite/scannable.ts';
import { sitemaps } from '../../src/site/cite/sitemap.ts';
import { anchorPassages } from '../../src/core/markdown/plugins/passages.ts';

test('each form keeps an entry’s words as text, and passes the warning on', () => {
  const citation = {
    question: '2*3*4?',
    verdict: '[b]Ask[/b] @everyone',
    standing: 'Official',
    warning: 'Withdrawn.',
    quote: '',
    link: 'https://a.example/',
  };
  expect(FORMS.markdown(citation)).toContain('**2\\*3\\*4?**\n\\[b\\]Ask');
  expect(FORMS.bbcode(citation)).toContain('［b］Ask［/b］');
  for (const form of [FORMS.text, FORMS.markdown, FORMS.bbcode]) {
    expect(form(citation)).not.toContain('@everyone');
    expect(form(citation)).toContain('Withdrawn.');
  }
});

test('a passage keeps its anchor through edits elsewhere, and a repeated one gets its own', () => {
  const anchors = (text: string) => {
    const tree = unified().use(remarkParse).parse(text);
    anchorPassages(tree);
    return tree.children.map(({ data }) => data?.hProperties?.id);
  };
  const after = anchors('New.\n\nA *gust*\nblows.\n\nNew.');
  expect(after[1]).toBe(anchors('A gust blows.')[0]);
  expect(new Set(after).size).toBe(3);
});

test('a link too long to scan loses its inputs, and says so', () => {
  const { text, caption } = scannable(`https://a.example/?dice=${'1,'.repeat(2000)}&rev=abc`);
  expect(text).toBe('https://a.example/?rev=abc');
  expect(caption).toContain('too long');
});

test('a large site has a sitemap index, and one card a game', () => {
  const files = sitemaps(Array<string>(50_001).fill('/a/'), String);
  expect([...files.values()].map((xml) => xml.split('<loc>').length - 1)).toEqual([50_000, 1, 2]);
  expect(previewImageRoute(301, 'kites', 'kites/dive')).toBe(previewImageRoute(301, 'kites'));
});

test('a card with letters that the font lacks gives way to the next', async () => {
  const draw = async (...headings: string[]) =>
    (
      await drawPreview(
        ACCENT_COLOURS.teal,
        headings.map((heading) => ({ heading })),
      )
    ).toString('base64');
  const plain = await draw('Kites');
  expect(await draw('凧?', 'Kites')).toBe(plain);
  expect(await draw('Żagiel, змей?', 'Kites')).not.toBe(plain);
});

test('cards have the pages’ accents', () => {
  const tokens = readFileSync('src/site/styles/tokens.css', 'utf8');
  const accents = [...tokens.matchAll(/'(\w+)'\] \{\s+--accent-light: (#\w+)/g)].map((match) =>
    match.slice(1),
  );
  expect(ACCENT_COLOURS).toEqual(Object.fromEntries(accents));
});
