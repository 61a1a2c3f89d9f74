import { unsaidPart } from '../restated.ts';

export interface Citation {
  question: string;
  verdict: string;
  standing: string;
  /** Set when the verdict no longer holds, and says why. */
  warning: string;
  /** The passage linked to, if any. */
  quote: string;
  link: string;
}

/** A zero-width space. After an @, it stops pasted text from mentioning someone in a chat. */
const BREAK = '\u200B';

function plain(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/@(?=\S)/g, `@${BREAK}`);
}

function markdown(text: string): string {
  return plain(text)
    .replace(/[\\`*_~|<>[\]#]|^[-+]/g, '\\$&')
    .replace(/^(\d+)([.)] )/, '$1\\$2');
}

/** BBCode has no escape that every forum knows, so square brackets become their full-width twins. */
function bbcode(text: string): string {
  return plain(text).replaceAll('[', '［').replaceAll(']', '］');
}

function lines(...all: string[]): string {
  return all.filter(Boolean).join('\n');
}

/** Where the title only repeats the verdict, the verdict becomes the heading. */
function saidOnce(form: (citation: Citation) => string): (citation: Citation) => string {
  return (citation) => {
    const question = unsaidPart(citation.question, citation.verdict);
    return form(
      question ? { ...citation, question } : { ...citation, question: citation.verdict, verdict: '' },
    );
  };
}

export const FORMS = {
  link: ({ link }: Citation): string => link,
  text: saidOnce(({ question, warning, verdict, quote, standing, link }: Citation): string =>
    lines(...[question, verdict, warning, quote && `“${quote}”`, standing].map(plain), link),
  ),
  markdown: saidOnce(({ question, warning, verdict, quote, standing, link }: Citation): string =>
    lines(
      `**${markdown(question)}**`,
      markdown(verdict),
      warning && `**${markdown(warning)}**`,
      quote && `> ${markdown(quote)}\n`,
      markdown(standing),
      `<${link}>`,
    ),
  ),
  bbcode: saidOnce(({ question, warning, verdict, quote, standing, link }: Citation): string =>
    lines(
      `[url=${link}][b]${bbcode(question)}[/b][/url]`,
      bbcode(verdict),
      warning && `[b]${bbcode(warning)}[/b]`,
      quote && `[quote]${bbcode(quote)}[/quote]`,
      `[i]${bbcode(standing)}[/i]`,
    ),
  ),
};
