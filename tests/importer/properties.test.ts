import { rmSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadFolder } from '../../src/node/load-folder.ts';
import { InputError } from '../../src/core/problem.ts';
import { workspace } from './helpers.ts';

const SETTINGS = { seed: 20_240_831, numRuns: 150 };
const SLOW = { timeout: 120_000 };

/** Each "@" becomes a word that appears nowhere else in the document. */
const LINES = [
  ...[
    '# @ FAQ',
    '## @ @',
    '### @?',
    '#### Addendum: @',
    '## Terms',
    '## Credits',
    'Contents',
    '@',
    '@ @.',
    '@ @?',
    '@? @.',
  ],
  ...[
    'Q: @?',
    'A: @.',
    'Q: @? A: @.',
    'A: Yes.',
    '**@?** @',
    '**@**',
    '**@** - @.',
    '@: @ @.',
    'Ruling: @.',
    'Note: @',
  ],
  ...[
    '- @.',
    '  - @',
    '--@',
    '1. @?',
    '2) @:',
    '> @',
    '- ## @',
    '@ rulings:',
    'Example:',
    'Example @: @',
    'Thanks @',
  ],
  ...[
    '@\t@',
    '| @ | @ |\n|---|---|\n| @ | @ |',
    '```\n@\n```',
    '---',
    '[@](#top)',
    '![@](a.png)',
    '<!-- @ -->',
    '~~@~~ @',
  ],
  ...[
    '<b>@</b> {@}',
    '<@>',
    '<details><summary>@</summary>',
    '</details>',
    'import @',
    '**@** - <span class="spoiler">@.</span>',
    '@. <span class="spoiler">@</span> @.',
    '<details><summary>@ spoilers</summary>',
    'Old text: @. New text: @.',
    '| @ | Old | New |\n|-|-|-|\n| @ | @ | @ |',
    '@. [@, forum]',
    '@[^1]',
    '[^1]: @',
    '@. ## @ The @. ## @ > @.',
  ],
];
const SYNTAX = [
  ...'{}<>[]()*_`#|\\&!:~-"\' \n\t',
  '\n\n',
  'import ',
  'export ',
  'Q: ',
  'A: ',
  '?',
  '../',
  'javascript:',
  'http://',
  'www.',
  '<a href="',
  '<p>',
  '</',
  '```',
  'Example:',
];

const extension = fc.constantFrom('txt', 'md');
const anyText = fc.array(
  fc.oneof(
    { arbitrary: fc.constantFrom(...SYNTAX), weight: 3 },
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constant('word'),
  ),
  { maxLength: 60, size: 'max' },
);
const layout = fc.array(fc.tuple(fc.constantFrom(...LINES), fc.constantFrom('\n', '\n\n')), {
  minLength: 1,
  maxLength: 20,
  size: 'max',
});

/** Undefined where the document is refused, which loses nothing. */
async function attempt({ write, run, content }, name, text) {
  rmSync(content, { recursive: true, force: true });
  const file = write(name, text);
  try {
    return { file, report: (await run(file)).documents[0], ...loadFolder(content) };
  } catch (fault) {
    if (fault instanceof InputError) return undefined;
    throw fault;
  }
}

it(
  'any text imports to entries that pass the check, and importing it again changes nothing',
  SLOW,
  async () => {
    const space = workspace();
    await fc.assert(
      fc.asyncProperty(anyText, extension, async (parts, type) => {
        const result = await attempt(space, `any.${type}`, parts.join(''));
        fc.pre(result !== undefined);
        expect(result.problems).toEqual([]);
        expect(result.casebook.rulings).toHaveLength(result.report.created.length);
        expect((await space.run(result.file)).files).toEqual([]);
      }),
      SETTINGS,
    );
  },
);

it('every word is placed or reported', SLOW, async () => {
  const space = workspace();
  await fc.assert(
    fc.asyncProperty(layout, extension, async (lines, type) => {
      const planted = [];
      const text = lines
        .flat()
        .join('')
        .replaceAll('@', () => `Word${planted.push(`Word${planted.length + 1}x`)}x`);
      const result = await attempt(space, `layout.${type}`, text);
      fc.pre(result !== undefined);
      expect(result.problems).toEqual([]);
      const everything = JSON.stringify([result.casebook, result.report.leftOut]);
      expect(planted.filter((word) => !everything.includes(word))).toEqual([]);
    }),
    SETTINGS,
  );
});
