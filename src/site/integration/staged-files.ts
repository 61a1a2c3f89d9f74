import { readFileSync } from 'node:fs';
import path from 'node:path';
import { findClubWidgets } from '../../node/club-widgets/find.ts';
import { entryContext, needsCompiling, publish } from '../../core/content/publish/index.ts';
import { themeCss } from '../../core/content/theme.ts';
import type { Casebook } from '../../core/content/types.ts';

/** What the pages are built from, by its path in the workspace. Only checked text gets here. */
export function stagedFiles(
  casebook: Casebook,
  content: string,
  base: string,
  widgets?: string,
): Map<string, string | Buffer> {
  const published = publish(casebook);
  const files = new Map<string, string | Buffer>();
  const bodies = new Map(
    [...casebook.rulings, ...casebook.pages].map(({ id, linkedBody }) => [id, linkedBody]),
  );
  for (const entry of [...published.rulings, ...published.pages]) {
    const body = bodies.get(entry.id) ?? '';
    if (!needsCompiling(body)) continue;
    files.set(`staged/${entry.id}.mdx`, `---\nentry: ${asYaml(entryContext(entry, base))}\n---\n\n${body}`);
  }
  const { site } = casebook;
  const clubStyles = site.logo || site.links ? "@import '../src/site/styles/club.css';\n" : '';
  files.set('staged/club.css', clubStyles + themeCss(site));
  const club = findClubWidgets(content, widgets);
  for (const file of club.files)
    files.set(`club-widgets/${file}`, readFileSync(path.join(club.folder, file)));
  files.set('src/core/words/en.json', JSON.stringify(casebook.words));
  return files.set('staged/casebook.json', JSON.stringify(published));
}

/** JSON is YAML, once the characters that YAML will not take raw are escaped. */
function asYaml(value: unknown): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escaped);
}
