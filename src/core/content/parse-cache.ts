let cache: Map<string, { source: string; parsed: unknown }> | undefined;

/** Turns on the cache of parsed files. It is for `dev`: in a single build it would only cost memory. */
export function keepParsedFiles(): void {
  cache ??= new Map();
}

/** Later steps alter what was parsed, so a kept result is handed out as a copy. */
export function parsedOnce<Parsed>(
  file: string,
  source: string,
  parse: () => Parsed,
  copy: (kept: Parsed) => Parsed,
): Parsed {
  if (!cache) return parse();
  if (cache.get(file)?.source !== source) cache.set(file, { source, parsed: parse() });
  return copy(cache.get(file)?.parsed as Parsed);
}
