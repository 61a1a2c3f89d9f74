import { stringify } from 'yaml';
import { english, isPlural, pluralForms, type WordTree } from './english.ts';

const HEADER = `# The words of the site's interface. Translate the text in quotes, and keep each {placeholder} as it is.
# A line that you delete stays in English. "casebook check" finds slips.
`;

/** A whole words.yaml in English, with the plural forms that a language needs. */
export function wordsTemplate(language: string): string {
  const forms = [...pluralForms(language).keys()];
  const spelt = (entry: string | WordTree): unknown => {
    if (typeof entry === 'string') return entry;
    return Object.fromEntries(
      isPlural(entry)
        ? forms.map((form) => [form, form === 'one' ? entry.one : entry.other])
        : Object.entries(entry).map(([key, inner]) => [key, spelt(inner)]),
    );
  };
  // Quoted, so that a translation may start with a placeholder or hold a colon.
  const style = { defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN', lineWidth: 0 } as const;
  return HEADER + stringify(spelt(english), style).replace(/^\w/gm, '\n$&');
}
