/** Turkish. */
export default {
  question: 'Soru',
  answer: 'Cevap',
  yes: 'evet',
  no: 'hayır',
  fields: { question: 'soru', answer: 'cevap yanıt', subject: 'kart' },
};
