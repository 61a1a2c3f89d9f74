import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/core/decode.ts';

test.each([
  ['utf8', 'Café'],
  ['utf8', 'It’s one'],
  ['utf16', 'Można? はい'],
  ['utf16-be', '\uFEFFCafé'],
  ['windows-1252', 'Café'],
  ['windows-1251', 'Можно ли буксировать две баржи? Нет, только одну.'],
  ['windows-1252', 'A naïve crew pays €2 for Élan’s card.'],
  ['koi8-r', 'Можно ли буксировать две баржи? Нет, только одну, и только по течению реки.'],
])('text saved as %s reads the same: %s', (encoding, text) => {
  expect(decodeText(new Uint8Array(iconv.encode(text, encoding)))).toBe(text.replace('\uFEFF', ''));
});

test('UTF-8 is known by all of it, not by its start', () => {
  const text = `${'row '.repeat(60_000)}é`;
  expect(decodeText(new TextEncoder().encode(text))).toBe(text);
});
