import * as fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, it } from 'vitest';
import { readMarkdown } from '../../src/core/import/read/markdown.ts';
import { readText } from '../../src/core/import/read/text.ts';
import { structure } from '../../src/core/import/structure/index.ts';
import { tag } from '../../src/core/import/entries/index.ts';
import { textOf } from '../../src/core/import/tree.ts';
import { toMdx } from '../../src/core/import/merge/mdx.ts';
import { readBody } from '../../src/core/markdown/body.ts';

const parser = unified().use(remarkParse).use(remarkGfm).use(remarkMdx);
const piece = fc.oneof(
  fc.constantFrom(...'{}<>[]()*_`#|\\&!~$ ', '&amp;', '<script>', '</Old>', '{1+1}', 'import x ', '../'),
  fc.string({ unit: 'grapheme', maxLength: 3 }),
);

it('any answer in plain text passes the guard, and renders as that same text', async () => {
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      const answer = `x${pieces.join('')}x`.replace(/\s+/g, ' ').normalize();
      const [entry] = tag(structure(readText(`Q: Who pays?\nA: ${answer}`)), { phases: [], keywords: [] });
      const { body } = toMdx(entry.body);
      expect(readBody(body, 'game/ruling').faults).toEqual([]);
      expect(textOf(parser.parse(body))).toBe(answer);
    }),
    { seed: 20_240_831, numRuns: 400 },
  );
});

/** Each "@" is a word that shows, and each "%" one that the document hides. */
const PARTS = [
  ...[
    '## @',
    '## Glossary',
    '**@?** @.',
    '**@** - @.',
    'Q: @?',
    'A: Yes.',
    '- @.',
    '@ rulings:',
    'Ruling: @.',
  ],
  ...['@. [%]', '@ @ [%] @ @.', '**@** [%.]', '**@?** [%]', '[**%?** %.]', '- @. [%]', '[%: % %.]', '## [%]'],
  ...[
    'Example: [%]',
    'Old text: @. New text: [%]',
    '@. [(%, 2021-05-03)]',
    '> [%]',
    '**[%]** - @.',
    'Thanks [%]',
  ],
  '<details><summary>Spoiler</summary>\n\n% %.\n\n</details>',
  '<details><summary>@ spoilers</summary>\n\n### %\n\n**%?** %.\n\n</details>',
];

it('no hidden word shows outside a spoiler', async () => {
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...PARTS), { minLength: 1, maxLength: 8 }), (parts) => {
      let count = 0;
      const text = parts
        .join('\n\n')
        .replace(/\[(.*?)\]/g, '<span class="spoiler">$1</span>')
        .replace(/[@%]/g, (mark) => (mark === '@' ? 'Open' : 'Veil') + 'x'.repeat(++count));
      const document = structure(readMarkdown(text));
      const shown = tag(document, { phases: [], keywords: [] }).map((entry) => [
        [entry.spoiler, entry.keywords, entry.author],
        entry.spoiler ? [] : [entry.title, entry.verdict],
        entry.spoiler ? '' : toMdx(entry.body).body.replace(/<Spoiler>[^]*?<\/Spoiler>/g, ''),
      ]);
      expect(JSON.stringify([shown, document.title, document.remarks, document.definitions])).not.toMatch(
        /veil/i,
      );
    }),
    { seed: 20_240_831, numRuns: 600 },
  );
});
