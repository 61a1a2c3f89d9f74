import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/core/decode.ts';

test.each([
  ['utf8', 'Café'],
  ['utf8', 'It’s one'],
  ['utf8', '\uFEFFplain'],
  ['utf8', ''],
  ['utf8', 'BM1,Does it start like a bitmap?,Café'],
  ['utf8', '\x1b[1mQ: Why?\x1b[0m'],
  ['utf8', '<meta charset="koi8-r"> Café'],
  ['cp932', '①このカードは手札から使えますか？はい、使えます。'],
  ['cp949', '이 카드를 손에서 사용할 수 있습니까? 예, 사용할 수 있습니다.'],
  ['gb18030', '这张牌可以从手牌中使用吗？是的，可以使用。'],
  ['utf16', 'Można? はい'],
  ['utf16-be', '\uFEFFCafé'],
  ['utf16-le', 'title: Café, with no byte order mark'],
  ['utf16-be', 'title: Café, with no byte order mark'],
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
