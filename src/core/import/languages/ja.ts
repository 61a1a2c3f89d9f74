/** Japanese. */
export default {
  question: 'Ｑ, 質問, 問',
  answer: 'Ａ, 回答, 答',
  yes: 'はい',
  no: 'いいえ',
  contents: '目次',
  fields: {
    question: '質問',
    answer: '回答',
    ruling: '裁定',
    subject: 'カード カード名',
    date: '日付 更新日',
  },
};
