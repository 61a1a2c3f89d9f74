import { routes } from '../../core/routes.ts';
import { editLinks as words } from '#words';
import { href } from '../href.ts';
import { fill } from '../../core/words/phrases.ts';
import { issueAddress, query, type Message } from './host.ts';

const LONGEST_QUESTION = 200;

export function askMessage(question: string, gameName = ''): Message {
  const title = fill(words.askTitle, { question: [...question].slice(0, LONGEST_QUESTION).join('') });
  return { title, body: fill(words.askBody, { game: gameName }) };
}

/** A new issue on the repository, or else the page that gives a message for the keeper. */
export function askAddress(repository: string | undefined, question: string, gameName = ''): string {
  return (
    issueAddress(repository, askMessage(question, gameName)) ??
    `${href(routes.edit())}?${query({ ask: question || ' ', about: gameName })}`
  );
}
