// The Snowball stemmers that we use have no Polish.
import { list, type Language } from './language.ts';

const ENDING = /(?<=...)(i?(ami|ach|ego|emu|owi|ych|ymi|[oó]w|om|em|ej|ym)|[aeiy][cć]|[aąeęioóuy]+)$/;

export const polish: Language = {
  stem: (word) => word.replace(ENDING, ''),
  filler:
    list(`czy jak co kto kiedy gdzie ile dlaczego ktory ktora ktore i a o u w we z ze na do od po za przez dla
    sie nie to ten ta te jest sa byc ma mam moge moze mozna moga musze musi trzeba ja moj moja moje mi mnie oraz lub
    albo ale jesli gdy tez`),
};
