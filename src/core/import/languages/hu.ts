/** Hungarian. */
export default {
  question: 'Kérdés',
  answer: 'Válasz',
  yes: 'igen',
  no: 'nem',
  contents: 'tartalom, tartalomjegyzék',
  glossary: 'szójegyzék',
  fields: { question: 'kerdes', answer: 'valasz', subject: 'kartya' },
};
