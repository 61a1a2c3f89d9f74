export interface EntryParts {
  yaml: string;
  body: string;
  /** The line of the file on which each part starts. */
  yamlLine: number;
  bodyLine: number;
}

const FENCED = /^(\s*---[ \t]*\n)((?:[^\n]*\n)*?)---[ \t]*(?:\n|$)/;

/** Splits an entry at its two `---` lines. Undefined if they are not there. */
export function splitFrontmatter(source: string): EntryParts | undefined {
  const match = FENCED.exec(source);
  if (!match) return undefined;
  const [whole, opening = '', yaml = ''] = match;
  return {
    yaml,
    body: source.slice(whole.length),
    yamlLine: opening.split('\n').length,
    bodyLine: whole.split('\n').length,
  };
}
