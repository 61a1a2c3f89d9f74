/** Turkish. */
export default {
  question: 'Soru',
  answer: 'Cevap',
  yes: 'evet',
  no: 'hayır',
};
