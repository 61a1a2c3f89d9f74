// Finds the modules that make up a search language, for the indexer and for the browser's bundle.
import { fileURLToPath } from 'node:url';
import type { Language } from '../../core/search/language/language.ts';

/** Files in core/search/language/, by language code. */
const OWN = new Map(Object.entries({ en: 'english', pl: 'polish' }));

/** Names in Orama's packages of Snowball stemmers and of stop words, by language code. */
const SNOWBALL = new Map(
  Object.entries({
    ar: 'arabic',
    da: 'danish',
    de: 'german',
    el: 'greek',
    es: 'spanish',
    fi: 'finnish',
    fr: 'french',
    ga: 'irish',
    hi: 'indian',
    hu: 'hungarian',
    hy: 'armenian',
    id: 'indonesian',
    it: 'italian',
    lt: 'lithuanian',
    nb: 'norwegian',
    ne: 'nepali',
    nl: 'dutch',
    nn: 'norwegian',
    no: 'norwegian',
    pt: 'portuguese',
    ro: 'romanian',
    ru: 'russian',
    sr: 'serbian',
    sv: 'swedish',
    ta: 'tamil',
    tr: 'turkish',
  }),
);

/** The URLs of the modules whose exports make the `Language`. An unlisted language has none, and is not stemmed. */
function modulesOf(tag: string): string[] {
  const [code = ''] = tag.toLowerCase().split('-');
  const [own, name] = [OWN.get(code), SNOWBALL.get(code)];
  if (own) return [import.meta.resolve(`../../core/search/language/${own}.ts`)];
  return name ? ['stemmers', 'stopwords'].map((kind) => import.meta.resolve(`@orama/${kind}/${name}`)) : [];
}

export async function loadLanguage(tag: string): Promise<Language> {
  const modules = await Promise.all(modulesOf(tag).map((url) => import(/* @vite-ignore */ url)));
  return Object.assign({}, ...modules) as Language;
}

/** The source of `virtual:casebook/language`, through which a site bundles its own language and no other. */
export function languageModuleSource(tag: string): string {
  const exports = modulesOf(tag).map((url) => `export * from ${JSON.stringify(fileURLToPath(url))};`);
  return exports.join('\n') || 'export {};';
}
