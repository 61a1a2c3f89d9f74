/** Plans what one document does to the game, and accounts for it. */
import type { Source } from '../../model/schema/game.ts';
import type { SplitDocument } from './document.ts';
import { earlierEdition, type Edition } from './merge/edition.ts';
import { matchRulings } from './merge/match.ts';
import { printOf, type Print } from './merge/prints.ts';
import type { SourceRecord } from './merge/record.ts';
import { planDefinitions } from './merge/terms.ts';
import type { Progress } from '../../node/import/progress.ts';
import { emptyReport, type DocumentReport } from './report.ts';
import { tag } from './entries/index.ts';
import type { Name } from './entries/names.ts';
import { unplacedHeadings } from './unplaced.ts';
import type { Change } from '../../node/import/commit.ts';
import { planEntries, type Found } from './merge/entries.ts';
import type { Additions } from './merge/game-files.ts';
import type { GameState } from '../../node/import/game-state.ts';
import { documentName, isByOthers, newSource, type Provenance } from './merge/source.ts';

/** What the documents of one import share. */
export interface Run {
  game: string;
  state: GameState;
  additions: Additions;
  progress: Progress;
  changes: Change[];
  /** Two documents that are imported together are never editions of one source. */
  claimed: Set<SourceRecord>;
}

function vocabulary({ file, terms, rulings }: GameState): Name[] {
  const inUse = new Set([...rulings.values()].flatMap(({ fields }) => fields?.keyword ?? []));
  return [
    ...(file?.keywords ?? []),
    ...terms.map(({ term, aliases }) => ({ name: term, synonyms: aliases })),
    ...[...inUse].map((name) => ({ name, synonyms: [] })),
  ];
}

function findRulings(document: SplitDocument, { state, additions }: Run): Found[] {
  const entries = tag(document, { phases: additions.phases, keywords: vocabulary(state) });
  return entries.flatMap((entry, index) => {
    const draft = document.drafts[index];
    return draft ? { entry, draft, print: printOf(entry, draft) } : [];
  });
}

function editionOf(
  name: string,
  fresh: Source,
  prints: Print[],
  given: Provenance,
  { state, claimed }: Run,
): Edition {
  const sources = new Map(state.file?.sources.map((source) => [source.id, source]));
  const candidates = state.record.filter((record) => {
    const source = sources.get(record.source);
    return !claimed.has(record) && !(source && isByOthers(source, given));
  });
  const isNamesake = (record: SourceRecord): boolean =>
    (name !== '' && record.name === name) || sources.get(record.source)?.title === fresh.title;
  const recognised = given.source ? undefined : earlierEdition(candidates, prints, isNamesake);
  if (recognised) return recognised;
  const record = state.record.find(({ source }) => source === fresh.id) ?? {
    source: fresh.id,
    name,
    terms: [],
    rulings: [],
  };
  return { record, matches: matchRulings(record.rulings, prints) };
}

/** A source's details are the keeper's once they are in game.yaml. */
function compareSources(source: Source, fresh: Source, given: Provenance, report: DocumentReport): void {
  const differing = (['title', 'author', 'authority', 'edition', 'link'] as const).filter(
    (key) => given[key] && given[key] !== source[key],
  );
  if (differing.length > 0)
    report.notices.push(
      `The source "${source.id}" keeps its ${differing.join(', ')}. Change that in game.yaml.`,
    );
  if (fresh.note && fresh.note !== source.note)
    report.leftOut.unshift({
      line: 1,
      reason: `remarks that differ from the note of the source "${source.id}"`,
      text: fresh.note,
    });
}

export function planDocument(document: SplitDocument, given: Provenance, run: Run): DocumentReport {
  const { game, state, additions, changes } = run;
  const { file } = document;
  const found = findRulings(document, run);
  const sources = [...(state.file?.sources ?? []), ...additions.sources];
  const taken = new Set([...sources.map(({ id }) => id), ...state.record.map(({ source }) => source)]);
  const fresh = newSource(file, document, given, (id) => !taken.has(id));
  const edition = editionOf(
    documentName(file),
    fresh,
    found.map(({ print }) => print),
    given,
    run,
  );
  const { record } = edition;
  const listed = sources.find(({ id }) => id === record.source);
  const source = listed ?? { ...fresh, id: record.source };
  const leftOut = [
    ...document.leftOut,
    ...unplacedHeadings(
      document,
      found.map(({ entry }) => entry),
    ),
  ];
  const report = { ...emptyReport(file, document.unit), source, leftOut };

  const planned = changes.length;
  record.rulings = planEntries(found, edition, state, { game, report, changes }, run.progress);
  planDefinitions(document.definitions, record, state, additions, report);
  leftOut.sort((a, b) => a.line - b.line);
  run.claimed.add(record);
  if (listed) compareSources(listed, fresh, given, report);
  if (changes.length === planned && report.glossary.length === 0) return report;

  record.name = documentName(file);
  report.notices.push(...document.notices);
  if (!state.record.includes(record)) state.record.push(record);
  else if (!given.source)
    report.notices.push(
      `This was taken for a new edition of the source "${source.id}". To keep a document apart, give it a --source of its own.`,
    );
  if (listed || report.created.length + report.glossary.length === 0) return report;

  additions.sources.push(source);
  if (source.note)
    report.notices.push(`The opening or closing remarks became the note of the source "${source.id}".`);
  if (!given.authority)
    report.notices.push(
      'The authority was assumed to be "community". Say otherwise with --authority, or in game.yaml.',
    );
  return report;
}
