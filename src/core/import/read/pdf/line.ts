export interface Run {
  text: string;
  bold: boolean;
  italic: boolean;
  family?: string;
  struck?: boolean;
}

/** Text on one baseline, with no wide gap in it. Points are measured from the top left of the page. */
export interface Line {
  page: number;
  left: number;
  right: number;
  y: number;
  size: number;
  /** It lies in the top or bottom margin. */
  marginal: boolean;
  text: string;
  runs: Run[];
  /** The texts that wide gaps part, where the line is a row of them. */
  cells?: string[];
}

export const BULLET = /^(?:[•◦▪■●○‣·\uF0A7\uF0B7]\s*|[-–*]\s+)/;
export const NUMBER = /^(\d{1,3})[.)]\s+/;
export const OUTLINE = /^\d+(?:\.\d+)+(?:\.\s*|\s+)[\p{Lu}\p{Lo}]/u;

export function isBold({ runs }: Line): boolean {
  return runs.every(({ bold, text }) => bold || !/\p{L}/u.test(text)) && runs.some(({ bold }) => bold);
}

export function overlaps(a: Line, b: Line): boolean {
  return a.left < b.right && b.left < a.right;
}

/** The value with the greatest total weight. */
export function commonest(weighted: [value: number, weight: number][]): number | undefined {
  const totals = new Map<number, number>();
  for (const [value, weight] of weighted) totals.set(value, (totals.get(value) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export function bodySize(lines: Line[]): number {
  return commonest(lines.map(({ size, text }) => [size, text.length])) ?? 10;
}
