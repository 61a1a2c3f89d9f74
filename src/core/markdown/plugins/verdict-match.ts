/** Matches a body's sentences against its verdict, whatever their case, spacing and punctuation. */

/** Words, numbers and the signs that change a number's meaning. */
const TOKEN = /[\p{L}\p{M}]+|\p{N}+(?:[.,]\p{N}+)*|[\p{S}%]|-(?=\p{N})/gu;
const STOP = /[.!?:;…。！？：；]/;
/** A full stop before a small letter or a digit is an abbreviation's, as in "p. 4". */
const SENTENCE_END = /[.!?]["”’»)]{0,3}\s+(?![\s\p{Ll}\p{N}])|[。！？]/gu;

export function tokensOf(text: string): string[] {
  return text.toLowerCase().match(TOKEN) ?? [];
}

/** Where the text may be cut: after each sentence that leaves no quotation or bracket open. */
function cutsIn(text: string): number[] {
  const cuts: number[] = [];
  let [from, depth, quotes] = [0, 0, 0];
  for (const { 0: stop, index } of text.matchAll(SENTENCE_END)) {
    const sentence = text.slice(from, index + stop.length);
    const count = (signs: RegExp): number => sentence.match(signs)?.length ?? 0;
    from += sentence.length;
    depth += count(/[(«]/g) - count(/[)»]/g);
    quotes += count(/["„“”]/g);
    if (depth <= 0 && quotes % 2 === 0 && from < text.length) cuts.push(from);
  }
  return [...cuts, text.length];
}

/** Reads through a verdict once, from its start. */
export class VerdictMatch {
  readonly #tokens: string[] = [];
  /** What stands before each token, and after the last. */
  readonly #gaps: string[] = [];
  #next = 0;

  constructor(verdict: string) {
    const text = verdict.toLowerCase();
    let end = 0;
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
      this.#tokens.push(token);
      this.#gaps.push(text.slice(end, index));
      end = index + token.length;
    }
    // A verdict that was cut short does not hold its last sentence.
    this.#gaps.push(text.endsWith('…') ? '' : '.');
  }

  /** The length of the opening sentences of `text` that the verdict goes on to say. */
  consume(text: string): number {
    let said = 0;
    for (const cut of cutsIn(text)) {
      if (!this.#consumeSentence(tokensOf(text.slice(said, cut)))) break;
      said = cut;
    }
    return said;
  }

  /** It must start a clause of the verdict or follow the last match, and end at punctuation. */
  #consumeSentence(words: string[]): boolean {
    for (let start = this.#next; words.length > 0 && start < this.#tokens.length; start++) {
      if (start > this.#next && !STOP.test(this.#gaps[start] ?? '')) continue;
      const end = start + words.length;
      if (!this.#gaps[end]?.trim() || words.some((word, at) => word !== this.#tokens[start + at])) continue;
      this.#next = end;
      return true;
    }
    return false;
  }
}
