// The figures that ranking turns on. `npm run bench -- questions` shows what a change does.

/** What a mention counts for, by where it is. */
export const FIELD = { title: 2, names: 1.5, asked: 1, verdict: 1, tags: 1, body: 0.5 };

/** What a match is worth when it is not the word as typed. */
export const TRUST = { completion: 0.9, slip: 0.8, alike: 0.75, synonym: 0.7, part: 0.6 };

export const BM25 = { saturation: 1.2, length: 0.75 };

export const RANK = {
  /** What a word such as "rule" or "allowed" counts for. */
  weak: 0.4,
  /** For two words that stand together, as in the question. */
  pair: 0.3,
  /** The power of the share of the question that a ruling has, by which its score is multiplied. */
  breadth: 0.3,
  /** What the second ranker counts for, beside the first. */
  grams: 0.6,
  /** A ruling is not listed if it scores under this part of its game's best. */
  farBehind: 0.35,
  /** Another game is pointed out if it scores this many times as much. */
  elsewhere: 1.3,
};

/** What an answer needs, besides first place with both rankers. */
export const ANSWER = {
  /** It scores this many times as much as the next ruling. */
  lead: 1.15,
  /** It has this share of the question, by weight. */
  share: 0.36,
  /** Of a question with no more words that matter than this, it has every one that the site uses. */
  whole: 3,
};
