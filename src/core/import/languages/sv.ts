/** Swedish. */
export default {
  question: 'Fråga',
  answer: 'S, Svar',
  no: 'nej',
  example: 'exempel',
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
