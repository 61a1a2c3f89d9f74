import { isNumber, type Analyser, type Word } from './analyser.ts';
import { groupToken, SHORTEST_LEADING_WORD, token } from './format.ts';
import type { Index, Posting, Postings } from './open-index.ts';
import { nearestWord, wordWithOtherStart } from './spelling.ts';
import { TRUST } from './tuning.ts';

export interface Reading {
  term: string;
  token: string;
  trust: number;
  /** How many rulings match. */
  rulings: number;
  /** For a common word, empty until `lookUpCommonWords`. */
  postings: Postings;
}

/** One thing that the question mentions, and the rulings that mention it. */
export interface Concept {
  term: string;
  /** Its ways of matching: as typed, by a synonym, as the start of a longer word. */
  readings: Reading[];
  /** By its ending it is a verb or an adverb, and so less likely to name what the question is about. */
  describes?: boolean;
  /** For a number that names a thing, the kind of thing: "scenario" for the 7 of "scenario 7". */
  names?: string;
  /** The place of the quoted phrase that it is in. */
  phrase?: number | undefined;
}

export interface Understood {
  concepts: Concept[];
  /** Every word as typed, filler included. */
  words: Word[];
  corrected?: string | undefined;
}

interface ReadWord {
  word: Word;
  concepts: Concept[];
  correction?: string;
}

const LONGEST_QUERY = 400;
const MOST_WORDS = 20;
const MOST_COMPLETIONS = 3;
const LONGEST_LIST = 5;

export async function understand(typed: string, index: Index): Promise<Understood> {
  const text = typed.slice(0, LONGEST_QUERY);
  const words = index.analyser.words(text);
  const last = words.at(-1);
  // A lone filler word may be the start of a real one: "can" of "cannon".
  const meant = words.filter((word) => !word.filler || words.length === 1).slice(0, MOST_WORDS);
  const joined = await joinSplitWords(meant, text, index);
  const read = await Promise.all(
    joined.map(async (word): Promise<ReadWord> => {
      const before = words[words.indexOf(word) - 1];
      return before && isNumber(word.term) && index.numbered.has(before.term)
        ? { word, concepts: [await numberOf(before.term, word.term, index)] }
        : readWord(word, word === last && word.end === text.length, index);
    }),
  );

  const quotes = [...text.matchAll(/["“„][^"“”]+["”“]/g)];
  let corrected = text;
  const concepts: Concept[] = [];
  for (const { word, concepts: own, correction } of read.reverse()) {
    if (correction) corrected = corrected.slice(0, word.start) + correction + corrected.slice(word.end);
    const phrase = quotes.find(
      ({ 0: quote, index: at }) => word.start > at && word.end < at + quote.length,
    )?.index;
    concepts.unshift(
      ...own.map((concept) => ({ ...concept, phrase, describes: index.analyser.describes(word.folded) })),
    );
  }
  return {
    concepts: concepts.filter(
      ({ term, phrase }, at) =>
        phrase !== undefined || concepts.findIndex((other) => other.term === term) === at,
    ),
    words,
    corrected: corrected === text ? undefined : corrected,
  };
}

/** Every sense in which the question's words may match. */
export function senses(concepts: Concept[], { sense }: Analyser): Set<string> {
  return new Set(concepts.flatMap(({ readings }) => readings.map(({ term }) => sense(term))));
}

/** "broad side" is one word if the site writes it so and never apart. */
async function joinSplitWords(words: Word[], text: string, index: Index): Promise<Word[]> {
  const { analyser } = index;
  const find = (term: string): Promise<Postings> => index.lookUp(token(term, analyser));
  const wholes = await Promise.all(
    words.map(async (word, at): Promise<Word | undefined> => {
      const next = words[at + 1];
      if (!next || !/^[ -]$/.test(text.slice(word.end, next.start))) return undefined;
      const folded = word.folded + next.folded;
      const term = analyser.stem(folded);
      const known = await index.wordsLike(folded);
      const start = folded.slice(0, word.folded.length + 2);
      if (!known.some((other) => other.startsWith(start) && analyser.stem(other) === term)) return undefined;
      const [left, right] = await Promise.all([find(word.term), find(next.term)]);
      const apart = [...left.values()].some(({ id, words: places }) =>
        places.some((place) => right.get(id)?.words.includes(place + 1)),
      );
      return apart ? undefined : { ...word, folded, term, end: next.end };
    }),
  );
  const joined: Word[] = [];
  words.forEach((word, at) => {
    if (word.end > (joined.at(-1)?.end ?? -1)) joined.push(wholes[at] ?? word);
  });
  return joined;
}

async function readWord(word: Word, unfinished: boolean, index: Index): Promise<ReadWord> {
  const { folded } = word;
  const { stem } = index.analyser;
  const concept = await conceptOf(word.term, index);
  const known = concept.readings.length > 0;
  if (/\d/.test(folded) || (known && !unfinished) || index.analyser.isWeak(word.term))
    return { word, concepts: [concept] };

  const words = await index.wordsLike(folded);
  // Players also clip words in the middle of a question: "prox mine".
  if (folded.length >= (unfinished ? 2 : 4)) {
    const longer = new Set(words.filter((other) => other.startsWith(folded)).map(stem));
    longer.delete(word.term);
    const trust = known ? TRUST.completionOfKnownWord : TRUST.completion;
    const terms = [...longer].slice(0, known ? 1 : MOST_COMPLETIONS);
    const completions = await Promise.all(
      terms.map((term) => readingOf(term, token(term, index.analyser), trust, index)),
    );
    concept.readings.push(...completions);
  }
  if (concept.readings.length > 0 || index.analyser.groupOf(word.term)) return { word, concepts: [concept] };

  const correction = (await splitInTwo(folded, words, index)) ?? (await respell(folded, words, index));
  if (!correction) return { word, concepts: [concept] };
  const concepts = await Promise.all(correction.split(' ').map((part) => conceptOf(stem(part), index)));
  return { word, concepts, correction };
}

async function respell(folded: string, words: string[], index: Index): Promise<string | undefined> {
  const nearest = nearestWord(folded, words);
  if (nearest || folded.length < SHORTEST_LEADING_WORD) return nearest;
  return wordWithOtherStart(folded, await index.leadingWords());
}

/** "smokescreen" is two words if some ruling has them side by side. */
async function splitInTwo(folded: string, words: string[], index: Index): Promise<string | undefined> {
  const find = (part: string): Promise<Postings> =>
    index.lookUp(token(index.analyser.stem(part), index.analyser));
  const starts = words.filter((word) => folded.startsWith(word) && folded.length - word.length >= 3);
  for (const start of starts.slice(0, 2)) {
    const rest = folded.slice(start.length);
    const [left, right] = await Promise.all([find(start), find(rest)]);
    for (const { id, words: places } of left.values()) {
      if (places.some((place) => right.get(id)?.words.includes(place + 1))) return `${start} ${rest}`;
    }
  }
  return undefined;
}

/** The 7 of "scenario 7" matches only after "scenario", or less surely in a list: "scenarios 3, 5 and 7". */
async function numberOf(thing: string, term: string, index: Index): Promise<Concept> {
  const own = token(term, index.analyser);
  const [numbers, both] = await Promise.all([
    index.lookUp(own),
    index.lookUp(`${token(thing, index.analyser)} ${own}`),
  ]);
  function within(reach: number, trust: number): Reading {
    const postings = new Map<string, Posting>();
    for (const posting of both.values()) {
      const places = numbers.get(posting.id)?.words ?? [];
      const things = posting.words.filter((place) => !places.includes(place));
      const words = places.filter((place) => things.some((start) => start < place && place - start <= reach));
      if (words.length > 0) postings.set(posting.id, { ...posting, words });
    }
    return { term, token: own, trust, rulings: postings.size, postings };
  }
  const readings = [within(1, 1), within(LONGEST_LIST, TRUST.numberInList)];
  return { term, names: thing, readings: readings.filter(({ rulings }) => rulings > 0) };
}

async function conceptOf(term: string, index: Index): Promise<Concept> {
  const group = groupToken(term, index.analyser);
  const readings = await Promise.all([
    readingOf(term, token(term, index.analyser), 1, index),
    ...(group ? [readingOf(term, group, TRUST.synonym, index)] : []),
  ]);
  return { term, readings: readings.filter(({ rulings }) => rulings > 0) };
}

async function readingOf(term: string, token: string, trust: number, index: Index): Promise<Reading> {
  const common = index.common.get(token);
  const postings: Postings = common ? new Map() : await index.lookUp(token);
  return { term, token, trust, rulings: common ?? postings.size, postings };
}
