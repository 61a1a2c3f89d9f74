import { expect, test } from 'vitest';
import { readChat } from '../../src/core/import/read/chat.ts';
import { textOf } from '../../src/core/import/tree.ts';
import { records } from './records-helpers.ts';

const MESSAGES = [
  ['bo', 'Can I row?'],
  ['Ada', 'No, never.'],
  ['bo', 'thanks!'],
  ['cy', 'Can I sail?'],
  ['Ada', 'Only by day.'],
];

function expectRulings({ drafts }) {
  expect(drafts.map(({ question, blocks }) => [textOf(question), textOf(blocks)])).toEqual([
    ['Can I row?', 'No, never.'],
    ['Can I sail?', 'Only by day.'],
  ]);
  expect(drafts[0]).toMatchObject({
    author: 'Ada',
    date: '2025-03-14',
    doubts: [expect.stringContaining('chat')],
  });
}

test.each([
  ['14/03/2025 14:05 - ', '<Media omitted>', 'Dee joined using this group’s invite link'],
  ['14/3/25, 2:05 p. m. - ', '<Multimedia omitido>', 'Ada cambió el asunto a "Reglas: dudas"'],
  ['14.03.25, 14.05 - ', 'This message was deleted', 'Dee left'],
  ['[14/03/2025, 14:05:09] ', '\u200Eimage omitted', 'Barges: \u200EDee joined'],
])('WhatsApp lines that open with "%s" give rulings, and no notices', (stamp, media, notice) => {
  const [question, ...rest] = MESSAGES.map((message) => message.join(': '));
  const reading = readChat(
    [notice, question, `cy: ${media}`, notice, ...rest].map((line) => stamp + line).join('\n'),
  );
  expectRulings(reading);
  expect(reading.leftOut.filter(({ reason }) => reason.includes('notice'))).toHaveLength(3);
});

const TIME = '2025-03-14T14:05:00+00:00';
test.each([
  [
    'Discord',
    'csv',
    [
      'AuthorID,Author,Date,Content,Reactions',
      ...MESSAGES.map(([name, text]) => `7,${name},${TIME},"${text}",`),
    ].join('\n'),
  ],
  [
    'Discord',
    'json',
    {
      channel: { name: 'barges' },
      messages: [...MESSAGES, ['dee', 'Started a thread.', 'ThreadCreated']].map(
        ([name, content, type = 'Default']) => ({
          type,
          timestamp: TIME,
          content,
          author: { id: '7', name, roles: [{ name: 'Crew' }] },
        }),
      ),
    },
  ],
])('a %s export as %s is a chat', async (_, format, data) => {
  expectRulings(await records(format, data));
});

test('rulings with an author and a date are no chat', async () => {
  const { drafts } = await records(
    'csv',
    'Author,Date,Text\nAda,2025-03-14,Tolls come first.\nBo,2025-03-15,Tugs go last.',
  );
  expect(drafts.map(({ doubts }) => doubts)).toEqual([[], []]);
});

test('a phone number is no author', () => {
  const { drafts } = readChat('14/03/2025, 14:05 - bo: Can I row?\n14/03/2025, 14:06 - +44 7700 900123: No.');
  expect(JSON.stringify(drafts)).not.toContain('7700');
});
