// Stand-in words have marks round them and no Latin letter, so that English shows even where a script cuts a text up.
import { english, type Words, type WordTree } from '../../src/core/words/english.ts';

/** "Seen {count}" becomes "«Тддн {count}»". */
export function standIn(text: string) {
  const cyrillic = (letter: string) => String.fromCharCode(letter.charCodeAt(0) + 0x3cf);
  return `«${text.replace(/\{\w+\}|[a-z]/gi, (found) => (found.length > 1 ? found : cyrillic(found)))}»`;
}

const marked = (tree: WordTree): WordTree =>
  Object.fromEntries(
    Object.entries(tree).map(([key, entry]) => [
      key,
      typeof entry === 'string' ? standIn(entry) : marked(entry),
    ]),
  );

export const STAND_INS = marked(english) as Words;
