import type { ContentFolder } from './folder.ts';
import { MAX_YAML_BYTES } from './limits.ts';
import { error, warning } from '../problem.ts';
import { readEntries, type EntryDraft } from './read-entries.ts';
import { RESERVED_ROUTES } from '../routes.ts';
import { gameSchema, type GameFile } from './schema/game.ts';
import { glossarySchema, type TermEntry } from './schema/glossary.ts';
import { rulingSchema, type Frontmatter } from './schema/ruling.ts';
import { isSlug, slugify } from '../slug.ts';
import { readYaml, type YamlReading } from './yaml/read.ts';

/** A game's files as they were read, valid or not. */
export interface GameDraft {
  id: string;
  file: YamlReading<GameFile> | undefined;
  glossary: YamlReading<TermEntry[]> | undefined;
  rulings: RulingDraft[];
}

export type RulingDraft = EntryDraft<Frontmatter>;

const RULING = {
  noun: 'ruling',
  folder: 'rulings',
  keys: 'title, verdict, game and source',
  schema: rulingSchema,
};

export function readGame(folder: ContentFolder, name: string): GameDraft {
  const id = name.normalize('NFC');
  const place = folder.place(`${name}/game.yaml`);
  if (RESERVED_ROUTES.has(id)) {
    const hint = `Rename the folder, to "${id}-game" for example, and change "game:" in its rulings.`;
    folder.problems.push(error(place, `The game id "${id}" is an address that the site itself uses.`, hint));
  } else if (!isSlug(id)) {
    const hint = `Rename the folder to "${slugify(id) || 'my-game'}".`;
    folder.problems.push(error(place, `"${id}" cannot be a game id.`, hint));
  }
  const read = <Data>(
    file: string,
    schema: Parameters<typeof readYaml<Data>>[2],
  ): YamlReading<Data> | undefined => {
    const source = folder.read(`${name}/${file}`, MAX_YAML_BYTES);
    const reading =
      source === undefined ? undefined : readYaml(source, folder.place(`${name}/${file}`), schema);
    folder.problems.push(...(reading?.problems ?? []));
    return reading;
  };

  const names = folder.list(name);
  if (!names.includes('game.yaml')) {
    folder.problems.push(error(place, 'The game has no game.yaml.', 'Create it, with a line "name: …".'));
  }
  for (const stray of names.filter(
    (file) => /\.(mdx|ya?ml)$/i.test(file) && !/^(game|glossary)\.yaml$/.test(file),
  )) {
    const hint = 'A game has game.yaml, glossary.yaml and rulings/<slug>.mdx. Rename it or move it.';
    folder.problems.push(warning(folder.place(`${name}/${stray}`), 'This file is not read.', hint));
  }
  return {
    id,
    file: read('game.yaml', gameSchema),
    glossary: read('glossary.yaml', glossarySchema),
    rulings: readEntries(folder, `${name}/rulings`, id, RULING),
  };
}
