// The Snowball stemmers that we use have no Polish.
import { list } from './language.ts';

const ENDING = /(?<=...)(i?(ami|ach|ego|emu|owi|ych|ymi|[oó]w|om|em|ej|ym)|[aeiy][cć]|[aąeęioóuy]+)$/;

export const stemmer = (word: string): string => word.replace(ENDING, '');
export const stopwords =
  list(`czy jak co kto kiedy gdzie ile dlaczego ktory ktora ktore i a o u w we z ze na do od po za przez dla
    sie nie to ten ta te jest sa byc ma mam moge moze mozna moga musze musi trzeba ja moj moja moje mi mnie oraz lub
    albo ale jesli gdy tez`);
