import { readFileSync } from 'node:fs';
import path from 'node:path';
import { findClubWidgets } from '../model/club-widgets/find.ts';
import { needsCompiling, publish, type EntryContext } from '../model/published.ts';
import { themeCss } from '../model/theme.ts';
import type { Casebook } from '../model/types.ts';

/** What the pages are built from, by its path in the workspace. Only checked text gets here. */
export function stagedFiles(
  casebook: Casebook,
  content: string,
  base: string,
  widgets?: string,
): Map<string, string | Buffer> {
  const published = publish(casebook);
  const files = new Map<string, string | Buffer>();
  const terms = new Map(published.rulings.map((ruling) => [ruling.id, ruling.terms]));
  for (const { id, linkedBody } of [...casebook.rulings, ...casebook.pages]) {
    if (!needsCompiling(linkedBody)) continue;
    const entry: EntryContext = { id, base, terms: terms.get(id) ?? [] };
    files.set(`staged/${id}.mdx`, `---\nentry: ${asYaml(entry)}\n---\n\n${linkedBody}`);
  }
  const { site } = casebook;
  const clubStyles = site.logo || site.links ? "@import '../src/site/styles/club.css';\n" : '';
  files.set('staged/club.css', clubStyles + themeCss(site));
  const club = findClubWidgets(content, widgets);
  for (const file of club.files)
    files.set(`club-widgets/${file}`, readFileSync(path.join(club.folder, file)));
  files.set('src/words.json', JSON.stringify(casebook.words));
  return files.set('staged/casebook.json', JSON.stringify(published));
}

/** JSON is YAML, once the characters that YAML will not take raw are escaped. */
function asYaml(value: unknown): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escaped);
}
