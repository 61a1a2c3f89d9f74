/** What the content folder already holds for a game, with this import's additions as they are planned. */
import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import type { z } from 'zod';
import { ContentFolder } from '../../model/folder.ts';
import { MAX_ENTRY_BYTES, MAX_YAML_BYTES } from '../../model/limits.ts';
import { splitFrontmatter } from '../../model/frontmatter.ts';
import { InputError } from '../../model/problem.ts';
import { rulingId } from '../../model/references.ts';
import { gameSchema, type GameFile } from '../../model/schema/game.ts';
import { glossarySchema, type TermEntry } from '../../model/schema/glossary.ts';
import { rulingSchema } from '../../model/schema/ruling.ts';
import { siteSchema } from '../../model/schema/site.ts';
import { readYaml } from '../../model/yaml.ts';
import { fieldsOf, listOf, type Fields } from '../../core/import/merge/fields.ts';
import { digest } from '../../core/import/merge/prints.ts';
import {
  MAX_RECORD_BYTES,
  parseRecord,
  RECORD_FILE,
  type SourceRecord,
} from '../../core/import/merge/record.ts';

export interface KnownRuling {
  slug: string;
  /** Its path within the content folder. */
  file: string;
  text?: string | undefined;
  /** Undefined if the file cannot be read. It still holds its slug. */
  fields?: Fields;
  source?: string | undefined;
  order?: number;
  /** It is neither withdrawn nor superseded. */
  stands: boolean;
}

export interface GameState {
  hasSite: boolean;
  /** Undefined for a new game. */
  file?: GameFile | undefined;
  gameYaml?: string | undefined;
  glossaryYaml?: string | undefined;
  recordJson?: string | undefined;
  record: SourceRecord[];
  terms: TermEntry[];
  /** By slug, and by former slug. */
  rulings: Map<string, KnownRuling>;
  formerly: Map<string, KnownRuling>;
  /** By `twinKey`, to know a ruling that another source gives word for word. */
  twins: Map<string, KnownRuling>;
  /** Slugs that once were a ruling's, and so must never be another's. */
  retired: Set<string>;
  lastOrder: number;
}

export function twinKey({ title, verdict, body }: Fields): string {
  return digest(JSON.stringify([title, verdict, body]));
}

/** Bodies are not parsed, which would take most of the time of an import. */
function readRuling(folder: ContentFolder, game: string, name: string, state: GameState): void {
  const [slug, file] = [path.parse(name).name.normalize('NFC').toLowerCase(), `${game}/rulings/${name}`];
  const known: KnownRuling = { slug, file, stands: true, text: folder.read(file, MAX_ENTRY_BYTES) };
  state.rulings.set(slug, known);
  const parts = splitFrontmatter(known.text ?? '');
  const raw = parts && readYaml(parts.yaml, folder.place(file), rulingSchema).raw;
  if (!parts || !raw || typeof raw !== 'object' || Array.isArray(raw)) return;

  const head = raw as Record<string, unknown>;
  known.fields = fieldsOf(head, parts.body);
  state.twins.set(twinKey(known.fields), known);
  known.source = listOf(head.source)[0];
  known.stands = !/^(?:withdrawn|superseded)$/i.test(listOf(head.status).join());
  if (Number.isFinite(Number(head.order))) known.order = Number(head.order);
  state.lastOrder = Math.max(state.lastOrder, Math.ceil(known.order ?? 0));
  for (const former of listOf(head.formerly)) {
    const [owner, formerSlug = ''] = rulingId(former.replace(/\.mdx$/i, ''), game).split('/');
    if (owner === game) state.formerly.set(formerSlug, known);
  }
}

/** Slugs that rulings had in this game before they were moved to another. */
function movedAway(folder: ContentFolder, game: string): string[] {
  const others = folder.list('.').filter((other) => other.normalize('NFC') !== game);
  const files = others.flatMap((other) =>
    folder.list(`${other}/rulings`).map((name) => `${other}/rulings/${name}`),
  );
  const formerId = new RegExp(`${game}/([\\p{L}\\p{M}\\p{N}-]+)`, 'gu');
  return files.flatMap((file) => {
    const yaml =
      (/\.mdx$/i.test(file) && splitFrontmatter(folder.read(file, MAX_ENTRY_BYTES) ?? '')?.yaml) || '';
    return yaml.includes('formerly') ? [...yaml.matchAll(formerId)].map(([, slug = '']) => slug) : [];
  });
}

export function readGameState(directory: string, game: string): GameState {
  const state: GameState = {
    hasSite: false,
    record: [],
    terms: [],
    rulings: new Map(),
    formerly: new Map(),
    twins: new Map(),
    retired: new Set(),
    lastOrder: 0,
  };
  if (!existsSync(directory)) return state;
  if (!statSync(directory).isDirectory())
    throw new InputError(`${directory} is not a folder.`, 'Name a folder with --content.');

  const folder = new ContentFolder(directory);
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
    if (/\.mdx$/i.test(name)) readRuling(folder, game, name, state);
  return {
    ...state,
    hasSite: siteYaml !== undefined,
    file,
    gameYaml,
    glossaryYaml,
    terms,
    recordJson,
    record,
  };
}
