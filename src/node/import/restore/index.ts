/** An export → the same rulings again. Unlike a document, it is neither split nor tagged. */
import { existsSync } from 'node:fs';
import path from 'node:path';
import { ContentFolder } from '../../../core/content/folder.ts';
import { InputError } from '../../../core/problem.ts';
import { rulingId } from '../../../core/content/references.ts';
import { RESERVED_ROUTES } from '../../../core/routes.ts';
import { siteSchema } from '../../../core/content/schema/site.ts';
import { isSlug } from '../../../core/slug.ts';
import { blaming } from '../faults.ts';
import { readInput } from '../inputs.ts';
import type { Change, Progress } from '../../../core/import/merge/state.ts';
import { shortList } from '../../../core/import/prose.ts';
import { emptyReport, type DocumentReport, type ImportReport } from '../../../core/import/report.ts';
import type { Input } from '../../../core/import/types.ts';
import { diskStore } from '../../disk-store.ts';
import { NEW_SITE } from '../../../core/import/merge/game-files.ts';
import { readGameState } from '../game-state.ts';
import { recover } from '../../journal.ts';
import { Refusal } from './entry.ts';
import { carried, planGame, validated } from './game.ts';
import { cell, readExport, type PlacedRow } from './read.ts';
import { REFERENCES, renamed } from './rename.ts';
import { COLUMNS } from './rows.ts';
import { planRow, type Restoring } from './rulings.ts';

export interface RestoreOptions {
  game?: string | undefined;
  content: string;
  dryRun?: boolean;
  progress?: Progress;
}

const DOCUMENT_OPTIONS = [
  'name',
  'source',
  'title',
  'author',
  'authority',
  'edition',
  'link',
  'starts',
  'role',
  'skip',
  'tag',
  'field',
  'forget',
];

function isGameId(id: string): boolean {
  return isSlug(id) && !RESERVED_ROUTES.has(id);
}

function chosen(rows: PlacedRow[], game: string | undefined, { file, notices }: DocumentReport): PlacedRow[] {
  const held = [...new Set(rows.map((row) => row.game))].filter(isGameId);
  if (game === undefined) return rows;
  const others = held.filter((other) => other !== game);
  if (held.includes(game)) {
    if (others.length > 0)
      notices.push(`The export also holds ${shortList(others)}. Leave out --game to import all.`);
    return rows.filter((row) => !others.includes(row.game));
  }
  const [only] = held;
  if (only === undefined) return rows;
  if (held.length > 1)
    throw new InputError(
      `${file} has no game "${game}".`,
      `Give one of ${shortList(held)}, or leave out --game.`,
    );
  notices.push(`"${only}" is imported as "${game}", and its links to itself follow.`);
  return renamed(rows, only, game);
}

/** Only pictures that a guarded body shows are written, and never over a file or through a link. */
function pictureChanges(rows: readonly PlacedRow[], shown: ReadonlySet<string>, content: string): Change[] {
  const lines = rows.flatMap(({ row }) => cell(row, 'pictures').split('\n'));
  const folder = existsSync(content) ? new ContentFolder(diskStore(content)) : undefined;
  const isFree = (file: string): boolean => {
    const parts = file.split('/');
    const found = parts.map((_, at) => folder?.stat(parts.slice(0, at + 1).join('/')));
    return !found.at(-1) && !folder?.problems.length && !parts.some((part) => part.startsWith('.'));
  };
  return [...new Map(lines.map((line) => line.split('\t') as [string, string?]).map(([a, b = '']) => [a, b]))]
    .filter(([file]) => shown.has(file) && isFree(file))
    .map(([file, data]) => ({ file, text: '', bytes: Buffer.from(data, 'base64') }));
}

function siteChanges(rows: readonly PlacedRow[], content: string): Change[] {
  if (existsSync(path.join(content, 'site.yaml'))) return [];
  const text = carried(rows, 'siteFile') ?? NEW_SITE;
  validated(text, 'siteFile', siteSchema);
  return [{ file: 'site.yaml', text }];
}

function closingNotices(rows: readonly PlacedRow[], run: Restoring, options: RestoreOptions): string[] {
  const games = new Set(rows.map(({ game }) => game));
  const named = run.written.flatMap((entry) =>
    REFERENCES.flatMap((field) => entry[field] ?? []).map(
      (id) => rulingId(id, entry.game).split('/')[0] ?? '',
    ),
  );
  const isHere = (game: string): boolean => games.has(game) || existsSync(path.join(options.content, game));
  const columns = new Set(rows.flatMap(({ row }) => Object.keys(row)));
  const lists = {
    'These differ here in fields that the export did not edit, and keep your wording': run.ahead,
    'The rulings refer to games that are not here': [...new Set(named)].filter((game) => !isHere(game)),
    'These columns are not fields of a ruling, and were ignored': [...columns].filter(
      (column) => column && !COLUMNS.includes(column),
    ),
    'These options do not apply to an export': DOCUMENT_OPTIONS.filter((name) => name in options).map(
      (name) => `--${name}`,
    ),
  };
  return Object.entries(lists).flatMap(([words, list]) =>
    list.length > 0 ? `${words}: ${shortList(list)}.` : [],
  );
}

/** Undefined if the input is not an export. `inputs` counts the files that were named with it. */
export async function restore(
  input: Input,
  options: RestoreOptions,
  inputs = 1,
): Promise<ImportReport | undefined> {
  const all = readExport(input);
  if (!all) return undefined;
  if (inputs > 1) throw new InputError(`${input.name} is an export.`, 'Import it by itself.');
  const { content, dryRun = false, progress = () => undefined } = options;
  const notices = recover(content, dryRun);
  const report = emptyReport(input.name, 'row');
  const run: Restoring = {
    report,
    changes: [],
    pictures: new Set(),
    written: [],
    ahead: [],
    planned: new Set(),
  };
  const leaveOut = ({ line, game, slug }: PlacedRow, reason: string): void =>
    void report.leftOut.push({ line, reason: reason.replace(/\.$/, ''), text: `${game}/${slug}` });

  const rows = chosen(all, options.game, report);
  for (const row of rows) if (!isGameId(row.game)) leaveOut(row, 'Its id must start with the id of a game.');
  const games = [...Map.groupBy(rows, ({ game }) => game)].filter(([game]) => isGameId(game));
  const gameFiles: Change[] = [];
  for (const [game, own] of games) {
    const state = await blaming(content, () => readGameState(content, game));
    const plan = planGame(game, own, state);
    for (const [done, row] of own.entries()) {
      progress(`Comparing ${game}`, done, own.length);
      try {
        planRow(row, state, plan, run);
      } catch (fault) {
        if (!(fault instanceof Refusal)) throw fault;
        leaveOut(row, fault.message);
      }
    }
    gameFiles.push(...plan.changes());
    report.notices.push(...plan.notices);
  }
  report.notices.push(...closingNotices(rows, run, options));
  const pictures = pictureChanges(rows, run.pictures, content);
  const changes = [...siteChanges(all, content), ...gameFiles, ...pictures, ...run.changes];
  if (!dryRun)
    await diskStore(content).apply(
      changes.map(({ file, text, bytes, replaces }) => ({ file, data: bytes ?? text, replaces })),
      progress,
    );
  return {
    games: games.map(([game]) => game),
    content,
    dryRun,
    files: changes.map(({ file }) => file),
    documents: [report],
    skipped: [],
    refused: [],
    notices,
  };
}

/** For an import without --game, which only an export can do without. */
export async function restoreNamed(
  [file = '', ...others]: readonly string[],
  options: RestoreOptions,
): Promise<ImportReport | undefined> {
  const input = await readInput(file).catch(() => undefined);
  return input && blaming(input.name, () => restore(input, options, others.length + 1));
}
