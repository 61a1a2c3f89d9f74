import { isAmbiguousDate, readDate, type DateOrder } from '../../dates.ts';

const DAY = 86_400_000;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

/** In a field of dates, a number is a spreadsheet's count of days, or Unix time. */
function fromNumber(text: string): string | undefined {
  let time: number | undefined;
  if (/^[3-6]\d{4}(?:[.,]\d+)?$/.test(text)) time = SPREADSHEET_EPOCH + parseInt(text) * DAY;
  if (/^[12]\d{9}(?:\d{3})?$/.test(text)) time = Number(text.slice(0, 10)) * 1000;
  return time === undefined ? undefined : new Date(time).toISOString().slice(0, 10);
}

export function dateOfRow(text: string, order: DateOrder | undefined): { date: string } | { doubt: string } {
  const date = readDate(text, order) ?? fromNumber(text);
  if (date) return { date };
  const cause = isAmbiguousDate(text)
    ? 'could have the day or the month first, and the file’s other dates do not settle it'
    : 'is not a whole date that Casebook can read';
  return { doubt: `"${text.slice(0, 60)}" ${cause}, so it is kept as text. Write it as 2024-08-31.` };
}
