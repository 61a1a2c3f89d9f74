import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { imported } from './helpers.ts';

const [Q1, A1] = ['Can a barge reverse?', 'No. A barge only drifts downstream.'];
const [Q2, A2] = ['Who pays the lock fee?', 'The player who arrives last.'];
const EXPECTED = [
  [Q1, A1],
  [Q2, A2],
];

describe('a FAQ gives one ruling for each question', () => {
  it.each([
    ['Q: and A: lines', 'faq.txt', (q, a) => `Q: ${q}\nA: ${a}\n`],
    ['numbered markers', 'faq.txt', (q, a, n) => `Q${n}. ${q}\n\nA${n}. ${a}\n\n`],
    ['everything on one line', 'faq.txt', (q, a) => `Q: ${q} A: ${a} `],
    ['no answer marker', 'faq.txt', (q, a) => `Question: ${q} ${a}\n`],
    ['German markers', 'faq.txt', (q, a) => `Frage: ${q}\nAntwort: ${a}\n`],
    ['bare questions', 'faq.txt', (q, a) => `${q}\n${a}\n\n`],
    ['numbered questions', 'faq.txt', (q, a, n) => `${n}. ${q}\n${a}\n`],
    ['nested bullets', 'faq.txt', (q, a) => `- ${q}\n    - ${a}\n`],
    ['bold questions', 'faq.md', (q, a) => `**${q}** ${a}\n\n`],
    ['bold markers', 'faq.md', (q, a) => `**Q:** ${q}\n**A:** ${a}\n\n`],
    ['dividers right under the answers', 'faq.md', (q, a) => `Q: ${q}\nA: ${a}\n---\n`],
    ['headings', 'faq.md', (q, a) => `## ${q}\n\n${a}\n\n`],
    [
      'marked headings and anchors',
      'faq.md',
      (q, a) => `### _Question:_ ${q}\n<a name="x"></a>\n\n_Answer:_ ${a}\n\n`,
    ],
    ['list items', 'faq.md', (q, a) => `* Q: ${q}  \n  A: ${a}\n`],
    ['block quotes', 'faq.md', (q, a) => `> **Q:** ${q}\n> **A:** ${a}\n\n`],
    ['an accordion', 'faq.md', (q, a) => `<details><summary>${q}</summary>\n\n${a}\n\n</details>\n\n`],
    [
      'a table',
      'faq.md',
      (q, a, n) => `${n === 1 ? '| Question | Answer |\n|---|---|\n' : ''}| ${q} | ${a} |\n`,
    ],
  ])('with %s', async (_, name, shape) => {
    const { pairs, rulings } = await imported(name, shape(Q1, A1, 1) + shape(Q2, A2, 2));
    expect(pairs).toEqual(EXPECTED);
    expect(rulings.map(({ answer, frontmatter }) => [answer, frontmatter.review])).toEqual([
      ['no', []],
      [undefined, []],
    ]);
  });

  const clean = 'Q: Is the café a “port”?\nA: Yes, it’s a port.\n\nQ: Who starts?\nA: The oldest.\n';
  it.each([
    ['a BOM and CRLF', Buffer.from(`\uFEFF${clean.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', iconv.encode(clean, 'utf16')],
    ['Windows-1252', iconv.encode(clean, 'windows-1252')],
    ['non-breaking spaces', clean.replaceAll(' ', '\u00A0')],
  ])('when saved with %s', async (_, data) => {
    expect((await imported('FAQ.TXT', data)).pairs).toEqual((await imported('faq.txt', clean)).pairs);
  });
});

it('joins hard-wrapped lines', async () => {
  const text =
    'Q: If my barge is moored beside a mill that has\nalready been flooded, can I still unload?\nA: No, a flooded mill takes no cargo until the\nRiver Warden has drained it.\n';
  expect((await imported('faq.txt', text)).pairs).toEqual([
    [
      'If my barge is moored beside a mill that has already been flooded, can I still unload?',
      'No, a flooded mill takes no cargo until the River Warden has drained it.',
    ],
  ]);
});

it('keeps lists, examples and notes with their answer', async () => {
  const text =
    '## Which goods are wild?\n\nThese:\n\n- Salt\n- Amber\n\n**Winter:** ice too.\n\n### Example\n\nSalt pays for grain.\n';
  const { rulings, pairs } = await imported('faq.md', text);
  expect(pairs).toEqual([['Which goods are wild?', 'These: Salt; Amber. Winter: ice too.']]);
  expect(rulings[0].body).toMatch(/ice too[^]*<Example title="Example">\s+Salt pays for grain\./);
});

it.each([
  ['Can I sell my last barge?', 'No.', 'No, you cannot sell your last barge.'],
  ['Can a sunken barge be towed?', 'Yes', 'Yes, a sunken barge can be towed.'],
  ['Can I buy or sell?', 'Yes.', 'Yes.'],
  ['If my hold is full, do I pay?', 'N', 'No, if your hold is full, you do not pay.'],
  ['Can I enter a Class I lock?', 'No.', 'No.'],
  ['Do I pay all tolls?', 'No.', 'No.'],
  ['Must I pay?', 'No.', 'No.'],
  ['Do tolls stack?', 'No. See page 4.', 'No. See page 4.'],
])('restates "%s" after a bare answer only if that is safe', async (question, answer, verdict) => {
  expect((await imported('faq.txt', `Q: ${question}\nA: ${answer}`)).rulings[0].verdict).toBe(verdict);
});

it('does not take "No barge…" for a no', async () => {
  expect(
    (await imported('faq.txt', 'Q: Is there a limit?\nA: No barge holds more than six.')).rulings[0].answer,
  ).toBeUndefined();
});

it('keeps an exception in the verdict', async () => {
  const answer =
    'Every barge that passes a lock pays one coin to the owner of that lock. However, empty barges pass free.';
  const text = `Q: Who pays?\nA: ${answer} This was the subject of a long thread last spring, and it took most of an evening at the club to settle.`;
  expect((await imported('faq.txt', text)).rulings[0].verdict).toBe(answer);
});

it('keeps in the verdict an exception that has a paragraph of its own', async () => {
  const { pairs } = await imported('faq.md', '## Who pays?\n\nEvery barge pays.\n\nHowever, tugs pass free.');
  expect(pairs).toEqual([['Who pays?', 'Every barge pays. However, tugs pass free.']]);
});

it('keeps struck-out words out of the verdict, and marks what is doubtful', async () => {
  const text =
    '**What is the toll?** ~~Two coins.~~ One coin.\n\n**Who wins?** <span class="spoiler">The heron.</span>\n\n**Is ice a good?** TBD at the next meeting.';
  const { rulings } = await imported('faq.md', text);
  expect(rulings[0].verdict).toBe('One coin.');
  expect(rulings.map(({ frontmatter }) => frontmatter.review.join())).toEqual([
    '',
    '',
    expect.stringContaining('unsettled'),
  ]);
});

it('reports a contents list and an unanswered question, with their lines', async () => {
  const text = `# Barges FAQ\n\n- [${Q1}](#one)\n- [${Q2}](#two)\n\n## ${Q1}\n\n${A1}\n\n## ${Q2}\n`;
  const { report, pairs } = await imported('faq.md', text);
  expect(pairs).toEqual([[Q1, A1]]);
  expect(report.leftOut).toEqual([
    { line: 3, reason: 'a contents list or navigation', text: `${Q1} ${Q2}` },
    { line: 10, reason: 'a question with no answer', text: Q2 },
  ]);
});
