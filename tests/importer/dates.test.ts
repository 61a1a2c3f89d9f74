import { expect, test } from 'vitest';
import { dateOrder, readDate } from '../../src/core/import/dates.ts';

test.each([
  '2024-08-31',
  '2024/8/31',
  '20240831',
  '2024-08-31T23:30:00.000-07:00',
  '2024-08-31 09:00:00.000000',
  '31.08.2024',
  '31/08/24',
  '8/31/2024 4:05 PM',
  'August 31st, 2024',
  'Sat, 31 Aug 2024',
  '31-Aug-24',
  '31 août 2024',
  '31 de agosto de 2024',
  '2024年8月31日',
])('%s is the last day of August', (text) => expect(readDate(text)).toBe('2024-08-31'));

test.each(['03/04/2024', '2024-02-30', 'August 2024', '6.2.2', 'You may 2 or 3', ''])(
  '"%s" is not taken for a date',
  (text) => expect(readDate(text)).toBeUndefined(),
);

test('dates settle an order only when they agree', () => {
  expect(dateOrder(['03/04/2024', '13/04/2024'])).toBe('day-first');
  expect(dateOrder(['03/04/2024', '04/13/2024'])).toBe('month-first');
  expect(dateOrder(['13/04/2024', '04/13/2024'])).toBeUndefined();
});
