/** The site's search language. `languageModuleSource` writes this module. */
declare module 'virtual:casebook/language' {
  export const {
    stemmer,
    stopwords,
    weak,
    synonyms,
  }: import('../../core/search/language/language.ts').Language;
}
