// Questions on documents, each naming its right rulings by a probe: a few words that they hold.
import path from 'node:path';
import type { Place } from '../../../src/core/problem.ts';
import { siteSchema } from '../../../src/core/content/schema/site.ts';
import type { Ruling } from '../../../src/core/content/types.ts';
import { badRow, isFile, type Table } from './table.ts';

const COLUMNS = ['file', 'style', 'question', 'probe'];
const FORM = `The columns are ${COLUMNS.join(', ')} and, if wanted, language, with one tab between.`;
const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

export interface ProbedDocument {
  /** The first row that names it. */
  place: Place;
  file: string;
  language: string;
  /** An empty probe means that the document has no answer. */
  questions: { place: Place; text: string; style: string; probe: string }[];
}

export function namesDocuments({ headings }: Table): boolean {
  return headings.includes('file') || headings.includes('probe');
}

/** The documents lie beside the file of questions. */
export function probedDocuments(source: string, { headings, rows }: Table): ProbedDocument[] {
  const missing = COLUMNS.find((column) => !headings.includes(column));
  if (missing) throw badRow({ file: source, line: 1 }, `There is no "${missing}" column.`, FORM);

  const documents = new Map<string, ProbedDocument>();
  for (const { place, cells } of rows) {
    const cell = (column: string): string => cells[headings.indexOf(column)] ?? '';
    const [name, text, probe] = [cell('file'), cell('question'), cell('probe')];
    const file = path.resolve(path.dirname(source), name);
    const language = cell('language') || languageInName(name);
    const document = documents.get(file) ?? { place, file, language, questions: [] };

    if (cells.slice(headings.length).some(Boolean))
      throw badRow(place, 'There are more cells than headings.', FORM);
    if (!text) throw badRow(place, 'The question is empty.', FORM);
    if (!isFile(file))
      throw badRow(place, `There is no document "${name}".`, 'Put it beside this file, or correct its name.');
    if (probe && !squeezed(probe))
      throw badRow(place, 'The probe has no words.', 'Leave it empty if the document has no answer.');
    if (!siteSchema.shape.language.safeParse(language).success)
      throw badRow(place, `"${language}" is not a language code.`, 'Use one such as en, de or pt-BR.');
    if (language !== document.language) {
      const cause = `The language is ${language} here, but ${document.language} on line ${document.place.line}.`;
      throw badRow(place, cause, 'Give the same language in every row of a document.');
    }

    document.questions.push({ place, text, style: cell('style'), probe });
    documents.set(file, document);
  }
  return [...documents.values()];
}

function languageInName(name: string): string {
  const suffix = /_([a-z]{2})$/.exec(path.parse(name).name)?.[1];
  return suffix && LANGUAGE_NAMES.of(suffix) ? suffix : 'en';
}

/** Gives the ids of the rulings that hold a probe. A spoiler's real title and verdict are in its frontmatter. */
export function probeFinder(rulings: readonly Ruling[]): (probe: string) => string[] {
  const texts = rulings.map(({ id, frontmatter: { title, verdict }, text, unquotable }) => ({
    id,
    whole: squeezed([title, verdict, text, unquotable].join(' ')),
  }));
  return (probe) => {
    const sought = squeezed(probe);
    return sought ? texts.filter(({ whole }) => whole.includes(sought)).map(({ id }) => id) : [];
  };
}

function squeezed(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}
