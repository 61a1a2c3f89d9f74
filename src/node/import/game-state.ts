/** Reads what the content folder already holds for a game. */
import { existsSync, statSync } from 'node:fs';
import type { z } from 'zod';
import { ContentFolder } from '../../core/content/folder.ts';
import { MAX_ENTRY_BYTES, MAX_YAML_BYTES } from '../../core/content/limits.ts';
import { splitFrontmatter } from '../../core/content/frontmatter.ts';
import { diskStore } from '../disk-store.ts';
import { InputError } from '../../core/problem.ts';
import { gameSchema } from '../../core/content/schema/game.ts';
import { glossarySchema } from '../../core/content/schema/glossary.ts';
import { siteSchema } from '../../core/content/schema/site.ts';
import { readYaml } from '../../core/content/yaml/read.ts';
import { MAX_RECORD_BYTES, parseRecord, RECORD_FILE } from '../../core/import/merge/record.ts';
import { addRuling, emptyState, MDX, type GameState } from '../../core/import/merge/state.ts';

/** Slugs that rulings had in this game before they were moved to another. */
function movedAway(folder: ContentFolder, game: string): string[] {
  const others = folder.list('.').filter((other) => other.normalize('NFC') !== game);
  const files = others.flatMap((other) =>
    folder.list(`${other}/rulings`).map((name) => `${other}/rulings/${name}`),
  );
  const formerId = new RegExp(`${game}/([\\p{L}\\p{M}\\p{N}-]+)`, 'gu');
  return files.flatMap((file) => {
    const yaml = (MDX.test(file) && splitFrontmatter(folder.read(file, MAX_ENTRY_BYTES) ?? '')?.yaml) || '';
    return yaml.includes('formerly') ? [...yaml.matchAll(formerId)].map(([, slug = '']) => slug) : [];
  });
}

export function readGameState(directory: string, game: string): GameState {
  const state = emptyState();
  if (!existsSync(directory)) return state;
  if (!statSync(directory).isDirectory())
    throw new InputError(`${directory} is not a folder.`, 'Name a folder with --content.');

  const folder = new ContentFolder(diskStore(directory));
  const read = <Data>(file: string, schema: z.ZodType<Data>): [string | undefined, Data | undefined] => {
    const text = folder.read(file, MAX_YAML_BYTES);
    const reading = text === undefined ? undefined : readYaml(text, folder.place(file), schema);
    folder.problems.push(...(reading?.problems ?? []));
    return [text, reading?.data];
  };
  for (const file of [game, `${game}/rulings`]) folder.stat(file);
  const [siteYaml, site] = read('site.yaml', siteSchema);
  const [gameYaml, file] = read(`${game}/game.yaml`, gameSchema);
  const [glossaryYaml, terms = []] = read(`${game}/glossary.yaml`, glossarySchema);
  const recordFile = `${game}/${RECORD_FILE}`;
  const recordJson = folder.read(recordFile, MAX_RECORD_BYTES);
  const [problem] = folder.problems;
  if (problem)
    throw new InputError(
      `${problem.file}:${problem.line}: ${problem.cause}`,
      `${problem.hint} Then import again.`,
    );

  const removed = (site?.removed ?? []).map(({ id }) => id);
  if (removed.includes(game))
    throw new InputError(
      `site.yaml lists the game "${game}" as removed.`,
      'Take it off that list, or give another --game.',
    );
  const record = recordJson === undefined ? [] : parseRecord(recordJson, folder.place(recordFile).file);
  for (const id of removed) if (id.startsWith(`${game}/`)) state.retired.add(id.slice(game.length + 1));
  for (const slug of movedAway(folder, game)) state.retired.add(slug);
  for (const { rulings } of record) for (const { slug } of rulings) state.retired.add(slug);
  for (const name of folder.list(`${game}/rulings`))
    if (MDX.test(name)) addRuling(state, game, name, folder.read(`${game}/rulings/${name}`, MAX_ENTRY_BYTES));
  const hasSite = siteYaml !== undefined;
  return { ...state, hasSite, file, gameYaml, glossaryYaml, terms, recordJson, record };
}
