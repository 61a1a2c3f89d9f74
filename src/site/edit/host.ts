// Addresses on the git host. Each opens a page of the host's own, so the site needs no token.
import type { Site } from '../../core/content/schema/site.ts';

export type Repository = NonNullable<Site['repository']>;

export interface Message {
  title: string;
  body: string;
}

export interface Proposal {
  url: string;
  /** The address carries the file. If not, it must be pasted. */
  filled: boolean;
}

/** GitHub refuses an address of about 8 kB, and its sign-in page encodes one a second time. */
const LONGEST_ADDRESS = 4000;

export function hostOf(url: string | undefined): 'GitHub' | 'GitLab' | undefined {
  const labels = url ? new URL(url).hostname.split('.') : [];
  return labels.includes('github') ? 'GitHub' : labels.includes('gitlab') ? 'GitLab' : undefined;
}

export function issueAddress(url: string | undefined, { title, body }: Message): string | undefined {
  const host = hostOf(url);
  if (host === 'GitHub') return `${url}/issues/new?${query({ title, body })}`;
  return host && `${url}/-/issues/new?${query({ 'issue[title]': title, 'issue[description]': body })}`;
}

/** Where to propose `text` for the file at `path` in the content folder. */
export function proposal(
  repository: Repository | undefined,
  { path, text, isNew }: { path: string; text: string; isNew: boolean },
): Proposal | undefined {
  const host = hostOf(repository?.url);
  if (!repository || !host) return undefined;
  const parts = [...repository.folder.split('/'), ...path.split('/')].filter(Boolean);
  const page = (action: string, under: readonly string[]): string =>
    [repository.url, action, ...[...repository.branch.split('/'), ...under].map(encodeURIComponent)].join(
      '/',
    );
  if (!isNew) return { url: page(host === 'GitHub' ? 'edit' : '-/edit', parts), filled: false };
  if (host === 'GitLab') {
    const named = query({ file_name: parts.at(-1) ?? '' });
    return { url: `${page('-/new', parts.slice(0, -1))}?${named}`, filled: false };
  }
  // With a folder in the address as well as a file name, GitHub has been known to drop the folder's last part.
  const empty = `${page('new', [])}?${query({ filename: parts.join('/') })}`;
  const whole = `${empty}&${query({ value: text })}`;
  return whole.length <= LONGEST_ADDRESS ? { url: whole, filled: true } : { url: empty, filled: false };
}

export function query(values: Record<string, string>): string {
  return new URLSearchParams(Object.entries(values).filter(([, value]) => value !== '')).toString();
}
