/** Each language is a script of its own, so that a reader fetches only the site's. */
import type { Language } from './language.ts';

async function snowball(
  stemming: Promise<{ stemmer(word: string): string }>,
  stopping: Promise<{ stopwords: string[] }>,
): Promise<Language> {
  const [{ stemmer }, { stopwords }] = await Promise.all([stemming, stopping]);
  return { stem: stemmer, filler: stopwords };
}

const LANGUAGES: Record<string, () => Promise<Language>> = {
  en: async () => (await import('./english.ts')).english,
  pl: async () => (await import('./polish.ts')).polish,
  ar: () => snowball(import('@orama/stemmers/arabic'), import('@orama/stopwords/arabic')),
  da: () => snowball(import('@orama/stemmers/danish'), import('@orama/stopwords/danish')),
  de: () => snowball(import('@orama/stemmers/german'), import('@orama/stopwords/german')),
  el: () => snowball(import('@orama/stemmers/greek'), import('@orama/stopwords/greek')),
  es: () => snowball(import('@orama/stemmers/spanish'), import('@orama/stopwords/spanish')),
  fi: () => snowball(import('@orama/stemmers/finnish'), import('@orama/stopwords/finnish')),
  fr: () => snowball(import('@orama/stemmers/french'), import('@orama/stopwords/french')),
  ga: () => snowball(import('@orama/stemmers/irish'), import('@orama/stopwords/irish')),
  hi: () => snowball(import('@orama/stemmers/indian'), import('@orama/stopwords/indian')),
  hu: () => snowball(import('@orama/stemmers/hungarian'), import('@orama/stopwords/hungarian')),
  hy: () => snowball(import('@orama/stemmers/armenian'), import('@orama/stopwords/armenian')),
  id: () => snowball(import('@orama/stemmers/indonesian'), import('@orama/stopwords/indonesian')),
  it: () => snowball(import('@orama/stemmers/italian'), import('@orama/stopwords/italian')),
  lt: () => snowball(import('@orama/stemmers/lithuanian'), import('@orama/stopwords/lithuanian')),
  ne: () => snowball(import('@orama/stemmers/nepali'), import('@orama/stopwords/nepali')),
  nl: () => snowball(import('@orama/stemmers/dutch'), import('@orama/stopwords/dutch')),
  no: () => snowball(import('@orama/stemmers/norwegian'), import('@orama/stopwords/norwegian')),
  pt: () => snowball(import('@orama/stemmers/portuguese'), import('@orama/stopwords/portuguese')),
  ro: () => snowball(import('@orama/stemmers/romanian'), import('@orama/stopwords/romanian')),
  ru: () => snowball(import('@orama/stemmers/russian'), import('@orama/stopwords/russian')),
  sr: () => snowball(import('@orama/stemmers/serbian'), import('@orama/stopwords/serbian')),
  sv: () => snowball(import('@orama/stemmers/swedish'), import('@orama/stopwords/swedish')),
  ta: () => snowball(import('@orama/stemmers/tamil'), import('@orama/stopwords/tamil')),
  tr: () => snowball(import('@orama/stemmers/turkish'), import('@orama/stopwords/turkish')),
};

/** Any other language goes by the parts of its words alone. */
export async function loadLanguage(code: string): Promise<Language> {
  const load = LANGUAGES[code === 'nb' || code === 'nn' ? 'no' : code];
  return load ? load() : { stem: (word) => word, filler: [] };
}
