// The figures that ranking turns on. `npm run bench -- questions` shows what a change does.

/** What a match is worth, by where it is. */
export const FIELD = { title: 1, names: 0.9, asked: 0.6, verdict: 0.78, tags: 0.72, body: 0.3 };

/** What a kind of word counts for, beside an ordinary word that is as rare. */
export const WORD = { weak: 0.25, digit: 0.64, onlyInBodies: 0.65, unknown: 0.9, unknownVerb: 0.4 };

/** What a match is worth when it is not the word as typed. */
export const TRUST = { synonym: 0.7, completion: 0.9, completionOfKnownWord: 0.45, numberInList: 0.4 };

export const BONUS = {
  /** The most that further mentions of a word add. */
  repeats: 0.25,
  /** For two words that stand together, as in the question. */
  pair: 0.3,
  /** The power of the share of the question that a ruling has, by which its score is multiplied. */
  breadth: 0.5,
  /** For a title all of whose words were asked. */
  titleAsked: 0.26,
  /** For each turn of phrase, such as "how many", that the title shares. */
  framing: 0.16,
};

/** How sure search is of a leader: its score, plus these parts of its evidence and of its title's being asked. */
export const SURE = { evidence: 0.8, titleAsked: 0.8, enough: 1.45 };

export const ANSWER = {
  /** The share of the question that a ruling must have. */
  share: 0.42,
  /** Enough where the rest is unknown to the site, and the ruling has `shareOfKnown` of what is known. */
  shareAmidUnknown: 0.27,
  shareOfKnown: 0.55,
  /** What a word found only in the body or in other wordings adds to that share. */
  body: 0.78,
  /** Scoring this part of the best answer's score makes an answer too. */
  rival: 0.65,
  /** An answer is dropped if it scores under this part of its game's best, and under `alwaysKept`. */
  farBehind: 0.45,
  alwaysKept: 0.28,
};
