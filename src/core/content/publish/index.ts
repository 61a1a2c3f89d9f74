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

export type PublishedPage = Omit<FreePage, 'text' | 'linkedBody' | 'tree' | 'links'>;

export interface PublishedRuling extends Omit<
  Ruling,
  'body' | 'text' | 'unquotable' | 'linkedBody' | 'tree' | 'links'
> {
  /** The glossary terms that its body uses. */
  terms: TermForms[];
}

export function publish(casebook: Casebook): PublishedCasebook {
  const related = relatedRulings(casebook.rulings);
  const termsIn = new Map(casebook.games.map(({ id, glossary }) => [id, termsUsed(glossary)]));
  const rulings = casebook.rulings.map(({ body, text, unquotable, linkedBody, tree, links, ...ruling }) => ({
    ...ruling,
    related: related.get(ruling.id) ?? [],
    terms: termsIn.get(ruling.game)?.(`${text}\n${unquotable}`) ?? [],
  }));
  const pages = casebook.pages.map(({ linkedBody, tree, links, text, ...page }) => page);
  // Earlier wordings and the rulings' own files are served as files of their own.
  const { past } = casebook;
  return {
    ...casebook,
    rulingFiles: {},
    rulings,
    pages,
    backlinks: backlinksOf(casebook),
    ...(past && { past: { ...past, earlier: [] } }),
  };
}

function termsUsed(glossary: readonly Term[]): (text: string) => TermForms[] {
  const byId = new Map(glossary.map(({ id, term, aliases }) => [id, { id, forms: [term, ...aliases] }]));
  const find = termFinder([...byId.values()]);
  return (text) => [...new Set(find(text).map(({ id }) => id))].flatMap((id) => byId.get(id) ?? []);
}
