/** Which ruling of the last edition each ruling of this one is. In doubt, none: a wrong id is worse than a new one. */
import { hashesIn, overlap, type Print } from './prints.ts';

/** A word that more rulings than this share proposes no candidates, which keeps the search near linear. */
const COMMON = 40;
const CANDIDATES = 8;
/** How far the best candidate must be ahead of the next. */
const MARGIN = 0.08;

interface Unpacked {
  print: Print;
  question: string[];
  answer: string[];
  names: string[];
}

function unpack(print: Print): Unpacked {
  const { questionWords, answerWords, names } = print;
  return { print, question: hashesIn(questionWords), answer: hashesIn(answerWords), names: hashesIn(names) };
}

/** Zero for two rulings that may be different ones. `moved` says that they stand under different, lasting headings. */
function likeness(a: Unpacked, b: Unpacked, moved: boolean): number {
  const answer = overlap(a.answer, b.answer);
  const length = Math.min(a.answer.length, b.answer.length);
  const samePlace = a.print.place === b.print.place;
  if (!a.print.question || !b.print.question)
    return !moved && answer >= (samePlace ? 0.55 : 0.8) ? answer : 0;

  const namesOther = (x: Unpacked, y: Unpacked): boolean =>
    x.names.some((name) => !y.question.includes(name));
  if (namesOther(a, b) && namesOther(b, a)) return 0;
  if (!samePlace && length < 3 && a.question.length < 4) return 0;
  const question = overlap(a.question, b.question);
  const alike = moved
    ? question >= 0.8 && answer >= 0.5 && length >= 3
    : (question >= 0.85 && (samePlace || answer >= 0.3)) ||
      (question >= 0.7 && answer >= 0.5) ||
      (question >= 0.5 && answer >= 0.5 && length >= 3) ||
      (question >= 0.2 && answer >= 0.75 && length >= 3) ||
      (answer >= 0.9 && length >= 6);
  return alike ? (question + answer) / 2 : 0;
}

function cuesOf({ print, question, answer }: Unpacked): string[] {
  return [print.place, print.question, print.answer, ...question, ...answer.map((word) => `a${word}`)];
}

function similarPairs<Old extends Print>(
  olds: Old[],
  news: Print[],
  moved: (old: Print, next: Print) => boolean,
): [Print, Old][] {
  const index = new Map<string, (Unpacked & { old: Old })[]>();
  for (const old of olds) {
    const item = { ...unpack(old), old };
    for (const cue of cuesOf(item)) {
      if (!index.has(cue)) index.set(cue, []);
      index.get(cue)?.push(item);
    }
  }
  const scored = news.flatMap((next) => {
    const item = unpack(next);
    const votes = new Map<Unpacked & { old: Old }, number>();
    for (const cue of cuesOf(item)) {
      const sharing = index.get(cue) ?? [];
      if (sharing.length > COMMON) continue;
      for (const other of sharing) votes.set(other, (votes.get(other) ?? 0) + 1 / sharing.length);
    }
    return [...votes]
      .sort((a, b) => b[1] - a[1])
      .slice(0, CANDIDATES)
      .map(([other]) => ({ next, old: other.old, score: likeness(other, item, moved(other.old, next)) }))
      .filter(({ score }) => score > 0);
  });
  const [byNew, byOld] = [Map.groupBy(scored, ({ next }) => next), Map.groupBy(scored, ({ old }) => old)];
  return scored
    .filter((pair) =>
      [...(byNew.get(pair.next) ?? []), ...(byOld.get(pair.old) ?? [])].every(
        (rival) => rival === pair || rival.score <= pair.score - MARGIN,
      ),
    )
    .map(({ next, old }) => [next, old]);
}

export function matchRulings<Old extends Print>(
  olds: readonly Old[],
  news: readonly Print[],
): Map<Print, Old> {
  const matches = new Map<Print, Old>();
  const free = new Set(olds);
  const open = (): Print[] => news.filter((next) => !matches.has(next));
  const [placesBefore, placesNow] = [olds, news].map((all) => new Set(all.map(({ place }) => place)));
  const moved = (old: Print, next: Print): boolean =>
    old.place !== next.place && Boolean(placesNow?.has(old.place) || placesBefore?.has(next.place));
  const pair = (next: Print, old: Old): void => {
    matches.set(next, old);
    free.delete(old);
  };
  /** Where several share a key, only identical rulings are paired, in order. */
  const pairBy = (key: (print: Print) => string, identical = false): void => {
    const before = Map.groupBy(free, key);
    for (const [shared, now] of Map.groupBy(open(), key)) {
      const earlier = (shared && before.get(shared)) || [];
      if (!identical && (earlier.length > 1 || now.length > 1)) continue;
      now.forEach((next, at) => earlier[at] && pair(next, earlier[at]));
    }
  };

  pairBy(({ place, question, answer }) => place + question + answer, true);
  // "Can it be stolen? No." under another card is another ruling.
  pairBy(({ question, answer, questionWords, answerWords }) =>
    hashesIn(questionWords + answerWords).length >= 4 ? question + answer : '',
  );
  pairBy(({ place, question }) => question && place + question);
  for (const [next, old] of similarPairs([...free], open(), moved)) pair(next, old);
  return matches;
}
