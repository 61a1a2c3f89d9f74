// `[[target]]` is read by the Markdown tokenizer itself, so escapes, code and attributes keep their meaning.
import type { Literal } from 'mdast';
import type { Data } from 'unified';
import type {} from 'remark-parse';

/** `value` is the link as it was written, brackets included. */
export interface WikiLink extends Literal {
  type: 'wikiLink';
}

declare module 'mdast' {
  interface PhrasingContentMap {
    wikiLink: WikiLink;
  }
  interface RootContentMap {
    wikiLink: WikiLink;
  }
}

type Syntax = NonNullable<Data['micromarkExtensions']>[number];
type Construct = Exclude<NonNullable<Syntax['text']>[string], unknown[] | undefined>;
type State = ReturnType<Construct['tokenize']>;
type TokenType = Parameters<Parameters<Construct['tokenize']>[0]['enter']>[0];
type TreeBuilder = Exclude<NonNullable<Data['fromMarkdownExtensions']>[number], unknown[]>;

const [LINK, PART] = ['wikiLink', 'wikiLinkPart'] as unknown as [TokenType, TokenType];
const [OPEN, CLOSE, PARENTHESIS, CARET] = [...'[](^'].map((sign) => sign.charCodeAt(0));
/** The tokenizer gives line endings as codes below -2, and a tab as -2 and -1. */
const isLineEnding = (code: number): boolean => code < -2;
const SPACE = 32;

const tokenize: Construct['tokenize'] = (effects, ok, nok) => {
  let hasWords = false;
  const expect =
    (sign: number | undefined, next: State): State =>
    (code) => {
      if (code !== sign) return nok(code);
      effects.consume(code);
      return next;
    };
  const after: State = (code) => {
    // [[1]](address) is an ordinary link whose words are in brackets.
    if (code === PARENTHESIS) return nok(code);
    effects.exit(PART);
    effects.exit(LINK);
    return ok(code);
  };
  const nextLine: State = (code) => {
    if (code === null) return nok(code);
    effects.enter(PART);
    return inside(code);
  };
  const inside: State = (code) => {
    if (code === null || code === OPEN || (code === CARET && !hasWords)) return nok(code);
    if (code === CLOSE) return hasWords ? expect(CLOSE, expect(CLOSE, after))(code) : nok(code);
    if (isLineEnding(code)) {
      effects.exit(PART);
      effects.enter('lineEnding');
      effects.consume(code);
      effects.exit('lineEnding');
      return nextLine;
    }
    hasWords ||= code > SPACE;
    effects.consume(code);
    return inside;
  };
  return (code) => {
    effects.enter(LINK);
    effects.enter(PART);
    return expect(OPEN, expect(OPEN, inside))(code);
  };
};

const syntax: Syntax = { text: { [String(OPEN)]: { name: LINK, tokenize } } };

const treeBuilder: TreeBuilder = {
  enter: {
    [LINK](token) {
      this.enter({ type: 'wikiLink', value: this.sliceSerialize(token) }, token);
    },
  },
  exit: {
    [LINK](token) {
      this.exit(token);
    },
  },
};

/** The remark plugin that reads wiki links. */
export function remarkWikiLinks(this: { data(): Data }): void {
  const data = this.data();
  (data.micromarkExtensions ??= []).push(syntax);
  (data.fromMarkdownExtensions ??= []).push(treeBuilder);
}

/** What a link names, and its own words if it has any. In a table the bar is written `\|`. */
export function wikiParts(written: string): { target: string; words: string | undefined } {
  const inner = written.slice(2, -2).replace(/\\([!-/:-@[-`{-~])/g, '$1');
  const [target = '', ...words] = inner.replace(/\s+/g, ' ').split('|');
  return { target: target.trim(), words: words.join('|').trim() || undefined };
}
