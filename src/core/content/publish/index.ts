import { relatedRulings } from './related.ts';
import { termFinder, type TermForms } from '../../markdown/term-finder.ts';
import type { Casebook, FreePage, Ruling, Term } from '../types.ts';
import { backlinksOf, type Backlinks } from '../wiki/backlinks.ts';

/** What the pages are drawn from: the casebook with what is worked out from its bodies. */
export interface PublishedCasebook extends Omit<Casebook, 'rulings' | 'pages'> {
  rulings: PublishedRuling[];
  pages: PublishedPage[];
  backlinks: Record<string, Backlinks>;
}

export interface PublishedPage extends Omit<FreePage, 'text' | 'linkedBody' | 'links'> {
  plainBody?: string | undefined;
}

export interface PublishedRuling extends Omit<
  Ruling,
  'body' | 'text' | 'unquotable' | 'linkedBody' | 'links'
> {
  /** The glossary terms that its body uses. */
  terms: TermForms[];
  /** Its body, if that need not be compiled. */
  plainBody?: string | undefined;
}

/** What the Markdown plugins need to know about the entry that they are given. */
export interface EntryContext {
  id: string;
  base: string;
  terms: TermForms[];
  /** What stands above a ruling's body, and is not said again in it. */
  head?: { title: string; verdict: string } | undefined;
}

export function entryContext(entry: PublishedRuling | PublishedPage, base: string): EntryContext {
  if (!('frontmatter' in entry)) return { id: entry.id, base, terms: [] };
  const { title, verdict } = entry.frontmatter;
  return { id: entry.id, base, terms: entry.terms, head: { title, verdict } };
}

export function publish(casebook: Casebook): PublishedCasebook {
  const related = relatedRulings(casebook.rulings);
  const termsIn = new Map(casebook.games.map(({ id, glossary }) => [id, termsUsed(glossary)]));
  const rulings = casebook.rulings.map(({ body, text, unquotable, linkedBody, links, ...ruling }) => ({
    ...ruling,
    plainBody: ifPlain(linkedBody),
    related: related.get(ruling.id) ?? [],
    terms: termsIn.get(ruling.game)?.(`${text}\n${unquotable}`) ?? [],
  }));
  const pages = casebook.pages.map(({ linkedBody, links, text, ...page }) => ({
    ...page,
    plainBody: ifPlain(linkedBody),
  }));
  // Earlier wordings are served as files of their own.
  const { past } = casebook;
  return {
    ...casebook,
    rulings,
    pages,
    backlinks: backlinksOf(casebook),
    ...(past && { past: { ...past, earlier: [] } }),
  };
}

/** It may have a component other than `<Widget>`, which holds no text and so can be drawn apart from the rest. */
export function needsCompiling(body: string): boolean {
  return /<\s*(?!Widget\b)[A-Z]/.test(body);
}

function ifPlain(body: string): string | undefined {
  return needsCompiling(body) ? undefined : body;
}

function termsUsed(glossary: readonly Term[]): (text: string) => TermForms[] {
  const byId = new Map(glossary.map(({ id, term, aliases }) => [id, { id, forms: [term, ...aliases] }]));
  const find = termFinder([...byId.values()]);
  return (text) => [...new Set(find(text).map(({ id }) => id))].flatMap((id) => byId.get(id) ?? []);
}
