/** One small document for each way in which rulings can be cut wrongly. */
import { expect, test } from 'vitest';
import { docx, para, run } from './documents.ts';
import { imported } from './helpers.ts';
import { pdfOf, type Mark } from './layout.ts';

/** The entries in the document's order, each with its body. */
async function split(name: string, data: string | Uint8Array) {
  const { report, rulings } = await imported(name, data);
  const entries = report.created.map(({ id, title, verdict, review }) => {
    const { body } = rulings.find(({ slug }) => id.endsWith(`/${slug}`));
    return { title, verdict, review, body };
  });
  return {
    entries,
    pairs: entries.map(({ title, verdict }) => [title, verdict]),
    leftOut: report.leftOut.map(({ text }) => text).join('\n'),
  };
}

const lines = (...all: string[]) => `${all.join('\n')}\n`;
const paragraphs = (...all: string[]) => `${all.join('\n\n')}\n`;
const marked = (pairs: string[][]) => pairs.map(([question, answer]) => `Q: ${question}\nA: ${answer}`);
const boldThenPlain = (pairs: string[][]) =>
  docx(pairs.map(([bold, plain]) => para(run(bold, '<w:b/>')) + para(run(plain))).join(''));

/** Sets lines one under another. An empty one parts two paragraphs. */
function column(x: number, top: number, texts: string[]): Mark[] {
  return texts.flatMap((text, row): Mark[] => (text ? [[text, x, top + row * 12]] : []));
}

const SWARM = ['Does a swarm follow its queen?', 'Yes, as far as the hedge.'];
const WAX = ['Is wax worth points?', 'No, only honey scores.'];
const FROST = ['When does frost strike?', 'After the third harvest.'];

test('lettered options belong to their question, and the rejected one is no answer', async () => {
  const stem = 'A wasp and a drone land on one flower. Who takes the pollen?';
  const choice = `Q: ${stem}\na) The wasp takes it all.\nb) They share it.\nc) The drone takes it all?\nA: The drone takes every grain.`;
  const { entries, pairs } = await split('faq.txt', paragraphs(choice, ...marked([SWARM, WAX, FROST])));
  expect(pairs).toEqual([[stem, 'The drone takes every grain.'], SWARM, WAX, FROST]);
  expect(entries[0].body).toMatch(/wasp takes it all[^]*They share it[^]*drone takes it all/);
});

test('errata that open with a rule number or a page are one ruling each', async () => {
  const errata = [
    ['7.4', 'Strike the words "or wasp" from the example.'],
    ['Page 3: Smoker', 'Lower its price to 2 wax.'],
    ['8.1.5', 'Insert after the table: "A hive holds nine combs."'],
    ['11.2', 'Ignore the note on winter feeding.'],
  ];
  const text = paragraphs(
    'HIVE MIND CORRECTIONS',
    'These apply to the boxed edition.',
    ...errata.map((parts) => parts.join(': ')),
  );
  expect((await split('errata.txt', text)).pairs).toEqual(
    errata.map(([place, change]) => [`${place}: ${change.replace(/\.$/, '')}`, change]),
  );
});

test('a statement that is set like the questions starts a ruling', async () => {
  const complaint = [
    'My copy shows five petals on the clover tile, but the reference card gives it four. One of them has to be a misprint.',
    'The tile is right. Clover has five petals.',
  ];
  const all = [SWARM, WAX, complaint, FROST];
  expect((await split('faq.docx', boldThenPlain(all))).pairs).toEqual(all);
});

test('an answer that ends by asking something is still an answer', async () => {
  const rhetorical = [
    'Why are drones unable to sting?',
    'Real drones have no sting. Besides, who would ever hatch a worker if they had one?',
  ];
  const all = [WAX, rhetorical, FROST, SWARM];
  const { pairs, leftOut } = await split('faq.docx', boldThenPlain(all));
  expect([pairs, leftOut]).toEqual([all, '']);
});

test('a line that names a subject is joined to the change under it', async () => {
  const text = paragraphs(
    '# Hive Mind corrections',
    '## Meadow deck',
    ...['M4 - Foxglove', 'Set Nectar: 3', 'M9 - Thistle', 'Remove Shelter: 1'],
    ...['M21 - Wild Thyme', 'Bloom: 2 seasons', 'M30 - Poppy', 'Set Pollen: 5'],
  );
  expect((await split('errata.md', text)).pairs).toEqual([
    [expect.stringContaining('M4 - Foxglove'), 'Set Nectar: 3.'],
    [expect.stringContaining('M9 - Thistle'), 'Remove Shelter: 1.'],
    [expect.stringContaining('M21 - Wild Thyme'), 'Bloom: 2 seasons.'],
    [expect.stringContaining('M30 - Poppy'), 'Set Pollen: 5.'],
  ]);
});

test('a question on short lines in a column is read whole', async () => {
  const left = [
    ...['Q: Some combs have', 'a gold rim printed around the edge of', 'the cell and some do not.'],
    ...['What is the rim for?', '', 'A: A gold rim marks a comb that', 'may hold royal jelly.', ''],
    ...['Q: Does a scout have to come home in', 'the season in which it flew out?', ''],
    ...['A: No, it may stay in the meadow until', 'the first frost card is drawn.'],
  ];
  const right = [
    ...['Q: Is a hive that has lost its queen still', 'allowed to send out foragers?', ''],
    ...['A: Yes, for one more season, after which', 'all of its workers leave.'],
  ];
  const page: Mark[] = [
    ['Hive Mind FAQ', 50, 100, 18, 'B'],
    ...column(50, 140, left),
    ...column(320, 140, right),
  ];
  expect((await split('faq.pdf', pdfOf(page))).pairs).toEqual([
    [
      'Some combs have a gold rim printed around the edge of the cell and some do not. What is the rim for?',
      'A gold rim marks a comb that may hold royal jelly.',
    ],
    [
      'Does a scout have to come home in the season in which it flew out?',
      'No, it may stay in the meadow until the first frost card is drawn.',
    ],
    [
      'Is a hive that has lost its queen still allowed to send out foragers?',
      'Yes, for one more season, after which all of its workers leave.',
    ],
  ]);
});

test('rules that are wrapped narrower than the introduction stay whole', async () => {
  const text = lines(
    'HIVE MIND TABLE NOTES',
    '',
    'Our Thursday group has kept bees on cardboard for six summers now, and in that time we have argued over',
    'nearly every card in the box. What follows is the short list of matters on which we have all come to',
    'agree, written down so that newcomers need not sit through the same arguments as the rest of us did.',
    '',
    '6.1 The Smoker',
    'A keeper who holds the Smoker may calm up to',
    '3 Guards before opening a rival hive.',
    '6.2 Late Frost',
    'Every blossom closes during a Late Frost, but',
    'Heather (9.4) and any flower under Glass',
    '(9.7) can still be visited.',
    '6.3 Robbing',
    'A robber carries off no more than the last',
    '2 Combs that were filled in that hive.',
  );
  expect((await split('notes.txt', text)).pairs).toEqual([
    [
      expect.stringMatching(/^6\.1 The Smoker/),
      'A keeper who holds the Smoker may calm up to 3 Guards before opening a rival hive.',
    ],
    [
      expect.stringMatching(/^6\.2 Late Frost/),
      'Every blossom closes during a Late Frost, but Heather (9.4) and any flower under Glass (9.7) can still be visited.',
    ],
    [
      expect.stringMatching(/^6\.3 Robbing/),
      'A robber carries off no more than the last 2 Combs that were filled in that hive.',
    ],
  ]);
});

test("a ruling's subheadings and sources are part of it, and never its verdict", async () => {
  const text = paragraphs(
    '## Decisions',
    '### Case 7 - Swarming in the rain',
    'It was unclear whether bad weather stops a swarm.',
    '#### Decision',
    '> A swarm waits until the rain has passed.',
    '[thread](https://example.org/hive/7)',
    '### Case 8 - Jelly for drones',
    'Sources:',
    '<https://example.org/hive/8>',
    '> Only a larva may be fed royal jelly.',
    '### Case 9 - Empty combs',
    '> An empty comb scores nothing.',
    '#### Source',
    '<https://example.org/hive/9>',
  );
  const { entries, pairs } = await split('cases.md', text);
  expect(pairs).toEqual([
    ['Case 7 - Swarming in the rain', 'A swarm waits until the rain has passed.'],
    ['Case 8 - Jelly for drones', 'Only a larva may be fed royal jelly.'],
    [expect.stringMatching(/^Case 9 - Empty combs/), 'An empty comb scores nothing.'],
  ]);
  entries.forEach(({ body }, index) => expect(body).toContain(`example.org/hive/${index + 7}`));
});

test('an index and credits are neither rulings nor part of the last one', async () => {
  const text = paragraphs(
    ...marked([SWARM, WAX, FROST]),
    'Index\nDrones . . . . . . . . . . 4\nHoney . . . . . . . . . . 12',
    'Illustration: A. Placeholder\nDevelopment: B. Placeholder\nPlaytesting: C. Placeholder\nEditing: D. Placeholder',
  );
  const { entries, pairs, leftOut } = await split('faq.txt', text);
  expect(pairs).toEqual([SWARM, WAX, FROST]);
  expect(entries[2].body).not.toMatch(/Drones|Placeholder/);
  expect(leftOut).toContain('Drones');
});

test('French errata that open with a name and a page are one ruling each', async () => {
  const page: Mark[] = [
    ['Corrections pour La Ruche', 50, 100, 18, 'B'],
    ['JARDIN : LES FLEURS', 50, 140, 12, 'B'],
    ['Lavande (p. 6) : elle donne deux nectars au printemps.', 50, 164],
    ['Trèfle blanc (p. 7) : supprimez la dernière phrase.', 50, 188],
    ['JARDIN : LES OUTILS', 50, 224, 12, 'B'],
    ['Enfumoir (p. 31) : son prix passe à quatre cires.', 50, 248],
  ];
  expect((await split('corrections.pdf', pdfOf(page))).pairs).toEqual([
    ['Lavande (p. 6): Elle donne deux nectars au printemps', 'Elle donne deux nectars au printemps.'],
    ['Trèfle blanc (p. 7): Supprimez la dernière phrase', 'Supprimez la dernière phrase.'],
    ['Enfumoir (p. 31): Son prix passe à quatre cires', 'Son prix passe à quatre cires.'],
  ]);
});

test('numbered house rules are one ruling each, and the byline is none', async () => {
  const rules = [
    'Deal each keeper six flowers instead of four',
    'The keeper with the least honey chooses where the bear starts',
    'Nobody may rob a hive during the first spring',
    'A tie goes to the keeper with the older queen',
  ];
  const page: Mark[] = [
    ['Hive Mind Club Variant', 50, 100, 18, 'B'],
    ['Pat Placeholder', 50, 128],
    ['We play with the following changes on club nights.', 50, 156],
    ...rules.map((rule, index): Mark => [`${index + 1}. ${rule}.`, 50, 184 + index * 24]),
  ];
  expect((await split('variant.pdf', pdfOf(page))).pairs).toEqual(rules.map((rule) => [rule, `${rule}.`]));
});

test('records that are keyed by their subject are titled by the key', async () => {
  const rules = {
    Waggle: 'A dancing bee shows one flower to the whole hive',
    'Cold Snap': 'Every forager flies one space fewer this season',
    Guard: 'This bee turns back the first robber of each turn',
    Nurse: 'Two larvae may be fed for the price of one',
  };
  const icons = ['circle', 'star', 'square', 'moon'];
  const records = Object.entries(rules).map(([key, rule], at) => [key, { icon: icons[at], en: `${rule}.` }]);
  expect((await split('traits.json', JSON.stringify(Object.fromEntries(records)))).pairs).toEqual(
    Object.entries(rules).map(([key, rule]) => [`${key}: ${rule}`, `${rule}.`]),
  );
});

test("an answer's marker is taken off under a heading that asks nothing", async () => {
  const all = [
    ['Mi reina no cabe en la colmena.', 'Retira un zángano para hacerle sitio.'],
    ['¿La cera da puntos?', 'No, solo puntúa la miel.'],
    ['Se acabaron las fichas de polen.', 'Usa cualquier otro objeto.'],
    ['El oso ha salido del tablero.', 'Vuelve a entrar por el bosque.'],
  ];
  const text = paragraphs(...all.map(([heading, answer]) => `## ${heading}\nR: ${answer}`));
  const { entries, pairs } = await split('dudas.md', text);
  expect(pairs).toEqual(all);
  expect(entries.map(({ body }) => body).join()).not.toContain('R:');
});

test('numbered headings are no rulings, and give their numbers to those under them', async () => {
  const asked = (y: number, [question, answer]: string[]): Mark[] => [
    [`Q: ${question}`, 50, y],
    [`A: ${answer}`, 50, y + 18],
  ];
  const heading = (text: string, y: number): Mark => [text, 50, y, 12, 'B'];
  const drones = ['Do drones gather pollen?', 'No, they never leave home.'];
  const page: Mark[] = [
    ['Hive Mind FAQ', 50, 100, 18, 'B'],
    ...[heading('4.0 Queens', 140), heading('4.2.3', 164), ...asked(188, SWARM)],
    ...[heading('5.1: Scoring', 240), ...asked(264, WAX)],
    ...[heading('6.4 Weather', 316), ...asked(340, FROST), ...asked(382, drones)],
  ];
  const { entries, pairs } = await split('faq.pdf', pdfOf(page));
  expect(pairs.map(([, verdict]) => verdict)).toEqual([SWARM, WAX, FROST, drones].map(([, said]) => said));
  [SWARM, WAX, FROST, drones].forEach(([question], index) => {
    const { title, body } = entries[index];
    expect(title).toContain(question);
    expect(title + body).toContain(['4.2.3', '5.1', '6.4', '6.4'][index]);
  });
});

test("a site generator's containers and link paths leave clean text", async () => {
  const text = paragraphs(
    '## Foraging',
    'A worker visits one open [blossom](./garden/flowers.md#open) a turn.',
    '::: tip Does a [drone](../bees/drone.md) forage?\nNo. It stays in the hive.\n:::',
    '::: details Is clover always open?\nYes, except in [winter](/seasons#winter).\n:::',
  );
  const { entries, pairs } = await split('foraging.md', text);
  expect(pairs).toEqual([
    ['Foraging', 'A worker visits one open blossom a turn.'],
    [expect.stringMatching(/^(Foraging: )?Does a drone forage\?$/), 'No. It stays in the hive.'],
    ['Is clover always open?', 'Yes, except in winter.'],
  ]);
  expect(entries.map(({ body }) => body).join()).not.toMatch(/:::|\.md|#winter/);
});

test('an opening remark is not passed off as the verdict', async () => {
  const question = 'We have run out of honey tokens. What do we do?';
  const answer = [
    'With five keepers and the orchard map, a long summer can produce far more honey than we ever saw in testing.',
    'The box holds sixty tokens, and the travel edition only forty.',
    'We never meant the supply to be a limit.',
    'Count the extra honey with coins or beans.',
  ].join(' ');
  const [{ title, verdict, review }] = (await split('faq.txt', lines(...marked([[question, answer]]))))
    .entries;
  expect(title).toBe(question);
  // Either is honest: the decision, or a request for review.
  if (review.length === 0) expect(verdict).toMatch(/^Count the extra honey/);
});

test('named statements among questions are one ruling each', async () => {
  const text = paragraphs(
    '## Events',
    '**May I refuse an event?** No, never.',
    ...['**EV-3** Pay if you can.', '**EV-9** The meadow stays closed.', '**EV-14** Draw again.'],
  );
  expect((await split('faq.md', text)).pairs.map(([, verdict]) => verdict)).toEqual([
    'No, never.',
    'Pay if you can.',
    'The meadow stays closed.',
    'Draw again.',
  ]);
});

test('a price with dots before it is no line of a contents list', async () => {
  const text = paragraphs('## Smoker', 'It calms two guards.', 'Keepers only . . . . . . 30 honey');
  expect((await split('faq.md', text)).entries[0].body).toContain('30 honey');
});

test('a link to a section of the same page still leads there', async () => {
  const text = paragraphs(
    ...['## 1.0 Flying', '**May I fly at night?** No. See [section 2.0](#dark).'],
    ...['## 2.0 Darkness', '**When is it dark?** After the sixth turn.'],
  );
  expect((await split('faq.md', text)).entries[0].body).toContain('when-is-it-dark|section 2.0]]');
});

test('one line of many megabytes is refused, with its place', async () => {
  await expect(split('faq.txt', `Q: Why?\n\nA: ${'buzz '.repeat(2_000_000)}`)).rejects.toThrow(
    /faq\.txt:3: one ruling would be over the limit/,
  );
});
