import { spawnSync } from 'node:child_process';
import { decodeText } from '../core/decode.ts';
import { MAX_ENTRY_BYTES } from '../core/content/limits.ts';
import { PAGES_FOLDER } from '../core/routes.ts';
import { isSlug } from '../core/slug.ts';
import type { FolderLog } from '../core/content/history/log.ts';

export class GitFault extends Error {}

type Git = (args: string[], input?: string) => Buffer;

// The patterns span the repository, so that moving the content folder is a rename like any other.
const LOG = [
  ...['-c', 'log.showSignature=false', '-c', 'log.follow=false', '-c', 'diff.relative=false', 'log'],
  ...[
    '-z',
    '--raw',
    '--root',
    '--no-abbrev',
    '--no-color',
    '-M',
    '--topo-order',
    '--full-history',
    '--sparse',
  ],
  ...['--diff-merges=first-parent', '--format=@%H %ct %P', '--ignore-missing', 'HEAD'],
  ...['--', ':(top,glob,icase)**/rulings/*.mdx', ':(top,glob,icase)**/pages/*.mdx'],
];

function gitIn(cwd: string): Git {
  const env = { ...process.env, LC_ALL: 'C', GIT_NO_LAZY_FETCH: '1', GIT_TERMINAL_PROMPT: '0' };
  return (args, input = '') => {
    const run = spawnSync('git', args, { cwd, env, input, maxBuffer: Infinity });
    if (run.status === 0) return run.stdout;
    throw new GitFault(run.error?.message ?? run.stderr.toString().split('\n')[0]);
  };
}

/** A blobless clone, such as Netlify's, lacks old versions. Left to itself, git would fetch them one by one. */
function fetchOldVersions(git: Git): void {
  const remote = /^remote\.(.+)\.promisor=true$/m.exec(git(['config', '--list']).toString())?.[1];
  if (!remote) return;
  // Looking for renames is the only part of the log that reads files.
  const log = git(LOG.map((option) => (option === '-M' ? '--no-renames' : option))).toString();
  const wanted = new Set(log.match(/\b[\da-f]{40,}/g));
  const objects = git(['rev-list', '--objects', '--missing=print', 'HEAD']).toString();
  const missing = objects.match(/(?<=^\?)\w+/gm)?.filter((blob) => wanted.has(blob)) ?? [];
  if (missing.length === 0) return;
  const fetch = [
    'fetch',
    '--no-tags',
    '--no-write-fetch-head',
    '--recurse-submodules=no',
    '--filter=blob:none',
  ];
  git(
    ['-c', 'fetch.negotiationAlgorithm=noop', ...fetch, '--stdin', '--', remote],
    `${missing.join('\n')}\n`,
  );
}

/** Whether the repository has a `master` branch, here or on a remote, and no `main`. */
export function usesMaster(directory: string): boolean {
  const patterns = ['main', 'master'].flatMap((name) => [`refs/heads/${name}`, `refs/remotes/*/${name}`]);
  const branches = gitIn(directory)([
    'for-each-ref',
    '--format=%(refname:lstrip=-1)',
    ...patterns,
  ]).toString();
  return /^(master\n)+$/.test(branches);
}

/** Empty where there is no git or no repository. Throws a GitFault if a repository cannot be read. */
export function readLog(directory: string): FolderLog {
  const git = gitIn(directory);
  let where: string;
  try {
    where = git(['rev-parse', '--is-shallow-repository', '--show-prefix']).toString();
  } catch (fault) {
    if (/ENOENT|ENOTDIR|not a git repository/.test((fault as Error).message)) return new Map();
    throw fault;
  }
  const prefix = where.slice(where.indexOf('\n') + 1, -1).normalize('NFC');
  const idOf = (file = ''): string | undefined => {
    const [, game = PAGES_FOLDER, slug = ''] =
      /^(?:([^/]+)\/rulings|pages)\/([^/]+)\.mdx$/i.exec(file.slice(prefix.length)) ?? [];
    return file.startsWith(prefix) && isSlug(game) && isSlug(slug) ? `${game}/${slug}` : undefined;
  };
  fetchOldVersions(git);
  const ours = [...trails(git(LOG).toString(), where.startsWith('true'))].flatMap(([file, trail]) => {
    const id = idOf(file);
    return id && trail.steps.length > 0 ? { id, ...trail } : [];
  });
  if (ours.length === 0) return new Map();
  const blobs = new Set(ours.flatMap(({ steps, merged }) => [...steps.map(({ blob }) => blob), ...merged]));
  const texts = splitBatch(git(['cat-file', '--batch'], `${[...blobs].join('\n')}\n`));
  const text = (blob: string): string => texts.get(blob) ?? '';
  return new Map(
    ours.map(({ id, steps, merged, movedTo }) => {
      const versions = steps.map(({ blob, date }) => ({ source: text(blob), date }));
      return [id, { versions, merged: merged.map(text), movedTo: idOf(movedTo) }];
    }),
  );
}

interface Trail {
  steps: { blob: string; date: string | undefined }[];
  merged: string[];
  movedTo?: string | undefined;
}

/** Replays the log from its start, to give each path its blobs. */
function trails(log: string, shallow: boolean): Map<string, Trail> {
  const edits: { from: string; to: string; blob: string; date: string | undefined; main: boolean }[] = [];
  const fields = log.normalize('NFC').split('\0');
  let next: string | undefined;
  let commit = { date: undefined as string | undefined, main: false };
  for (let at = 0; at < fields.length; at++) {
    const field = fields[at]?.trim() ?? '';
    if (field.startsWith('@')) {
      const [hash, seconds, parent] = field.slice(1).split(' ');
      const date = shallow && !parent ? undefined : new Date(Number(seconds) * 1000).toISOString();
      commit = { date, main: at === 0 || hash === next };
      if (commit.main) next = parent;
    } else if (field.startsWith(':')) {
      const [, , , blob = '', status = ''] = field.split(' ');
      const from = fields[++at] ?? '';
      const to = status.startsWith('R') ? (fields[++at] ?? '') : from;
      if (status !== 'D') edits.push({ from, to, blob, ...commit });
    }
  }
  const found = new Map<string, Trail>();
  const trailOf = (file: string): Trail => {
    const trail = found.get(file) ?? { steps: [], merged: [] };
    found.set(file, trail);
    return trail;
  };
  for (const { from, to, blob, date, main } of edits.reverse()) {
    const [before, after] = [trailOf(from), trailOf(to)];
    if (from !== to) after.merged = [...new Set([...after.merged, ...before.merged])];
    if (!main) {
      after.merged.push(blob);
      continue;
    }
    if (from !== to) [after.steps, before.movedTo] = [[...before.steps], to];
    after.steps.push({ blob, date });
    after.movedTo = undefined;
  }
  return found;
}

function splitBatch(batch: Buffer): Map<string, string | undefined> {
  const texts = new Map<string, string | undefined>();
  for (let at = 0; at < batch.length;) {
    const start = batch.indexOf('\n', at) + 1;
    const [blob = '', type, size] = batch.toString('latin1', at, start - 1).split(' ');
    at = type === 'missing' ? start : start + Number(size) + 1;
    if (Number(size) <= MAX_ENTRY_BYTES) texts.set(blob, decodeText(batch.subarray(start, at - 1)));
  }
  return texts;
}
