/** Romanian. */
export default {
  question: 'Întrebare',
  answer: 'Răspuns',
  yes: 'da',
  no: 'nu',
  contents: 'cuprins',
  glossary: 'glosar',
  fields: { question: 'intrebare', answer: 'raspuns' },
};
