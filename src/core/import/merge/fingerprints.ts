/** Hashes by which a ruling, and each part of it, is known again without keeping its text. */
// Clubs' imported.json files hold these hashes, so how they are made must never change.
import { md5 } from '@noble/hashes/legacy.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { contentStems, words } from '../prose.ts';
import { textOf } from '../tree.ts';
import type { Draft, Entry } from '../types.ts';

const WORD_HASH = 4;
const SKETCH_WORDS = 32;
const NUMBERING = /^\s*(?:[\p{L}§#]{0,2}\d+(?:\.\d+)*[.):]|\d+(?:\.\d+)+)\s+/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

export interface Fingerprint {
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

/** The start of a hash, in base64url. */
function shortHash(hash: typeof md5 | typeof sha256, data: string | Uint8Array, length: number): string {
  const bytes = typeof data === 'string' ? utf8ToBytes(data) : data;
  const base64 = btoa(String.fromCharCode(...hash(bytes).subarray(0, length)));
  return base64.slice(0, length).replaceAll('+', '-').replaceAll('/', '_');
}

export function digest(data: string | Uint8Array): string {
  return shortHash(sha256, data, 10);
}

export function wording(text: string): string {
  return digest(
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}+]+/gu, ' ')
      .trim(),
  );
}

/** A game's rulings use the same few thousand words over and over. */
const termHashes = new Map<string, string>();

function termHash(term: string): string {
  const hash = termHashes.get(term) ?? shortHash(md5, term, WORD_HASH);
  termHashes.set(term, hash);
  return hash;
}

function sketch(terms: string[]): string {
  const hashes = [...new Set(terms)].map(termHash);
  return hashes.sort().slice(0, SKETCH_WORDS).join('');
}

/** Scripts without spaces are compared by pairs of characters. */
export function piecesOf(word: string): string[] {
  return UNSPACED.test(word) ? [...word].map((_, at, all) => all.slice(at, at + 2).join('')) : [word];
}

function termsOf(text: string): string[] {
  return contentStems(text).flatMap(piecesOf);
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

export function fingerprintOf(entry: Entry, { path, subject, kind, question, blocks }: Draft): Fingerprint {
  const asked = (question ? textOf(question) : kind === 'bullet' ? '' : entry.title).replace(NUMBERING, '');
  const answer = textOf(blocks);
  const names = words(asked)
    .slice(1)
    .filter((word) => /^(?:\p{Lu}.|\p{N})/u.test(word));
  return {
    place: wording(subject ?? (path.at(-1)?.text ?? '').replace(NUMBERING, '')),
    question: asked && wording(asked),
    answer: wording(answer),
    questionWords: sketch(termsOf(asked)),
    answerWords: sketch(termsOf(answer)),
    names: sketch(termsOf(names.join(' '))),
  };
}
