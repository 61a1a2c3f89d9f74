/** Czech and Slovak. */
export default {
  question: 'Otázka, Dotaz',
  answer: 'Odpověď, Odpoveď',
  yes: 'ano, áno',
  no: 'ne',
  example: 'příklad',
  collection: 'časté dotazy, otázky a odpovědi',
  contents: 'obsah',
  glossary: 'slovník, slovníček, slovník pojmů, slovníček pojmů, pojmy',
  fields: { question: 'otazka', answer: 'odpoved' },
};
