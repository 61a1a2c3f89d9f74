import { z } from 'zod';
import { splitFrontmatter } from '../frontmatter.ts';
import { parseMdx } from '../../markdown/parse.ts';
import type { RulingDraft } from '../read-game.ts';
import { rulingSchema, type Status } from '../schema/ruling.ts';
import { readYaml } from '../yaml/read.ts';
import { bodyWording } from '../../markdown/wording.ts';
import { revisionOf, wordingOf, type Wording } from './revision.ts';

/** A version's wording, with what is needed to show it to a reader. */
export interface VersionText extends Wording {
  mdx: string;
  /** Its spoiler label. */
  label: string | undefined;
}

export interface ParsedVersion {
  revision: string;
  wording: VersionText;
  status: Status;
  /** References, as written. */
  supersedes: string[];
  overrides: string[];
}

/** Undefined for a text too broken to have been published. */
export type VersionReader = (source: string) => ParsedVersion | undefined;

// Other keys are ignored: an old version need not pass today's checks.
const { title, verdict, answer, status, supersedes, overrides, spoiler } = rulingSchema.shape;
const oldHead = z.object({
  title,
  verdict,
  answer,
  status,
  supersedes: supersedes.catch([]),
  overrides: overrides.catch([]),
  spoiler: spoiler.catch(undefined),
});

/** Parses each old version at most once. Current versions are already parsed, and are reused. */
export function versionReader(today: readonly RulingDraft[]): VersionReader {
  const known = new Map(
    today.map(({ source, head, body, facts }) => [source, parsedVersion(head.data, facts.wording, body)]),
  );
  const bodies = new Map(today.map(({ body, facts }) => [body, facts.wording]));
  const parse: VersionReader = (source) => {
    const parts = splitFrontmatter(source);
    if (!parts) return undefined;
    if (!bodies.has(parts.body)) {
      const { tree } = parseMdx(parts.body);
      if (!tree) return undefined;
      bodies.set(parts.body, bodyWording(tree));
    }
    return parsedVersion(
      readYaml(parts.yaml, { file: '', line: 1 }, oldHead).data,
      bodies.get(parts.body) ?? '',
      parts.body,
    );
  };
  return (source) => {
    if (!known.has(source)) known.set(source, parse(source));
    return known.get(source);
  };
}

function parsedVersion(
  head: z.output<typeof oldHead> | undefined,
  body: string,
  mdx: string,
): ParsedVersion | undefined {
  if (!head) return undefined;
  const wording = { ...wordingOf(head, body), mdx, label: head.spoiler };
  const { status, supersedes, overrides } = head;
  return { wording, revision: revisionOf(wording), status, supersedes, overrides };
}
