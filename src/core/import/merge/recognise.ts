/** Finds the source that a document is an edition of, reading it as each source was steered. */
import { InputError } from '../../problem.ts';
import { findPhase, nameId } from '../../content/references.ts';
import { documentText, tag } from '../entries/index.ts';
import { abbreviations } from '../entries/names.ts';
import { phasesOfNewGame } from '../entries/phases.ts';
import type { Steering } from '../types.ts';
import { compare, kinship, type Edition, type Offer } from './edition.ts';
import { fingerprintOf } from './fingerprints.ts';
import { PHASE_NOTE } from './game-files.ts';
import type { SourceDocument } from './one-source.ts';
import type { Read } from './reader.ts';
import type { SourceRecord } from './record.ts';
import { documentName, isByOthers, newSource } from './source.ts';
import { edit, type Run } from './state.ts';
import { combined } from './steering.ts';
import { tracer } from './trace.ts';

export type Recognised = Offer & { edition: Edition };

function offerOf(document: SourceDocument, steering: Steering, { state, additions }: Run): Offer {
  const inUse = new Set([...state.rulings.values()].flatMap(({ fields }) => fields?.keyword ?? []));
  const keywords = [
    ...(state.file?.keywords ?? []),
    ...state.terms.map(({ term, aliases }) => ({ name: term, synonyms: aliases })),
    ...[...inUse].map((name) => ({ name, synonyms: [] })),
  ];
  const phases = [...(state.file?.phases ?? []), ...additions.phases];
  const found = tag(document, { phases, keywords }).flatMap((entry, index) => {
    const draft = document.drafts[index];
    return draft
      ? { entry, draft, fingerprint: fingerprintOf(entry, draft), part: document.parts?.get(draft) }
      : [];
  });
  return { document, steering, found, trace: tracer(found, document) };
}

/** Only a new source adds phases, so those that a keeper deleted stay away, and never to a list put in turn order. */
function addVocabulary(document: SourceDocument, { state: { file }, additions }: Run): void {
  const text = documentText(document);
  for (const name of file ? [] : abbreviations(text))
    if (!additions.keywords.has(nameId(name.name))) additions.keywords.set(nameId(name.name), name);
  if (file?.phases.length && file.phaseNote !== PHASE_NOTE) return;
  const known = [...(file?.phases ?? []), ...additions.phases];
  const named = phasesOfNewGame(
    document.drafts.flatMap(({ phases = [] }) => phases),
    text,
  );
  additions.phases.push(...named.filter(({ id }) => !findPhase(known, id)));
}

/** A new source. If it is made of files that were each a source before, it takes over their entries. */
export function firstEdition(document: SourceDocument, run: Run): Recognised {
  const { state, options } = run;
  const taken = new Set([
    ...(state.file?.sources ?? []).map(({ id }) => id),
    ...state.record.map(({ source }) => source),
  ]);
  const { id } = newSource(document, options, (candidate) => !taken.has(candidate));
  addVocabulary(document, run);
  const offer = offerOf(document, combined(options.steering), run);
  const record: SourceRecord = { source: id, name: '', terms: [], rulings: [] };
  const parts = new Set(document.files?.map(documentName));
  for (const former of state.record.filter(({ name }) => parts.has(name))) {
    const edition = compare(former, offer, state);
    if (kinship(edition, offer.found.length, true) === 0) continue;
    record.rulings.push(...former.rulings);
    record.terms.push(...former.terms);
    state.record.splice(state.record.indexOf(former), 1);
    for (const known of edition.files.values()) if (known.fields) edit(run, known, { source: [id] });
  }
  return { ...offer, edition: compare(record, offer, state) };
}

/** Undefined if it is an edition of none of `records`. `names` are those of its files, and of their folder. */
export async function recognise(
  records: SourceRecord[],
  names: string[],
  read: Read,
  run: Run,
): Promise<Recognised | undefined> {
  const { state, options, claimed } = run;
  const sources = new Map(state.file?.sources.map((source) => [source.id, source]));
  const own = new Set<string | undefined>(names.map(documentName).filter(Boolean));
  const candidates = records.filter((record) => {
    const source = sources.get(record.source);
    if (options.source) return record.source === options.source;
    const isPart = options.oneSource && !record.oneSource && own.size > 1 && own.has(record.name);
    return !isPart && !claimed.has(record) && !(source && isByOthers(source, options));
  });
  const isNamed = ({ name, rulings }: SourceRecord): boolean =>
    own.has(name) || rulings.some(({ part }) => own.has(part));
  const offers = new Map<SourceDocument, Offer>();
  let best: Recognised | undefined;
  let bestScore = 0;
  for (const record of candidates.sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)))) {
    const steering = combined(options.forget ? {} : record.steering, options.steering);
    const document = await read(steering, Boolean(record.oneSource ?? options.oneSource)).catch(
      (fault: unknown) => {
        // Another source's steering need not suit it.
        if (isNamed(record) || options.source || !(fault instanceof InputError)) throw fault;
      },
    );
    if (!document) continue;
    const offer = offers.get(document) ?? offerOf(document, steering, run);
    offers.set(document, offer);
    const edition = compare(record, offer, state);
    const { title } = newSource(document, options, () => true);
    const score = kinship(
      edition,
      offer.found.length,
      isNamed(record) || sources.get(record.source)?.title === title,
    );
    if (score > bestScore || options.source) [best, bestScore] = [{ ...offer, edition }, score];
    if (score > 1) break;
  }
  return best;
}
