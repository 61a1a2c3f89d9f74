/** Compares a document with an earlier import, and says whether it is a new edition of that. */
import { dequal } from 'dequal';
import { isQuestion } from '../prose.ts';
import type { DocumentReport } from '../report.ts';
import type { Steering } from '../types.ts';
import { hashOf } from './fields.ts';
import { hashesIn, overlap, wording, type Fingerprint } from './fingerprints.ts';
import { locateFiles } from './locate.ts';
import { matchExact, matchSimilar, namesDiffer } from './match.ts';
import type { SourceDocument } from './one-source.ts';
import type { Remembered, SourceRecord } from './record.ts';
import type { GameState, KnownRuling, Run } from './state.ts';
import { answerText, shingles, type Found, type Passage, type Tracer } from './trace.ts';

/** A document with its rulings made. */
export interface Offer {
  document: SourceDocument;
  steering: Steering;
  found: Found[];
  trace: Tracer;
}

export interface Edition {
  record: SourceRecord;
  /** Those of its rulings that the document speaks for. */
  olds: Remembered[];
  /** What may have made its rulings differ: the publisher, the way that it is read, or both. */
  cause: 'edition' | 'reading' | 'either';
  files: Map<Remembered, KnownRuling>;
  matches: Map<Fingerprint, Remembered>;
  /** Where the document has the text of each ruling whose fingerprint is not in it. */
  traces: Map<Remembered, Passage[]>;
  /** Those that could not be traced, though their text seems to be there. */
  unclear: Set<Remembered>;
  /** What an old ruling's file has from the document. */
  textOf: (old: Remembered) => string;
}

/** What the rulings of one document share. */
export interface Plan {
  run: Run;
  edition: Edition;
  report: DocumentReport;
  /** The slugs of rulings that other sources also give. */
  borrowed: Set<string>;
  /** The old rulings whose text each new one holds. */
  origins: Map<Found | undefined, { old: Remembered }[]>;
}

/** The share of an entry's text that the document must hold to count as still having it. */
const ENOUGH = 0.7;

export function compare(
  record: SourceRecord,
  { document, steering, found, trace }: Offer,
  state: GameState,
): Edition {
  const isReadAlike = record.bytes !== undefined && dequal(record.steering ?? {}, steering);
  const cause = record.bytes === document.bytes ? 'reading' : isReadAlike ? 'edition' : 'either';
  const olds = record.rulings.filter(({ part }) => !part || (document.covers?.(part) ?? true));
  const fingerprints = found.map(({ fingerprint }) => fingerprint);
  const [placesBefore, placesNow] = [olds, fingerprints].map((all) => new Set(all.map(({ place }) => place)));
  // A different reading finds different headings, so only an edition can be said to move a ruling.
  const moved = (old: Fingerprint, next: Fingerprint): boolean =>
    cause === 'edition' &&
    old.place !== next.place &&
    Boolean(placesNow?.has(old.place) || placesBefore?.has(next.place));
  const files = locateFiles(record, state);
  const matches = matchExact(olds, fingerprints);
  const matched = new Map([...matches].map(([next, old]) => [old, next]));
  const fieldsOf = (old: Remembered): KnownRuling['fields'] =>
    (old.shared ? state.rulings.get(old.slug) : files.get(old))?.fields;
  const textOf = (old: Remembered): string => {
    const fields = fieldsOf(old);
    // Any other title was put together by the importer, or is the keeper's.
    const asked = fields && hashOf(fields.title) === old.wrote.title && isQuestion(fields.title.join());
    return fields ? `${asked ? fields.title.join() : ''}\n${answerText(old, fields)}` : '';
  };
  const owned = new Map<Remembered, Set<string>>();
  const owns = (old: Remembered, shingle: string): boolean => {
    if (!owned.has(old)) owned.set(old, new Set([3, 1].flatMap((size) => shingles(textOf(old), size))));
    return owned.get(old)?.has(shingle) ?? false;
  };

  const unclear = new Set<Remembered>();
  const traces = new Map<Remembered, Passage[]>();
  for (const old of olds) {
    if (matched.get(old)?.answer === old.answer) continue;
    const title = fieldsOf(old)?.title.join() ?? '';
    const { passages, coverage, scattered } = trace(textOf(old), title, ({ found: item }, shingle) => {
      const owner = item && !item.draft.cards?.length ? matches.get(item.fingerprint) : undefined;
      const isApart = cause === 'edition' || owner?.answer === item?.fingerprint.answer;
      return owner !== undefined && owner !== old && isApart && owns(owner, shingle);
    });
    const parts = passages.flatMap(({ found: item }) => item ?? []);
    // Nearly the same words about another card are another ruling.
    const isLookalike = ({ entry, draft, fingerprint }: Found): boolean =>
      (coverage < 1 && isQuestion(title) && isQuestion(entry.title) && namesDiffer(old, fingerprint)) ||
      (moved(old, fingerprint) && !draft.cards?.some((card) => wording(card) === old.place));
    const isOther = cause !== 'reading' && parts.length === 1 && parts.every(isLookalike);
    if (coverage < ENOUGH || isOther) {
      if (cause === 'reading' || (cause === 'either' && scattered && !isOther)) unclear.add(old);
      continue;
    }
    traces.set(old, passages);
    const first = parts.find(({ fingerprint }) => !matches.has(fingerprint));
    if (first && !matched.has(old)) matches.set(first.fingerprint, old);
  }
  matchSimilar(olds, fingerprints, matches, moved);
  return { record, olds, cause, files, matches, traces, unclear, textOf };
}

/** From 0, for another document, upwards. A file name or title in common lowers the overlap that is needed. */
export function kinship({ olds, matches, traces }: Edition, count: number, namesake: boolean): number {
  const before = olds.filter(({ gone }) => !gone).length;
  if (before + count === 0) return Number(namesake);
  // Two FAQs may well ask the same questions, so it is the answers that show descent.
  const answered = new Set(traces.keys());
  for (const [next, old] of matches)
    if (next.answer === old.answer || overlap(hashesIn(next.answerWords), hashesIn(old.answerWords)) >= 0.7)
      answered.add(old);
  const traced = [...traces.values()].flat().flatMap(({ found }) => found?.fingerprint ?? []);
  const known = new Set([...matches.keys(), ...traced]).size;
  const related = namesake
    ? known >= Math.min(before, count) / 3
    : answered.size >= before / 2 && (known > 1 || before + count === 2);
  return related && known > 0 ? (known + answered.size) / (before + count) + Number(namesake) / 10 : 0;
}
