// What this version offers to other people's scripts and links, a line for each thing.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import manifest from '../../package.json' with { type: 'json' };
import { casebook, ROOT } from '../support/cli.ts';
import { bundledWidgets } from '../widgets/harness.ts';

/** The lines of a file in fixtures/ that `offered` lacks. */
export function lostFrom(name: string, offered: readonly string[]) {
  const released = readFileSync(path.join(import.meta.dirname, 'fixtures', name), 'utf8');
  return released
    .trim()
    .split(/\r?\n/)
    .filter((line) => !offered.includes(line));
}

export async function commandLines() {
  const help = async (...command: string[]) => (await casebook([...command, '--help'])).stdout;
  const options = (text: string, prefix: string) =>
    [...text.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)( <)?/gm)].map(
      ([, flag, value]) => `${prefix} ${flag}${value ? ' VALUE' : ''}`,
    );
  const top = await help();
  const lines = options(top, 'casebook');
  for (const [, name = ''] of top.matchAll(/^ {2}(\w+) \[options]/gm))
    lines.push(...options(await help(name), `casebook ${name}`));
  return lines;
}

/** Types count, so the compiler is asked. */
export function exportLines() {
  const modules = Object.entries(manifest.exports).filter(([, file]) => file.endsWith('.ts'));
  const program = ts.createProgram(
    modules.map(([, file]) => path.join(ROOT, file)),
    { noLib: true, types: [], module: ts.ModuleKind.NodeNext, allowImportingTsExtensions: true },
  );
  const checker = program.getTypeChecker();
  const named = modules.flatMap(([entry, file]) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path.join(ROOT, file))!)!)
      .map(({ name }) => `${path.posix.join(manifest.name, entry)} ${name}`),
  );
  return [...Object.keys(manifest.bin).map((name) => `bin ${name}`), ...named.sort()];
}

/** Entries name a widget by its id, and shared links name its inputs. */
export async function widgetLines() {
  return (await bundledWidgets()).flatMap(({ widget }) =>
    Object.keys(widget.inputs).map((name) => `${widget.id} ${name}`),
  );
}

/** Each path in some JSON, with the type that is found there. */
export function shapeLines(at: string, value: unknown): string[] {
  if (Array.isArray(value))
    return [...new Set([`${at} list`, ...value.flatMap((item) => shapeLines(`${at}[]`, item))])];
  if (typeof value !== 'object' || value === null) return [`${at} ${typeof value}`];
  return Object.entries(value).flatMap(([key, inner]) => shapeLines(`${at}.${key}`, inner));
}
