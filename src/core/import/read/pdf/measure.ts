import { groups } from '../lines.ts';
import type { Span } from './types.ts';

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;
}

/** The value with the greatest total weight. */
export function commonest<T>(weighted: [value: T, weight: number][]): T | undefined {
  const totals = new Map<T, number>();
  for (const [value, weight] of weighted) totals.set(value, (totals.get(value) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export const least = (spans: Span[], key: 'left' | 'y'): number =>
  spans.reduce((low, span) => Math.min(low, span[key]), Infinity);
export const most = (spans: Span[], key: 'right' | 'y'): number =>
  spans.reduce((high, span) => Math.max(high, span[key]), -Infinity);

/** Spans by baseline from the top, each from the left. */
export function byBaseline(spans: Span[]): [Span, ...Span[]][] {
  const lines = groups(
    spans.toSorted((a, b) => a.y - b.y),
    (span, [first]) => span.y - first.y > Math.min(span.size, first.size) * 0.5,
  );
  return lines.map((line) => line.sort((a, b) => a.left - b.left));
}
