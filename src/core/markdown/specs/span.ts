import { LARGEST_KEY, type Span } from '../../widgets/no-code/spec.ts';

const NUMBER = String.raw`([-+]?\d{1,4})`;
const FORMS: readonly [form: string, span: (first: number, second: number) => Span][] = [
  ['#', (only) => [only, only]],
  ['#(?:-|to)#', (from, to) => [from, to]],
  [String.raw`#(?:\+|ormore|orhigher)`, (from) => [from, LARGEST_KEY]],
  ['(?:≥|>=)#', (from) => [from, LARGEST_KEY]],
  ['>#', (below) => [below + 1, LARGEST_KEY]],
  ['#(?:-|orless|orlower|orfewer)', (to) => [-LARGEST_KEY, to]],
  ['(?:≤|<=|upto)#', (to) => [-LARGEST_KEY, to]],
  ['<#', (above) => [-LARGEST_KEY, above - 1]],
];

/** The numbers that "3", "2–4", "6+" or "2 or less" stands for. */
export function spanOf(text: string): Span | undefined {
  if (/\d\s+\d/.test(text)) return undefined;
  const bare = text
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[–—−]/g, '-')
    // Percentile tables write 100 as 00.
    .replace(/(^|\d-)00$/, '$1100');
  for (const [form, toSpan] of FORMS) {
    const match = new RegExp(`^${form.replaceAll('#', NUMBER)}$`).exec(bare);
    const span = match && toSpan(Number(match[1]), Number(match[2]));
    if (span) return span[0] <= span[1] ? span : undefined;
  }
  return undefined;
}
