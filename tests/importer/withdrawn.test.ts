import { describe, expect, it } from 'vitest';
import { docx, para, pdf, run } from './documents.ts';
import { imported } from './helpers.ts';

describe('a line in a PDF', () => {
  // The answer's baseline is 638 from the bottom, and "not" runs from 104 to 118.
  const page = [
    ['Q: May I row?', 50, 150],
    ['A: You may not row in a lock.', 50, 162],
  ];

  it.each([
    ['a stroke', '104 641 m 118 641 l S'],
    ['a thin box', '104 640.7 14 0.6 re f'],
    ['a moved and scaled stroke', 'q 2 0 0 2 100 600 cm 2 20.5 m 9 20.5 l S Q'],
    ['one of several strokes in a path', '50 100 m 300 100 l 104 641 m 118 641 l S'],
  ])('strikes out a word as %s', async (_, drawing) => {
    const { rulings } = await imported('faq.pdf', pdf([[...page, drawing]]));
    expect(rulings).toMatchObject([{ verdict: 'You may row in a lock.', frontmatter: { review: [] } }]);
    expect(rulings[0].body).toContain('~~not~~');
  });

  it.each([
    ['an underline', '104 636.5 m 118 636.5 l S'],
    ['a highlight', '104 636 14 10 re f'],
    ['a rule above the words', '50 647 m 300 647 l S'],
  ])('strikes out nothing as %s', async (_, drawing) => {
    const { rulings } = await imported('faq.pdf', pdf([[...page, drawing]]));
    expect(rulings).toMatchObject([{ verdict: 'You may not row in a lock.', frontmatter: { review: [] } }]);
  });
});

it.each([
  ['faq.md', '~~Q: Can I row?~~\n\nA: Yes.\n\nQ: Who pays?\n\nA: The owner.\n'],
  ['faq.md', '**Can I row?** ~~Yes.~~\n\n**Who pays?** The owner.\n'],
  ['faq.txt', 'Q: Can I row?\nA: [Withdrawn in May] Yes.\n\nQ: Who pays?\nA: The owner.\n'],
  ['faq.csv', 'Question,Answer,Status\nCan I row?,Yes.,Overturned\nWho pays?,The owner.,Final.\n'],
])('reports a ruling that %s takes back, and does not publish it: %j', async (name, text) => {
  const { pairs, rulings, report } = await imported(name, text);
  expect(pairs).toEqual([['Who pays?', 'The owner.']]);
  expect(rulings[0].frontmatter.review).toEqual([]);
  expect(report.leftOut).toMatchObject([{ text: expect.stringMatching(/Can I row.*Yes/) }]);
});

it('keeps struck-out words out of a title', async () => {
  const { pairs } = await imported('faq.md', '**Is the toll ~~two coins~~ one coin?** Yes, always.');
  expect(pairs).toEqual([['Is the toll one coin?', 'Yes, always.']]);
});

it.each([
  ['faq.md', '## ~~Oars~~\n\nEach barge has two.\n\n## Tolls\n\nOne coin.', 'struck out'],
  ['faq.csv', 'Question,Answer,Status\nCan I row?,Yes.,Proposed\n', '"Proposed"'],
  ['faq.csv', 'Question,Answer\nCan I row?,Same as above\n', 'another ruling'],
  ['faq.csv', 'Card,Question,Answer\nTug,,No\nRaft,Can it row?,Yes\n', 'no question'],
  ['faq.txt', 'Q: Can I row?\nA: Yes, I think so.\n', 'not sure'],
])('asks for a review of %s: %j', async (name, text, doubt) => {
  expect((await imported(name, text)).report.created[0].review.join()).toContain(doubt);
});

it('writes a strike in Word as Markdown that a keeper can read', async () => {
  const answer = run('A: ') + run('Two coins. ', '<w:strike/>') + run('One coin.');
  const [{ verdict, body }] = (
    await imported('faq.docx', docx(para(run('Q: What is the toll?')) + para(answer)))
  ).rulings;
  expect([verdict, body.trim()]).toEqual(['One coin.', '~~Two coins.~~ One coin.']);
});

it('reads a double strike in Word as a single one', async () => {
  const text = para(run('Q: May I row? A: ') + run('No.', '<w:dstrike/>') + run(' Yes, by day.'));
  expect((await imported('faq.docx', docx(text))).pairs).toEqual([['May I row?', 'Yes, by day.']]);
});
