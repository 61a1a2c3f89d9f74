import { describe, expect, it } from 'vitest';
import { sentences } from '../../src/core/import/prose.ts';
import { namesInHeading } from '../../src/core/import/entries/names.ts';
import { imported } from './helpers.ts';

async function expectOnlyNewWording(name, text) {
  const { rulings } = await imported(name, text);
  expect(rulings).toHaveLength(1);
  const [{ title, verdict, body }] = rulings;
  expect(verdict).toContain('two');
  expect(title + verdict).not.toContain('four');
  expect(body).toMatch(/<Old>[^]*four[^]*<\/Old>/);
}

describe('errata', () => {
  it.each([
    ['Incorrect', 'Correct'],
    ['Before errata', 'After errata'],
    ['Change from', 'To'],
    ['Previous effect', 'Updated effect'],
    ['Old rules text', 'New rules text'],
    ['Current text', 'Proposed text'],
    ['Card text (original)', 'Card text (errata)'],
    ['Regla original', 'Ahora'],
    ['Falsch', 'Richtig'],
    ['Donde dice', 'Debe decir'],
    ['Au lieu de', 'Lire'],
  ])('takes the verdict from the new wording in "%s" and "%s"', (old, current) =>
    expectOnlyNewWording('faq.md', `## Tug\n\n${old}: Move four spaces.\n\n${current}: Move two spaces.\n`),
  );

  it.each([
    'Page 4: "Move four spaces." should read "Move two spaces."',
    'The card says “Move four spaces.” It should say “Move two spaces.”',
    '"Move four spaces." → "Move two spaces."',
    'Statt „Move four spaces.“ muss es heißen „Move two spaces.“',
    '"Move four spaces." is wrong. It should be "Move two spaces."',
    'The line "Move four spaces." has been changed to "Move two spaces."',
    'Instead of "Move four spaces.", read "Move two spaces."',
    'It now reads "Move two spaces." (was "Move four spaces.")',
    'Replace "Move four spaces." with "Move two spaces."',
  ])('marks the first quotation as old in: %s', (text) =>
    expectOnlyNewWording('faq.md', `## Errata\n\n- ${text}\n`),
  );

  it.each(['Original Text,Errata Text', 'Alter Text,Neuer Text', 'before,after', 'Current text,New text'])(
    'keeps both of the columns %s',
    (names) => expectOnlyNewWording('faq.csv', `Card,${names}\nTug,Move four spaces.,Move two spaces.\n`),
  );

  it.each([
    ['## Errata\n\n- The lock pays. This should be: The barge pays.\n', 'The barge pays.'],
    [
      'Q: Can I turn twice?\n\nA: No, only once.\n\nIncorrect: Turn, turn.\n\nCorrect: Turn, move.\n',
      'No, only once. Correct: Turn, move.',
    ],
  ])('takes the verdict from what holds in %j', async (text, verdict) => {
    expect((await imported('faq.md', text)).rulings).toMatchObject([{ verdict }]);
  });

  it('does not add a bold "Errata" section to the answer above it', async () => {
    const { rulings } = await imported(
      'faq.md',
      '**Can I turn?**\n\nYes, once.\n\n**Errata**\n\nThe toll is two coins.\n',
    );
    expect(rulings.map(({ verdict }) => verdict).sort()).toEqual(['The toll is two coins.', 'Yes, once.']);
  });
});

describe('pasted text', () => {
  it.each([
    ['quoted replies', '> Can I sell?\nNo, never.\n\n> Can I\n> turn?\n\nYes, once.\n'],
    ['lost line breaks', 'Can I sell? No, never. Can I turn? Yes, once.\n'],
    ['buttons', '1. Can I sell? Read more »\nNo, never.\n2. Can I turn?\nRead more »\nYes, once.\n'],
    ['initials with a stop', 'D. Can I sell?\nR. No, never.\n\nD. Can I turn?\nR. Yes, once.\n'],
    ['lettered questions', 'A°) Can I sell?\nNo, never.\nB°) Can I turn?\nYes, once.\n'],
    ['a follow-up with no marker', 'Q: Can I sell?\nA: No, never.\n\nCan I turn?\nYes, once.\n'],
  ])('keeps each answer with its question despite %s', async (kind, text) => {
    const { pairs } = await imported(kind.includes('follow-up') ? 'faq.md' : 'faq.txt', text);
    expect(pairs.sort()).toEqual([
      ['Can I sell?', 'No, never.'],
      ['Can I turn?', 'Yes, once.'],
    ]);
  });

  it.each([
    ['Q: Is a tug a barge?\nA: Yes.\nEDIT: It is not.\n', 'edited afterwards'],
    [
      '1) Can I sell?\n2) Can I turn?\n\nHere you are.\n\n1) No, never.\n2) Yes, once.\n',
      'several questions',
    ],
  ])('asks for a review of %j', async (text, doubt) => {
    const { report, rulings } = await imported('faq.txt', text);
    expect(JSON.stringify(report)).toContain(doubt);
    expect(rulings[0].answer).toBeUndefined();
  });
});

describe('sentences and names', () => {
  it('does not end a sentence at a German abbreviation', () => {
    expect(sentences('Das gilt z. B. Kähnen, vgl. Regel Nr. 4 auf S. 12. Sonst nicht.')).toHaveLength(2);
  });

  it('keeps a qualification in another language in the verdict', async () => {
    const text = 'Ein Kahn (auch ein leerer) darf in jedem Hafen des Flusses wenden. Allerdings nur bei Tag.';
    expect((await imported('faq.txt', `F: Wo wendet ein Kahn?\nA: ${text}`)).rulings[0].verdict).toBe(text);
  });

  it('keeps a name whole, without its abbreviation', () => {
    expect(namesInHeading('Salt and Sail (SS)')).toEqual(['Salt and Sail']);
    expect(namesInHeading('Salt and Sail')).toEqual(['Salt and Sail']);
  });
});
