import { describe, expect, it } from 'vitest';
import { docx, para, read, run } from './documents.ts';
import { imported } from './helpers.ts';

describe('two questions over one answer', () => {
  it.each([
    ['faq.txt', 'Q: Can I row?\n\nQ: Can I sail?\n\nA: No to both.', 0],
    ['faq.md', '## Can I row?\n\n## Can I sail?\n\nNo, neither is allowed.', 0],
    ['faq.txt', 'Q: Can I row?\nQ: Can I sail?\nA: Only by day.', 1],
    ['faq.md', '**Can I row?**\n**Can I sail?**\n\nOnly by day.', 1],
  ])('are one ruling in %s: %j', async (name, text, doubts) => {
    const { rulings } = await imported(name, text);
    expect(rulings).toMatchObject([{ title: 'Can I row? Can I sail?', answer: undefined }]);
    expect(rulings[0].frontmatter.review).toHaveLength(doubts);
  });

  it.each([
    'Q: Can I row?\n\nQ: Can I sail?\n\nA: Only by day.',
    'Q: Can I row?\nQ: When may I sail?\nA: Only by day.',
    'Q: Can I row?\n\nQ: Can I sail?\n\nA: Yes, on both banks.',
  ])('stay apart, with a note, if nothing shows that they share it: %j', async (text) => {
    const { rulings, report } = await imported('faq.txt', text);
    expect(rulings).toMatchObject([{ title: expect.not.stringContaining('row') }]);
    expect(rulings[0].frontmatter.review.join()).toContain('Can I row?');
    expect(report.leftOut).toMatchObject([{ text: 'Can I row?' }]);
  });

  it('do not run into the answer above', async () => {
    const { rulings } = await read(
      'faq.md',
      '**Who pays?** The owner.\n\nCan I row?\n\nCan I sail?\n\nNo, neither.',
    );
    expect(rulings).toEqual(['Who pays? | The owner.', 'Can I row? Can I sail? | No, neither.']);
  });
});

describe('a line with no full stop before a question', () => {
  const faq = (line) => ['Q: Who pays?', 'A: The owner.', line, 'Q: Can I row?', 'A: No.'];

  it.each([
    ['faq.md', 'Moving on the river', (lines) => lines.join('\n\n')],
    ['faq.md', 'When the river floods', (lines) => lines.join('\n\n').replaceAll('Q:', '###')],
    ['faq.txt', 'Scoring at the end of the game:', (lines) => lines.join('\n\n')],
    ['faq.docx', 'Oars and sails', (lines) => docx(lines.map((line) => para(run(line))).join(''))],
  ])('is a heading in %s: "%s"', async (name, line, write) => {
    expect((await read(name, write(faq(line)))).rulings).toEqual([
      'Who pays? | The owner.',
      `${line.replace(':', '')} | Can I row? | No.`,
    ]);
  });

  it.each(['But not in winter', 'See page 4', 'Tugs are exempt', 'Except tugs'])(
    'stays in the answer: "%s"',
    async (line) => {
      expect((await read('faq.md', faq(line).join('\n\n'))).rulings[0]).toContain(`The owner. ${line}`);
    },
  );
});

describe('a forum post', () => {
  it.each([
    'No, never. Hope this helps, Ada',
    'Good question! No, never.\n\nCheers,\nAda',
    'No, never.\nHappy sailing, everyone!\n--\nAda, league judge',
    'Hi Bo,\n\nNo, never.\n\nKind regards,\n\nThe committee',
  ])('loses only its courtesies: %j', async (answer) => {
    for (const name of ['faq.txt', 'faq.md']) {
      const { rulings, leftOut } = await read(
        name,
        `Q: Can I row?\nA: ${answer}\n\nQ: Who pays?\nA: The owner.`,
      );
      expect(rulings).toEqual(['Can I row? | No, never.', 'Who pays? | The owner.']);
      expect(leftOut).not.toEqual([]);
    }
  });

  it.each([
    'Good Luck.',
    'Yes. Thanks to the Heron, it floats.',
    'Yes. Cheers give one coin.',
    'One. Hi-Tide Lock.',
  ])('keeps "%s"', async (answer) => {
    expect((await read('faq.txt', `Q: Which?\nA: ${answer}`)).rulings).toEqual([`Which? | ${answer}`]);
  });

  it('makes no ruling of its header', async () => {
    const text = 'Ada wrote: ↑Tue Mar 04, 2025 7:12 pm\nCan I row?\nNo, never.';
    expect((await read('faq.txt', text)).rulings).toEqual(['Can I row? | No, never.']);
  });
});

describe('a chat log', () => {
  const MESSAGES = [
    ['bo', 'can I row?'],
    ['Ada', '@bo No, never.'],
    ['bo', 'thanks!'],
    ['cy', 'Can I sail?'],
    ['bo', 'Yes'],
    ['Ada', 'No, not in fog.'],
  ];

  it.each([
    (name, text) => `${name} — 03/14/2025 7:12 PM\n${text}\n`,
    (name, text) => `[14-Mar-25 07:12 PM] ${name}\n${text}\n\n`,
    (name, text) => `[2025-03-14 19:12] ${name}: ${text}\n`,
    (name, text) => `14/03/2025, 19:12 - ${name}: ${text}\n`,
  ])('gives a verdict only where one reply follows a question (%#)', async (shape) => {
    const { rulings, pairs, report } = await imported(
      'chat.txt',
      MESSAGES.map((message) => shape(...message)).join(''),
    );
    expect(pairs).toEqual([
      ['Can I row?', 'No, never.'],
      ['Can I sail?', 'See the text of the ruling.'],
    ]);
    expect(rulings[0].frontmatter).toMatchObject({ author: 'Ada', date: '2025-03-14' });
    expect(rulings[1].body).toMatch(/bo: Yes\s+Ada: No, not in fog/);
    expect(report.created.map(({ review }) => review.length)).toEqual([1, 1]);
  });

  it('gives no verdict while two questions are open', async () => {
    const text = '[19:12] bo: Can I row?\n[19:13] cy: Can I sail?\n[19:14] Ada: No.\n[19:15] bo: thanks\n';
    expect((await imported('chat.txt', text)).pairs).toEqual([
      ['Can I sail?', 'See the text of the ruling.'],
    ]);
  });

  it('is not seen in a timetable', async () => {
    const text = 'Doors - 10:00\nLunch - 12:30\n\nCan I row?\nNo, never.\n\nCan I sail?\nYes, by day.\n';
    expect((await imported('day.txt', text)).pairs).toContainEqual(['Can I sail?', 'Yes, by day.']);
  });
});

it('makes a ruling of each numbered erratum, and none of the date or the contact line', async () => {
  const text =
    'Barges FAQ\nLast updated 3 May 2025\n\nErrata\n\n1. The toll is one coin.\n2. A lock holds one barge.\n\nQuestions? Ask at the desk.';
  const { rulings } = await imported('errata.txt', text);
  expect(rulings.map(({ verdict }) => verdict)).toEqual(['The toll is one coin.', 'A lock holds one barge.']);
});
