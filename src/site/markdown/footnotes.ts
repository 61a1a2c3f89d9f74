import type { Options } from 'mdast-util-to-hast';
import words from '../../words.json' with { type: 'json' };
import { fill } from '../../widgets/phrases.ts';

export const FOOTNOTE_WORDS = {
  footnoteLabel: words.footnotes.heading,
  footnoteBackLabel: (index, repeat) =>
    fill(words.footnotes.back, { number: `${index + 1}${repeat > 1 ? `-${repeat}` : ''}` }),
} satisfies Options;
