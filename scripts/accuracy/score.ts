/** Compares a document's entries with its labels. */
import type { Label } from './corpus.ts';

export interface Entry {
  title: string;
  verdict: string;
  keyword: string[];
  review: string[];
  body: string;
}

export interface Outcome {
  label: Label;
  /** What is wrong, if anything. */
  fault?: string;
  /** The entry is wrong, and is not marked for review. */
  unflagged?: boolean;
}

const MAX_VERDICT_LENGTH = 450;
const MARKUP = [
  /\{[{%]|:::/, // templates and containers
  /\[#|\]\(|\*\*/, // Markdown
  /<\/?[A-Za-z][^>]*["/]\s*>/, // HTML
  /\[\/[a-z]+\]/, // BBCode
  /https?:\/\//,
  /^(?:[QAR]|Json)\s?:/, // a marker or wrapper key
];

/** Only letters and digits are compared, and not those of a link's address. */
function comparable(text: string): string {
  return text
    .replace(/\]\([^)]*\)/g, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function has(text: string, words: string): boolean {
  return comparable(text).includes(comparable(words));
}

const wholeText = ({ title, verdict, body }: Entry): string => title + verdict + body;

/** The first that applies is the entry's fault. */
const FAULTS: Record<string, (entry: Entry, label: Label) => boolean> = {
  'merged with its neighbour': (entry, { next }) => comparable(next) !== '' && has(wholeText(entry), next),
  'subject not in title or keywords': ({ title, keyword }, { subject }) =>
    !has(title + keyword.join(' '), subject),
  'decision not in verdict': (entry, { verdict }) =>
    !verdict.split(' | ').some((choice) => has(entry.verdict, choice)),
  'verdict too long': ({ verdict }) => [...verdict].length > MAX_VERDICT_LENGTH,
  'markup in title or verdict': ({ title, verdict }) =>
    MARKUP.some((sign) => sign.test(title) || sign.test(verdict)),
};

/** Of several entries that hold the ruling, a clean one counts; failing that, the first by its fault's name. */
function judgeRuling(label: Label, holders: Entry[]): Outcome {
  const outcomes = holders.map((entry) => ({
    label,
    fault: Object.entries(FAULTS).find(([, applies]) => applies(entry, label))?.[0] ?? '',
    unflagged: entry.review.length === 0,
  }));
  const [best = { label, fault: 'in no entry' }] = outcomes.sort((a, b) =>
    a.fault.localeCompare(b.fault, 'en'),
  );
  return best.fault ? best : { label };
}

export function judge(entries: Entry[], labels: Label[]): Outcome[] {
  const texts = entries.map((entry) => comparable(wholeText(entry)));
  return labels.map((label) => {
    if (label.kind === 'never') {
      const leaks = entries.some(({ title, verdict }) => has(title + verdict, label.verdict));
      return leaks ? { label, fault: 'shows as a ruling' } : { label };
    }
    const end = comparable(label.end);
    return judgeRuling(
      label,
      entries.filter((_, index) => texts[index]?.includes(end)),
    );
  });
}
