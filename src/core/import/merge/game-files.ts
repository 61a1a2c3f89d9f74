/** site.yaml, game.yaml and glossary.yaml: made if they are missing, and otherwise only added to. */
import { isMap, isScalar, isSeq, parseDocument, stringify } from 'yaml';
import { MAX_YAML_BYTES } from '../../../model/limits.ts';
import { InputError } from '../../../model/problem.ts';
import { nameId } from '../../../model/references.ts';
import type { Phase, Source } from '../../../model/schema/game.ts';
import { FORMAT_VERSION } from '../../../model/schema/site.ts';
import { formatRecord, RECORD_FILE } from './record.ts';
import { capitalise, SMALL_WORDS } from '../prose.ts';
import type { Name } from '../entries/names.ts';
import type { Definition } from '../types.ts';
import type { Change } from '../../../node/import/commit.ts';
import type { GameState } from '../../../node/import/game-state.ts';
import { YAML_STYLE } from './mdx.ts';
import { appendToList } from './yaml-append.ts';

export interface Additions {
  name: string | undefined;
  phases: readonly Phase[];
  keywords: Name[];
  sources: Source[];
  definitions: Definition[];
  /** New definitions for old terms, by the term's id. */
  redefined: Map<string, string>;
}

export const NEW_SITE = stringify({ format: FORMAT_VERSION, name: 'Casebook' });

const PHASE_NOTE =
  'These are the phases that the rulings name, in order of first mention, which may not be turn order.';

export function nameFromId(id: string): string {
  return capitalise(
    id
      .split('-')
      .map((word) => (SMALL_WORDS.has(word) ? word : capitalise(word)))
      .join(' '),
  );
}

export function appended(file: string, source: string, key: string | undefined, items: object[]): string {
  const text = items.length === 0 ? source : appendToList(source, key, items);
  if (text !== undefined) return text;
  throw new InputError(
    `Cannot add to ${file} without changing its layout.`,
    `Write ${key ?? 'it'} as a list with one "- " item a line.`,
  );
}

function redefine(source: string, definitions: ReadonlyMap<string, string>): string {
  if (definitions.size === 0) return source;
  const document = parseDocument(source, { schema: 'failsafe', customTags: ['null'] });
  for (const item of isSeq(document.contents) ? document.contents.items : []) {
    if (!isMap(item)) continue;
    const [node, value] = [item.get('definition', true), definitions.get(nameId(String(item.get('term'))))];
    if (isScalar(node) && value !== undefined) Object.assign(node, { value });
  }
  return document.toString(YAML_STYLE);
}

function gameFile(game: string, state: GameState, { name, phases, keywords, sources }: Additions): Change {
  const file = `${game}/game.yaml`;
  const editions = [...new Set(sources.flatMap(({ edition }) => edition ?? []))]
    .filter((id) => !state.file?.editions.some((known) => known.id === id))
    .map((id) => ({ id, name: id }));
  if (state.gameYaml !== undefined) {
    return {
      file,
      replaces: state.gameYaml,
      text: appended(file, appended(file, state.gameYaml, 'editions', editions), 'sources', sources),
    };
  }
  const fields = {
    name: name ?? nameFromId(game),
    ...(editions.length > 0 && { editions }),
    ...(phases.length > 0 && { phases }),
    ...(phases.length > 1 && { phaseNote: PHASE_NOTE }),
    ...(keywords.length > 0 && { keywords }),
    sources,
  };
  return { file, text: stringify(fields, YAML_STYLE) };
}

export function planGameFiles(game: string, state: GameState, additions: Additions): Change[] {
  const changes: Change[] = [];
  if (!state.hasSite) changes.push({ file: 'site.yaml', text: NEW_SITE });
  if (additions.sources.length > 0) changes.push(gameFile(game, state, additions));
  const terms = additions.definitions.map(({ term, aliases, definition }) => ({
    term,
    ...(aliases.length > 0 && { aliases }),
    definition,
  }));
  if (terms.length + additions.redefined.size > 0) {
    const file = `${game}/glossary.yaml`;
    changes.push({
      file,
      replaces: state.glossaryYaml,
      text: appended(file, redefine(state.glossaryYaml ?? '', additions.redefined), undefined, terms),
    });
  }
  const large = changes.find(({ text }) => Buffer.byteLength(text) > MAX_YAML_BYTES);
  if (large)
    throw new InputError(
      `${large.file} would be over the limit of ${MAX_YAML_BYTES / 1e6} MB.`,
      "Shorten the document's opening remarks or its glossary.",
    );
  const text = formatRecord(state.record);
  if (state.record.length > 0 && text !== state.recordJson)
    changes.push({ file: `${game}/${RECORD_FILE}`, text, replaces: state.recordJson });
  return changes;
}
