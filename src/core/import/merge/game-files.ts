/** site.yaml, game.yaml and glossary.yaml: made if they are missing, and otherwise only added to. */
import { stringify } from 'yaml';
import { MAX_YAML_BYTES } from '../../content/limits.ts';
import { InputError } from '../../problem.ts';
import { nameId } from '../../content/references.ts';
import { FORMAT_VERSION } from '../../content/schema/site.ts';
import { appendToList, YAML_STYLE } from '../../content/yaml/edit.ts';
import type { Change } from '../../store.ts';
import { formatRecord, RECORD_FILE } from './record.ts';
import { byteLength } from '../limits.ts';
import { capitalise, SMALL_WORDS } from '../prose.ts';
import { edited } from './edit-entry.ts';
import type { Run } from './state.ts';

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

function redefine(file: string, { state, additions }: Run): string {
  return state.terms.reduce((text, { term }, at) => {
    const definition = additions.redefined.get(nameId(term));
    return definition === undefined ? text : edited(file, text, [at, 'definition'], definition);
  }, state.glossaryYaml ?? '');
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
  if (needsNote) text = edited(file, text, ['phaseNote'], PHASE_NOTE, ['name', 'aliases', 'editions']);
  for (const [at, source] of state.file?.sources.entries() ?? [])
    if (id && reissued.has(source.id)) text = edited(file, text, ['sources', at, 'edition'], id);
  return text;
}

export function planGameFiles(run: Run): Change<string>[] {
  const { game, state, additions } = run;
  const changes: Change<string>[] = [];
  if (!state.hasSite) changes.push({ file: 'site.yaml', data: NEW_SITE });
  if (additions.sources.length + additions.reissued.size > 0) {
    const file = `${game}/game.yaml`;
    changes.push({ file, replaces: state.gameYaml, data: gameText(file, run) });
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
      data: appended(file, redefine(file, run), undefined, terms),
    });
  }
  const large = changes.find(({ data }) => byteLength(data) > MAX_YAML_BYTES);
  if (large)
    throw new InputError(
      `${large.file} would be over the limit of ${MAX_YAML_BYTES / 1e6} MB.`,
      "Shorten the document's opening remarks or its glossary.",
    );
  const text = formatRecord(state.record);
  if (state.record.length > 0 && text !== state.recordJson)
    changes.push({ file: `${game}/${RECORD_FILE}`, data: text, replaces: state.recordJson });
  return changes;
}
