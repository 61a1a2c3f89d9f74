/** Swedish. */
export default {
  question: 'Fråga',
  answer: 'S, Svar',
  no: 'nej',
  example: 'exempel',
  page: 'sida, sid',
  replace: 'ändra, ersätt, byt, byt ut',
  with: 'till, med, mot',
  shouldRead: 'ska vara, ska ersättas med',
  collection: 'vanliga frågor, frågor och svar',
  contents: 'innehåll, innehållsförteckning',
  glossary: 'ordlista, begrepp',
  fields: {
    author: 'forfattare',
    question: 'fraga',
    answer: 'svar',
    subject: 'kort',
    section: 'kategori',
    name: 'namn',
  },
};
