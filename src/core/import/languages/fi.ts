/** Finnish. */
export default {
  question: 'K, Kysymys',
  answer: 'V, Vastaus',
  yes: 'kyllä',
  no: 'ei',
  example: 'esimerkki',
  collection: 'usein kysytyt kysymykset',
  contents: 'sisällys, sisällysluettelo',
  glossary: 'sanasto',
  spoiler: 'spoileri',
  fields: { question: 'kysymys', answer: 'vastaus' },
};
