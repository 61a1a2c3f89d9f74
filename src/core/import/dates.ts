/** Dates as people and spreadsheets write them → 2024-08-31. Nothing is guessed. */

export type DateOrder = 'day-first' | 'month-first';

const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'sv', 'da', 'pl', 'ru'];
const TIME =
  /(?:T|,? +(?:at )?)\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]\.?m\.?)? ?(?:Z|UTC|GMT)? ?(?:[+-]\d\d(?::?\d\d)?)?$/i;
const NUMERIC = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;

let months: [name: string, month: number][] | undefined;

const plain = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const withoutTime = (text: string): string => text.replace(/\s+/g, ' ').trim().replace(TIME, '');

function monthOf(word: string): number | undefined {
  months ??= LANGUAGES.flatMap((language) => {
    const format = new Intl.DateTimeFormat(language, { day: 'numeric', month: 'long', timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, index): [string, number] => {
      const parts = format.formatToParts(Date.UTC(2000, index, 1));
      return [plain(parts.find(({ type }) => type === 'month')?.value ?? ''), index + 1];
    });
  });
  const start = plain(word).replace(/^mrz$/, 'marz');
  const found = new Set(months.filter(([name]) => name.startsWith(start)).map(([, month]) => month));
  return start.length >= 3 && found.size === 1 ? [...found][0] : undefined;
}

function iso(year = '', month: string | number = '', day = ''): string | undefined {
  // Two-digit years turn at 1970: rulings are neither older than that nor in the future.
  const full = year.length === 2 ? (Number(year) < 70 ? '20' : '19') + year : year;
  const date = new Date(Date.UTC(Number(full), Number(month) - 1, Number(day)));
  const exists = date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
  return exists && /^(?:19|20)\d\d$/.test(full) ? date.toISOString().slice(0, 10) : undefined;
}

function readWorded(text: string): string | undefined {
  const bare = text
    .replace(/^(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b|^\p{L}+\.?,/iu, '')
    .replace(/(?<=\d)(?:st|nd|rd|th|er|º)(?!\p{L})|\b(?:of|the|del?)(?= )/giu, '');
  if (/[^\p{L}\d ,./'-]/u.test(bare)) return undefined;
  const parts = bare.match(/\p{L}+|\d+/gu) ?? [];
  const [word, ...others] = parts.filter((part) => /\D/.test(part));
  const [first = '', second = ''] = parts.filter((part) => part !== word);
  const month = word && parts.length === 3 && others.length === 0 ? monthOf(word) : undefined;
  if (!month) return undefined;
  return first.length === 4 ? iso(first, month, second) : iso(second, month, first);
}

/** The date that the whole text spells. 03/04/2024 needs an `order`; with dots, the day comes first. */
export function readDate(text: string, order?: DateOrder): string | undefined {
  if (text.length > 60) return undefined;
  const bare = withoutTime(text);
  const yearFirst =
    /^(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)[.日]?$/.exec(bare) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(bare);
  if (yearFirst) return iso(yearFirst[1], yearFirst[2], yearFirst[3]);
  const [, first, mark, second, year] = NUMERIC.exec(bare) ?? [];
  if (!year) return readWorded(bare);
  const [dayFirst, monthFirst] = [iso(year, second, first), iso(year, first, second)];
  if (!dayFirst || !monthFirst || dayFirst === monthFirst) return dayFirst ?? monthFirst;
  if (order) return order === 'day-first' ? dayFirst : monthFirst;
  return mark === '.' ? dayFirst : undefined;
}

/** In a field of dates, a number may also be a spreadsheet's count of days, or Unix time. */
export function readStoredDate(text: string, order?: DateOrder): string | undefined {
  let time: number | undefined;
  if (/^[3-6]\d{4}(?:[.,]\d+)?$/.test(text)) time = Date.UTC(1899, 11, 30 + parseInt(text));
  if (/^[12]\d{9}(?:\d{3}|\.\d+)?$/.test(text)) time = Number(text.slice(0, 10)) * 1000;
  return time === undefined ? readDate(text, order) : new Date(time).toISOString().slice(0, 10);
}

/** Whether the text is a date that could be read with either the day or the month first. */
export function isAmbiguousDate(text: string): boolean {
  return !readDate(text) && readDate(text, 'day-first') !== undefined;
}

/** The order that a set of dates proves, if they agree: 31/08/2024 can only have the day first. */
export function dateOrder(texts: Iterable<string>): DateOrder | undefined {
  const orders = new Set<DateOrder>();
  for (const text of texts) {
    const [, first, , second] = (readDate(text) && NUMERIC.exec(withoutTime(text))) || [];
    if (Number(first) > 12) orders.add('day-first');
    if (Number(second) > 12) orders.add('month-first');
  }
  return orders.size === 1 ? [...orders][0] : undefined;
}
