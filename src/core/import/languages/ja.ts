/** Japanese. */
export default {
  question: 'Ｑ, 質問, 問',
  answer: 'Ａ, 回答, 答',
  yes: 'はい',
  no: 'いいえ',
  contents: '目次',
};
