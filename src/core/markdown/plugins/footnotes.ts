import type { Options } from 'mdast-util-to-hast';
import words from '../../words/en.json' with { type: 'json' };
import { fill } from '../../words/phrases.ts';

export const FOOTNOTE_WORDS = {
  footnoteLabel: words.footnotes.heading,
  footnoteBackLabel: (index, repeat) =>
    fill(words.footnotes.back, { number: `${index + 1}${repeat > 1 ? `-${repeat}` : ''}` }),
} satisfies Options;
