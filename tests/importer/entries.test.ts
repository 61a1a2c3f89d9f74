/** What a keeper gets from an import: titles, keywords, phases, links, and honest doubt. */
import { describe, expect, it } from 'vitest';
import { formatReport } from '../../src/core/import/report.ts';
import { loadFolder } from '../../src/node/load-folder.ts';
import { imported, workspace } from './helpers.ts';

const paragraphs = (...all: string[]) => `${all.join('\n\n')}\n`;

/** The entries in the document's order. */
async function entriesOf(name: string, text: string) {
  const { rulings } = await imported(name, text);
  return rulings.toSorted((one, other) => one.frontmatter.order - other.frontmatter.order);
}

const titlesOf = async (name: string, text: string) =>
  (await entriesOf(name, text)).map(({ title }) => title);

describe('a title', () => {
  it('names the subject of a question that is asked of several', async () => {
    const text = paragraphs(
      ...['## Hornet', '**Can it enter a hive in winter?** No, it sleeps.'],
      ...['## Field Mouse', '**Can it enter a hive in winter?** Yes, through the floor.'],
    );
    expect(await titlesOf('faq.md', text)).toEqual([
      'Hornet: Can it enter a hive in winter?',
      'Field Mouse: Can it enter a hive in winter?',
    ]);
  });

  it('differs from the others under one heading', async () => {
    const text = paragraphs(
      ...['## Smoker', 'It calms two guards.', '## Veil', 'It stops one sting.'],
      ...['## Smoker', 'It cannot be lit in the rain.'],
    );
    const titles = await titlesOf('faq.md', text);
    expect(titles).toEqual(['Smoker', 'Veil', 'Smoker'].map((name) => expect.stringContaining(name)));
    expect(new Set(titles).size).toBe(3);
  });

  it("differs from those of the game's other sources", async () => {
    const { write, run, content } = workspace();
    await run(write('base.md', '# Base game\n\n## Setup\n\nEach keeper takes one queen.\n'));
    await run(write('orchard.md', '# Orchard\n\n## Setup\n\nPut a tree on every corner of the map.\n'));
    const titles = loadFolder(content).casebook.rulings.map(({ title }) => title);
    expect([titles.length, new Set(titles).size]).toEqual([2, 2]);
  });

  it.each(['Notes', 'Clarifications', 'General'])('is never just "%s"', async (label) => {
    const text = paragraphs(
      ...['## Hornet', `### ${label}`, 'It attacks before the guards do.'],
      ...['## Badger', `### ${label}`, 'It digs under any fence.'],
    );
    expect(await titlesOf('faq.md', text)).toEqual([
      expect.stringMatching(/^Hornet/),
      expect.stringMatching(/^Badger/),
    ]);
  });

  it('comes from the text where "Notes" has no heading above it', async () => {
    const text = paragraphs(
      '## Smoker',
      'It calms two guards.',
      '## Notes',
      'A queen never leaves in winter.',
    );
    expect(await titlesOf('faq.md', text)).toEqual([
      'Smoker',
      expect.stringContaining('A queen never leaves in winter'),
    ]);
  });

  it.each([
    '<a name="smoker"></a>Smoker',
    'Smoker <a id="smoker"/>',
    'Smoker {#smoker}',
    'Smoker [#](#smoker)',
  ])('has no anchor from the heading %s', async (heading) => {
    const text = paragraphs(`## ${heading}`, 'It calms two guards.', '## Veil', 'It stops one sting.');
    expect(await titlesOf('faq.md', text)).toEqual(['Smoker', 'Veil']);
  });
});

describe('keywords', () => {
  it('go to every ruling that mentions the subject', async () => {
    const text = paragraphs(
      ...['## Hornet', '**Does it fly in rain?** No, it stays in its nest.'],
      ...['## Smoker', '**Does it drive off a Hornet?** Yes, for one turn.'],
      '**Who may light it?** Any keeper.',
      ...['## Veil', '**What does it stop?** One sting, but not that of a Hornet.'],
    );
    expect((await entriesOf('faq.md', text)).map(({ keywords }) => keywords.toSorted())).toEqual([
      ['hornet'],
      ['hornet', 'smoker'],
      ['smoker'],
      ['hornet', 'veil'],
    ]);
  });

  const records = [
    { card: 'Hornet', question: 'Does it fly in rain?', answer: 'No, it stays in its nest.' },
    { card: 'Smoker', question: 'Who may light it?', answer: 'Any keeper.' },
  ];

  it.each([
    ['json', { json: records }],
    ['data.items', { data: { items: records } }],
    ['result.faqEntries', { result: { faqEntries: records } }],
  ])('and titles take nothing from the wrapper %s', async (_, data) => {
    expect(await entriesOf('export.json', JSON.stringify(data))).toMatchObject([
      { title: 'Hornet: Does it fly in rain?', keywords: ['hornet'] },
      { title: 'Smoker: Who may light it?', keywords: ['smoker'] },
    ]);
  });

  it.each([
    ['hive-mind.md', '# Hive Mind'],
    ['faq.md', '# Hive Mind FAQ'],
    ['hive-mind.md', '## Hive Mind'],
  ])('are never the name of %s, headed "%s"', async (name, heading) => {
    const text = paragraphs(
      ...[heading, '**Can Hive Mind be played alone?** Yes, against the bear.'],
      ...['## Smoker', '**Who may light it?** Any keeper.'],
    );
    expect((await entriesOf(name, text)).map(({ keywords }) => keywords)).toEqual([[], ['smoker']]);
  });
});

it.each([
  ['Foraging Phase', 'Harvest Phase'],
  ['2.1 The Foraging Phase', '2.2 The Harvest Phase'],
  ['Phase 1: Foraging', 'Phase 2: Harvest'],
])('gives the phases "%s" and "%s" to all that is under them, and no further', async (first, second) => {
  const text = paragraphs(
    ...[`## ${first}`, '**How far does a worker fly?** Three spaces.'],
    ...['### Rain', '**Do scouts go out in a storm?** No, they wait.'],
    ...[`## ${second}`, '**Who takes honey first?** The youngest keeper.'],
    ...['## Components', '**How many queens are in the box?** There are five.'],
  );
  expect((await entriesOf('faq.md', text)).map(({ phases }) => phases)).toEqual([
    ['foraging'],
    ['foraging'],
    ['harvest'],
    [],
  ]);
});

describe('a reference to a section', () => {
  const citing = (number: string) =>
    paragraphs(
      ...['## 5.1 Swarms', 'A swarm takes half of the workers.'],
      ...['## 5.2 Queens', `A hive has one queen. See section ${number} for her loss.`],
      ...['## 5.10 Empty hives', 'A hive without a queen raises a new one.'],
    );

  it('links to 5.10, and not to 5.1', async () => {
    const [, { body }, { slug }] = await entriesOf('rules.md', citing('5.10'));
    expect(body).toMatch(new RegExp(`\\[\\[${slug}\\|[^\\]]*5\\.10]]`));
  });

  it('stays text if the document has no such section', async () => {
    const [, { body }] = await entriesOf('rules.md', citing('5.11'));
    expect(body).toContain('See section 5.11 for her loss.');
  });
});

const ADDRESS = 'judge@example.org';

it.each([
  ['faq.txt', `Q: Who settles a tie?\nA: The host does. Appeals go to ${ADDRESS} within a day.\n`],
  ['faq.md', `**Who settles a tie?** The host does. Appeals go to <${ADDRESS}> within a day.\n`],
  ['asked.md', `**Who settles a tie, asks ${ADDRESS}?** The host does.\n`],
  [
    'faq.html',
    `<h2>Who settles a tie?</h2><p>The host does. <a href="mailto:${ADDRESS}">Appeal</a> in a day.`,
  ],
  ['faq.csv', `Question,Answer\nWho settles a tie?,The host does. Appeals go to ${ADDRESS} within a day.\n`],
  ['signed.txt', `Q: Who settles a tie?\nA: The host does. [${ADDRESS}, 2024-05-03]\n`],
  ['preface.md', `# FAQ\n\nKept by ${ADDRESS} for the club.\n\n**Who settles a tie?** The host does.\n`],
])('leaves an e-mail address in %s out of every file, and reports it', async (name, text) => {
  const { write, run, snapshot } = workspace();
  const [{ created, leftOut }] = (await run(write(name, text))).documents;
  const written = Object.entries(snapshot()).filter(([file]) => file !== name);
  expect(created).toMatchObject([{ verdict: expect.stringMatching(/^The host does\./) }]);
  expect(written.filter((file) => /judge.{0,3}example/.test(file.join()))).toEqual([]);
  expect(leftOut).toContainEqual(expect.objectContaining({ text: expect.stringContaining('@example.org') }));
});

it.each([
  ['Ändra ”Dra fyra blommor ur leken.” till ”Dra två blommor ur leken.”', 'fyra', 'två'],
  ['”Dra fyra blommor ur leken.” ska vara ”Dra två blommor ur leken.”', 'fyra', 'två'],
  ['Ersätt ”Dra fyra blommor ur leken.” med ”Dra två blommor ur leken.”', 'fyra', 'två'],
  ['Change ”Draw four flowers from the deck.” to ”Draw two flowers from the deck.”', 'four', 'two'],
  ['Remplacez « Piochez quatre fleurs. » par « Piochez deux fleurs. »', 'quatre', 'deux'],
  [
    'It should read "Draw two flowers from the deck." instead of "Draw four flowers from the deck."',
    'four',
    'two',
  ],
  ['Original text: Draw four flowers.\n\nCorrected text: Draw two flowers.', 'four', 'two'],
  ['Now reads: Draw two flowers.\n\nPreviously: Draw four flowers.', 'four', 'two'],
])('never gives replaced wording as the verdict: %j', async (change, old, current) => {
  const [{ title, verdict, body }, ...more] = await entriesOf('errata.md', paragraphs('## Scout', change));
  expect(more).toEqual([]);
  expect(verdict).toContain(current);
  expect(`${title} ${verdict}`).not.toContain(old);
  expect(body).toMatch(new RegExp(`<Old>[^<]*${old}[^<]*</Old>`));
});

describe('doubt', () => {
  it('opens the report on a document that was not understood', async () => {
    const story = Array.from(
      { length: 120 },
      (_, day) => `On day ${day + 1} we walked out to the hives and talked of the weather until dusk.`,
    );
    const { write, run } = workspace();
    const report = await run(write('diary.txt', story.join(' ')));
    expect(formatReport(report)).toMatch(/^Warning, .*diary\.txt: No pattern was found/);
    expect(report.documents[0].created.filter(({ review }) => review.length === 0)).toEqual([]);
  });

  it('is not cast on plain questions and answers', async () => {
    const text = paragraphs(
      'Q: Does a swarm follow its queen?\nA: Yes, as far as the hedge.',
      'Q: When does frost strike?\nA: After the third harvest. Draw its card then.',
      'Q: Is wax worth points?\nA: No. Only honey scores.',
    );
    const { report } = await imported('faq.txt', text);
    expect([report.warning, report.created.map(({ review }) => review)]).toEqual([undefined, [[], [], []]]);
  });
});
