/** Chinese. */
export default {
  question: '问题, 问',
  yes: '是的',
  contents: '目录',
  fields: { question: '问题 問題', answer: '答案 解答', subject: '卡名 卡牌' },
};
