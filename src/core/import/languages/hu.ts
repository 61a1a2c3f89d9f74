/** Hungarian. */
export default {
  question: 'Kérdés',
  answer: 'Válasz',
  yes: 'igen',
  no: 'nem',
  contents: 'tartalom, tartalomjegyzék',
  glossary: 'szójegyzék',
};
