/** Danish and Norwegian. */
export default {
  question: 'Spørgsmål, Spørsmål, Spm',
  no: 'nei',
  example: 'eksempel',
  collection: 'ofte stillede spørgsmål, ofte stilte spørsmål',
  contents: 'indhold, indholdsfortegnelse, innhold, innholdsfortegnelse',
  glossary: 'ordliste, begreber, begreper',
  spoiler: 'spoilere',
  fields: { date: 'dato', author: 'forfatter', question: 'sporgsmal', name: 'navn' },
};
