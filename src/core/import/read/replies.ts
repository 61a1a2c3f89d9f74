import { ANSWER_MARKER, QUESTION_MARKER } from '../markers.ts';

const QUOTED = /^> +(?=\S)/;

/** In a mail or a forum post, a question quoted with ">" is answered by the text under it. Line numbers are kept. */
export function markReplies(source: string[]): string[] {
  const lines = [...source];
  for (let start = 0; start < lines.length; start++) {
    let end = start;
    while (QUOTED.test(source[end] ?? '')) end++;
    if (end === start) continue;
    const question = source
      .slice(start, end)
      .map((line) => line.replace(QUOTED, ''))
      .join(' ');
    const replyAt = source[end] ? end : end + 1;
    const reply = source[replyAt] ?? '';
    const marked = [question, reply].some((text) => QUESTION_MARKER.test(text) || ANSWER_MARKER.test(text));
    // After a colon, the quotation is one that an answer cites.
    const cited = /(?<!wrote|said|schrieb|écrit ?):$/.test(source[start - 1] || (source[start - 2] ?? ''));
    if (question.includes('?') && /^\p{L}/u.test(reply) && !marked && !cited) {
      lines.fill('', start, end);
      lines[start] = `Q: ${question}`;
      lines[replyAt] = `A: ${reply}`;
    }
    start = end;
  }
  return lines;
}
