import { isPair, isScalar, visit, type Document, type Scalar, type YAMLError } from 'yaml';

/** Something wrong in a YAML text, at an offset from its start. */
export interface YamlFault {
  offset: number;
  cause: string;
  hint: string;
}

const SYNTAX_HINTS: Partial<Record<YAMLError['code'], string>> = {
  DUPLICATE_KEY: 'Keep one of the two lines.',
  TAB_AS_INDENT: 'Indent with spaces.',
  MISSING_CHAR: 'Close the quote or bracket, and give each line a "key: value" form.',
};

export function syntaxFaults(document: Document): YamlFault[] {
  if (document.errors.length === 0) return [];
  // An unclosed quote is noticed where the text runs out, which may be far from where it opened.
  const openedAt = new Map<number, number>();
  visit(document, {
    Scalar(_key, { type, range }) {
      if (range && type?.startsWith('QUOTE')) openedAt.set(range[1], range[0]);
    },
  });
  return document.errors.map(({ code, message, pos: [offset] }) => ({
    offset: (/^Missing closing .quote/.test(message) ? openedAt.get(offset) : undefined) ?? offset,
    cause: `Bad YAML: ${message}.`,
    hint:
      SYNTAX_HINTS[code] ??
      'Put the whole value in quotes if it has ": " or starts with a symbol, and check the indentation.',
  }));
}

/** Sentences, in which even a "#" between spaces may be a word: "Roll the # of dice shown." */
const SENTENCE_KEYS = new Set<unknown>(['title', 'verdict', 'definition']);

/** Valid YAML that drops some of the keeper's words: "Roll on table #3" reads as "Roll on table". */
export function lostWords(document: Document, source: string): YamlFault[] {
  const aliases = new Set<string>();
  visit(document, { Alias: (_key, alias) => void aliases.add(alias.source) });
  const faults: YamlFault[] = [];
  visit(document, {
    Scalar(_key, scalar, ancestors) {
      if (!scalar.range) return;
      const parent = ancestors.at(-1);
      const isSentence = isPair(parent) && isScalar(parent.key) && SENTENCE_KEYS.has(parent.key.value);
      const lost = lostPrefix(scalar, aliases) ?? lostTail(scalar, source, isSentence);
      if (lost === undefined) return;
      faults.push({
        offset: scalar.range[lost.startsWith('#') ? 1 : 0],
        cause: `YAML would drop "${lost}" from this text.`,
        hint: 'Put the whole value in quotes. A comment goes on a line of its own.',
      });
    },
  });
  return faults;
}

function lostPrefix({ tag, anchor }: Scalar, aliases: ReadonlySet<string>): string | undefined {
  if (tag?.startsWith('!')) return tag;
  return anchor && !aliases.has(anchor) ? `&${anchor}` : undefined;
}

function lostTail({ type, range }: Scalar, source: string, isSentence: boolean): string | undefined {
  if (type !== 'PLAIN' || !range) return undefined;
  const comment = /[ \t]*(#.*)/y;
  comment.lastIndex = range[1];
  const tail = comment.exec(source)?.[1];
  return isSentence || /^#\S/.test(tail ?? '') ? tail : undefined;
}
