import { lookUpCommonWords } from './common-words.ts';
import { FIELD_ENDS } from './format.ts';
import type { Index, Posting, Postings } from './open-index.ts';
import { adjacency, hasPhrases, match } from './match.ts';
import { ANSWER, BONUS, FIELD, TRUST, WORD } from './tuning.ts';
import type { Concept } from './understand.ts';

export interface Candidate {
  posting: Posting;
  score: number;
  /** It has enough of the question to count as an answer. */
  answers: boolean;
  /** How much of the question it has, counted in words that only one ruling uses. */
  evidence: number;
  /** It has every word that matters, or a synonym. */
  complete: boolean;
}

/** Scores every ruling that has enough of the question to matter, best first. Loads no fragment. */
export async function score(concepts: Concept[], index: Index): Promise<Candidate[]> {
  const weights = concepts.map((concept) => weightOf(concept, index));
  await lookUpCommonWords(concepts, weights, index);
  const whole = weights.reduce((sum, weight) => sum + weight, 0);
  const known = weights.reduce((sum, weight, at) => sum + (concepts[at]?.readings.length ? weight : 0), 0);
  const strong = concepts.map(({ term }) => !index.analyser.isWeak(term));
  const candidates: Candidate[] = [];
  for (const posting of worthScoring(concepts, weights, whole)) {
    const matches = concepts.map((concept) => match(concept, posting.id));
    if (!hasPhrases(concepts, matches)) continue;
    let [total, covered, prominent, matched] = [0, 0, 0, 0];
    matches.forEach((own, at) => {
      if (!own) return;
      const weight = weights[at] ?? 0;
      total += weight * own.strength;
      matched += weight * own.trust;
      covered += weight * Math.sqrt(own.trust) * (own.field > FIELD.asked ? 1 : ANSWER.body);
      if (strong[at] && own.field > FIELD.asked) prominent += 1;
      const before = matches[at - 1];
      if (before)
        total += BONUS.pair * Math.min(weight, weights[at - 1] ?? 0) * adjacency(before.places, own.places);
    });
    const share = covered / whole;
    // Unknown words are forgiven where the rest of the question plainly points at this ruling.
    const plainly = prominent >= 2 && covered / known >= ANSWER.shareOfKnown;
    const answers = share >= (plainly ? ANSWER.shareAmidUnknown : ANSWER.share);
    candidates.push({
      posting,
      score: (total / whole) * share ** BONUS.breadth,
      answers,
      evidence: matched / rarity(1, index),
      complete: matches.every((own, at) => !strong[at] || (own?.trust ?? 0) >= TRUST.synonym),
    });
  }
  candidates.sort((a, b) => b.score - a.score);
  // Once the question has an answer, whatever scores about as well is one too.
  const bar = ANSWER.rival * (candidates.find(({ answers }) => answers)?.score ?? Infinity);
  for (const candidate of candidates) candidate.answers ||= candidate.score >= bar;
  return candidates;
}

/** A ruling that is listed whatever it matches. */
export function unscored(posting: Posting): Candidate {
  return { posting, score: 0, answers: true, evidence: 0, complete: false };
}

function rarity(rulings: number, { size }: Index): number {
  return Math.log(1 + (size + 10) / (rulings + 1));
}

/** Rare words count most. One that the site never uses counts against every ruling. */
function weightOf({ term, readings, describes, names }: Concept, index: Index): number {
  const counts = readings.map(({ rulings }) => rulings);
  const weight =
    counts.length > 0
      ? rarity(((counts[0] ?? 0) + Math.max(...counts)) / 2, index)
      : rarity(1, index) * (describes ? WORD.unknownVerb : WORD.unknown);
  if (index.analyser.isWeak(term)) return weight * WORD.weak;
  if (/^\d$/.test(term) && !names) return weight * WORD.digit;
  return !readings[0] || isTopic(readings[0].postings) ? weight : weight * WORD.onlyInBodies;
}

/** A word that no title, verdict or keyword uses may be rare without being what the question is about. */
function isTopic(postings: Postings): boolean {
  for (const { words } of postings.values()) if (words.some((place) => place < FIELD_ENDS.tags)) return true;
  // A common word has not been looked up yet.
  return postings.size === 0;
}

/** Rulings with only the lightest words cannot be answers, so a common word's long list is not walked. */
function worthScoring(concepts: Concept[], weights: number[], whole: number): Iterable<Posting> {
  const postings = new Map<string, Posting>();
  let left = whole;
  for (const at of [...weights.keys()].sort((a, b) => (weights[b] ?? 0) - (weights[a] ?? 0))) {
    if (left / whole < ANSWER.shareAmidUnknown && postings.size > 0) break;
    for (const reading of concepts[at]?.readings ?? []) {
      for (const posting of reading.postings.values()) postings.set(posting.id, posting);
    }
    left -= weights[at] ?? 0;
  }
  return postings.values();
}
