/** site.yaml, game.yaml and glossary.yaml: made if they are missing, and otherwise only added to. */
import { isMap, isScalar, isSeq, stringify } from 'yaml';
import { MAX_YAML_BYTES } from '../../content/limits.ts';
import { InputError } from '../../problem.ts';
import { nameId } from '../../content/references.ts';
import { FORMAT_VERSION } from '../../content/schema/site.ts';
import { formatRecord, RECORD_FILE } from './record.ts';
import { byteLength } from '../limits.ts';
import { capitalise, SMALL_WORDS } from '../prose.ts';
import { editYaml } from './edit-entry.ts';
import { YAML_STYLE } from './mdx.ts';
import type { Change, Run } from './state.ts';
import { appendToList, setValue } from './yaml-append.ts';

export const NEW_SITE = stringify({ format: FORMAT_VERSION, name: 'Casebook' });

export const PHASE_NOTE =
  'These are the phases that the rulings name, in order of first mention, which may not be turn order.';

export function nameFromId(id: string): string {
  return capitalise(
    id
      .split('-')
      .map((word) => (SMALL_WORDS.has(word) ? word : capitalise(word)))
      .join(' '),
  );
}

function appended(file: string, source: string, key: string | undefined, items: object[]): string {
  const text = items.length === 0 ? source : appendToList(source, key, items);
  if (text !== undefined) return text;
  throw new InputError(
    `Cannot add to ${file} without changing its layout.`,
    `Write ${key ?? 'it'} as a list with one "- " item a line.`,
  );
}

/** Adds to each of the lists of a game.yaml. */
export function extended(file: string, yaml: string, lists: Record<string, object[]>): string {
  return Object.entries(lists).reduce((text, [key, items]) => appended(file, text, key, items), yaml);
}

function redefine(source: string, definitions: ReadonlyMap<string, string>): string {
  if (definitions.size === 0) return source;
  return editYaml(source, ({ contents }) => {
    for (const item of isSeq(contents) ? contents.items.filter(isMap) : []) {
      const [node, value] = [item.get('definition', true), definitions.get(nameId(String(item.get('term'))))];
      if (isScalar(node) && value !== undefined) Object.assign(node, { value });
    }
  });
}

function gameText(file: string, { game, state, additions, options }: Run): string {
  const { phases, keywords, sources, reissued } = additions;
  const id = sources.length + reissued.size > 0 ? options.edition : undefined;
  const editions = id && !state.file?.editions.some((known) => known.id === id) ? [{ id, name: id }] : [];
  const needsNote = phases.length > 1 && !state.file?.phaseNote;
  if (state.gameYaml === undefined) {
    const fields = {
      name: options.name ?? nameFromId(game),
      ...(editions.length > 0 && { editions }),
      ...(phases.length > 0 && { phases }),
      ...(needsNote && { phaseNote: PHASE_NOTE }),
      ...(keywords.size > 0 && { keywords: [...keywords.values()] }),
      sources,
    };
    return stringify(fields, YAML_STYLE);
  }
  let text = extended(file, state.gameYaml, { editions, phases, sources });
  if (needsNote) text = setValue(text, [], 'phaseNote', PHASE_NOTE, 'phases');
  for (const [at, source] of state.file?.sources.entries() ?? [])
    if (id && reissued.has(source.id)) text = setValue(text, ['sources', at], 'edition', id, 'authority');
  return text;
}

export function planGameFiles(run: Run): Change[] {
  const { game, state, additions } = run;
  const changes: Change[] = [];
  if (!state.hasSite) changes.push({ file: 'site.yaml', text: NEW_SITE });
  if (additions.sources.length + additions.reissued.size > 0) {
    const file = `${game}/game.yaml`;
    changes.push({ file, replaces: state.gameYaml, text: gameText(file, run) });
  }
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
  const large = changes.find(({ text }) => byteLength(text) > MAX_YAML_BYTES);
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
