/** Hashes by which a ruling, and each part of it, is known again without keeping its text. */
import { hash } from 'node:crypto';
import { contentStems, words } from '../prose.ts';
import { textOf } from '../tree.ts';
import type { Draft, Entry } from '../types.ts';

const WORD_HASH = 4;
const SKETCH_WORDS = 32;
const NUMBERING = /^\s*(?:[\p{L}§#]{0,2}\d+(?:\.\d+)*[.):]|\d+(?:\.\d+)+)\s+/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

export interface Print {
  /** Hashes of the heading or card above it, of its question (empty if it has none) and of its answer. */
  place: string;
  question: string;
  answer: string;
  /** Sketches: the lowest hashes of the words, from which the overlap of two texts can be estimated. */
  questionWords: string;
  answerWords: string;
  /** Of the question's capitalised words and numbers. */
  names: string;
}

export function digest(text: string): string {
  return hash('sha256', text, 'base64url').slice(0, 10);
}

function wording(text: string): string {
  return digest(
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}+]+/gu, ' ')
      .trim(),
  );
}

function sketch(terms: string[]): string {
  const hashes = [...new Set(terms)].map((term) => hash('md5', term, 'base64url').slice(0, WORD_HASH));
  return hashes.sort().slice(0, SKETCH_WORDS).join('');
}

/** Scripts without spaces are compared by pairs of characters. */
function termsOf(text: string): string[] {
  return contentStems(text).flatMap((word) =>
    UNSPACED.test(word) ? [...word].map((_, at, all) => all.slice(at, at + 2).join('')) : word,
  );
}

export function hashesIn(sketched: string): string[] {
  return sketched.match(/.{4}/g) ?? [];
}

/** The share of all the words of two texts that both have, from 0 to 1. */
export function overlap(a: readonly string[], b: readonly string[]): number {
  let [left, right, both, all] = [0, 0, 0, 0];
  for (; all < SKETCH_WORDS && (left < a.length || right < b.length); all++) {
    const [x = '~', y = '~'] = [a[left], b[right]];
    if (x === y) both++;
    if (x <= y) left++;
    if (y <= x) right++;
  }
  return all === 0 ? 0 : both / all;
}

export function printOf(entry: Entry, { path, subject, kind, question, blocks }: Draft): Print {
  const above = path.at(-1)?.text ?? '';
  const asked = (question ? textOf(question) : kind === 'bullet' ? '' : entry.title).replace(NUMBERING, '');
  const answer = textOf(blocks);
  const names = words(asked)
    .slice(1)
    .filter((word) => /^(?:\p{Lu}.|\p{N})/u.test(word));
  return {
    place: wording(subject ?? above.replace(NUMBERING, '')),
    question: asked && wording(asked),
    answer: wording(answer),
    questionWords: sketch(termsOf(asked)),
    answerWords: sketch(termsOf(answer)),
    names: sketch(termsOf(names.join(' '))),
  };
}
