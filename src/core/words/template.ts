import { stringify } from 'yaml';
import { english, isPlural, pluralForms, type WordTree } from './english.ts';
import { shippedWords } from './shipped.ts';

const HEADER = `# The words of the site's interface. Change the text in quotes, and keep each {placeholder} as it is.
# A line that you delete keeps Casebook's own words. "casebook check" finds slips.
`;

/** A whole words.yaml, in the language if it is shipped or else in English, with the plural forms that it needs. */
export function wordsTemplate(language: string): string {
  const forms = [...pluralForms(language).keys()];
  const spelt = (entry: string | WordTree, shipped: WordTree[string] | undefined): unknown => {
    if (typeof entry === 'string') return shipped ?? entry;
    if (isPlural(entry))
      return (
        shipped ?? Object.fromEntries(forms.map((form) => [form, form === 'one' ? entry.one : entry.other]))
      );
    const group = shipped as WordTree | undefined;
    return Object.fromEntries(Object.entries(entry).map(([key, inner]) => [key, spelt(inner, group?.[key])]));
  };
  // Quoted, so that a translation may start with a placeholder or hold a colon.
  const style = { defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN', lineWidth: 0 } as const;
  return HEADER + stringify(spelt(english, shippedWords(language)), style).replace(/^\w/gm, '\n$&');
}
