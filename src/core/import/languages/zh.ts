/** Chinese. */
export default {
  question: '问题, 问',
  yes: '是的',
  contents: '目录',
};
