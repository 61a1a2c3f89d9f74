import { describe, expect, it } from 'vitest';
import { splitDocument } from '../../src/core/import/document.ts';
import { tag } from '../../src/core/import/entries/index.ts';

async function entriesOf(name, text) {
  const document = await splitDocument({ name, bytes: Buffer.from(text) }, {});
  return tag(document, { phases: [], keywords: [] });
}

const titlesOf = async (name, text) => (await entriesOf(name, text)).map(({ title }) => title);
const verdictsOf = async (name, text) => (await entriesOf(name, text)).map(({ verdict }) => verdict);
const paragraphs = (...all) => all.join('\n\n') + '\n';
const QUESTIONS = ['moor', 'tow', 'sink', 'trade', 'race', 'turn'].flatMap((verb) => [
  `Q: Can a barge ${verb} at night?`,
  'A: Yes, with a lantern.',
]);

describe('a ruling starts', () => {
  it('at a rule number before a marked answer, question mark or not', async () => {
    const text = paragraphs(
      '2.1: Can tugs moor?',
      'A: Yes, at a quay.',
      '2.4: Do rafts pay tolls.',
      'A: No, never.',
    );
    expect(await verdictsOf('faq.md', text)).toEqual(['Yes, at a quay.', 'No, never.']);
  });

  it('at a numbered clarification between questions', async () => {
    const text = paragraphs(...QUESTIONS, '4.2 Clarification: Tolls are paid on leaving a lock.');
    expect((await verdictsOf('faq.md', text)).at(-1)).toBe('Tolls are paid on leaving a lock.');
  });

  it.each(['p. 12f', 'p. 12ff.', '\\*p. 12'])('at the reference %s', async (page) => {
    const text = paragraphs(
      '## Locks',
      'p. 4: A lock holds two boats.',
      `${page}: A weir holds none at all.`,
    );
    expect(await verdictsOf('notes.md', text)).toEqual([
      'A lock holds two boats.',
      'A weir holds none at all.',
    ]);
  });

  it('at the only page reference in a section of errata', async () => {
    const text = paragraphs(
      '# Errata',
      '## Locks',
      'A lock holds two boats.',
      'Page 9: Weirs cost three coins.',
    );
    expect((await verdictsOf('notes.md', text)).at(-1)).toBe('Weirs cost three coins.');
  });

  it('under a numbered heading that quotes a phrase', async () => {
    const text = paragraphs(...QUESTIONS, '3.2 Meaning of “Adrift”', 'A boat with no crew is adrift.');
    expect((await titlesOf('faq.md', text)).at(-1)).toContain('Meaning of “Adrift”');
  });

  it('under a heading that is underlined with dots', async () => {
    const text = paragraphs(
      'Locks\n..........\nA lock holds two boats.',
      'Weirs\n..........\nA weir holds none.',
    );
    expect(await titlesOf('notes.txt', text)).toEqual(['Locks', 'Weirs']);
  });
});

describe('no ruling is made of', () => {
  it('the header of a news message', async () => {
    const header =
      'Newsgroups: example.games\nSubject: Barge answers, second printing\nOrganization: The river club';
    expect(await titlesOf('faq.txt', paragraphs(header, ...QUESTIONS.slice(0, 2)))).toEqual([
      'Can a barge moor at night?',
    ]);
  });

  it('a dateline under a heading', async () => {
    const text = paragraphs(
      '## Locks',
      '_Added: May 2021_',
      'A lock holds two boats.',
      '## Weirs',
      '**Updated 2022-03-04**',
      'A weir holds none.',
    );
    const entries = await entriesOf('notes.md', text);
    expect(entries.map(({ title, verdict }) => [title, verdict])).toEqual([
      ['Locks', 'A lock holds two boats.'],
      ['Weirs', 'A weir holds none.'],
    ]);
  });

  it('a sentence that announces the rulings of a section, or a closing invitation', async () => {
    const text = paragraphs(
      '## Locks',
      '### Gates',
      'A gate may stay open.',
      '## Weirs',
      'Below are our notes on weirs.',
      '### Rafts',
      'A raft may cross.',
      '## Questions?',
      'Ask at the club.',
    );
    expect(await verdictsOf('notes.md', text)).toEqual(['A gate may stay open.', 'A raft may cross.']);
  });

  it('what the compiler says before a list of questions', async () => {
    const text = paragraphs(
      '## Barges',
      'I have typed these up from my notes, so you may find slips.',
      ...QUESTIONS,
    );
    expect(await titlesOf('faq.md', text)).toHaveLength(6);
  });
});

it('takes the current text for the old in a table that also has a new', async () => {
  const table =
    '| Card | Current text | New text |\n|-|-|-|\n| Tug | Move four spaces. | Move two spaces. |\n';
  expect(await verdictsOf('faq.md', table)).toEqual(['Move two spaces.']);
});

it.each(['Change every toll to one coin.', 'At our table, a toll is one coin.'])(
  'takes "%s" as the verdict after its reasons',
  async (rule) => {
    const reasons =
      'Tolls have always been a sore point with players, and the printed ones drag the game out. '.repeat(6);
    const [entry] = await entriesOf('notes.md', paragraphs('## Tolls', reasons, rule));
    expect(entry.verdict).toBe(rule);
  },
);

it('marks an answer for review if it goes on to cite another page', async () => {
  const text = paragraphs(...QUESTIONS, 'Page 9: A weir holds no boats, whatever their size or cargo.');
  expect((await entriesOf('faq.md', text)).at(-1).review).toEqual([expect.stringContaining('cites a page')]);
});

describe('records', () => {
  it('that are filed under the codes of card sides keep those codes', async () => {
    const codes = ['02001a', '02001b', '02002', '02003', '02004', '02005'];
    const cards = codes.map((code, index) => [
      code,
      {
        note: 'The cost was misprinted here.',
        text: `Pay ${index} coins to move this boat one space upstream.`,
        ...(index === 2 && { cost: 3 }),
      },
    ]);
    const entries = await entriesOf('cards.json', JSON.stringify(Object.fromEntries(cards)));
    expect(entries.map(({ keywords }) => keywords[0]).sort()).toEqual(codes);
    expect(entries.every(({ verdict }) => verdict.startsWith('Pay'))).toBe(true);
  });

  it('that have a note in place of an erratum are rulings too', async () => {
    const rows = [
      { card: 'Tug', errata: 'A tug now tows two barges at once.' },
      { card: 'Raft', note: 'A raft pays no toll at the first lock.' },
    ];
    expect(await verdictsOf('faq.json', JSON.stringify(rows))).toEqual([rows[0].errata, rows[1].note]);
  });
});
