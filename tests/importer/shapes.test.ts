import { expect, it } from 'vitest';
import { imported } from './helpers.ts';

it('restores Markdown that was collapsed onto one line', async () => {
  const text = [
    'Calls from our Tuesday games. ## Locks and towing Printed text: > A towed barge enters a lock with its tug. Both pay. So must a tug wait during the Drift Phase?',
    '**Ruling: no.** A tug never waits, whatever it has in tow. ### Addendum: Towing with a Steam Tug What about the *Steam Tug*? > Tow two barges. Therefore, all three boats enter together.',
    '## Fog & Frost > **Fog:** Nothing may moor. When does it lift? **Ruling: at dawn.** > **Frost:** Nothing may drift. **Ruling: frost lasts for one round.**',
  ].join(' ');
  const { pairs, rulings, game, report } = await imported('calls.txt', text);
  expect(pairs).toEqual([
    [
      'Locks and towing: Must a tug wait during the Drift Phase?',
      'No. A tug never waits, whatever it has in tow.',
    ],
    ['What about the Steam Tug?', 'All three boats enter together.'],
    ['Fog & Frost: When does it lift?', 'At dawn.'],
    ['Frost lasts for one round', 'Frost lasts for one round.'],
  ]);
  expect(rulings[0].body).toContain('> A towed barge enters a lock with its tug. Both pay.\n\nSo must');
  expect(rulings[0].phases).toEqual(['drift']);
  expect(rulings[1].parent).toBe(rulings[0].id);
  expect(rulings[1].frontmatter.keyword).toContain('Steam Tug');
  expect(game.sources[0].note).toBe('Calls from our Tuesday games.');
  expect(report.notices.join()).toContain('line breaks were lost');
});

it('splits a numbered outline with -- bullets and sub-headings', async () => {
  const text = `Portage FAQ

1)  Starting a Long Haul (LH):

--The barge must be empty.  Crew do not count.

--The bank must be clear.

2)  Exempt from the toll:

      Small Craft

--Coracles

--Rafts

Reason:  They are carried by hand.

Thank you for reading`;
  const { pairs, game } = await imported('outline.txt', text);
  expect(pairs).toEqual([
    ['Starting a Long Haul (LH)', 'The barge must be empty. Crew do not count. The bank must be clear.'],
    ['Exempt from the toll: Small Craft', 'Coracles; Rafts.'],
  ]);
  expect(game.keywords).toContainEqual({ id: 'long-haul', name: 'Long Haul', synonyms: ['LH'] });
  expect(game.sources[0]).toMatchObject({ title: 'Portage FAQ', note: 'Thank you for reading' });
});

it('keeps a post and its worked examples as one ruling, marked for review', async () => {
  const text = `We hear that the ‘deep keel’ rule is confusing. Sorry!
The printed text:
‘A deep keel grounds on a 1.’
Barges with a ‘deep keel’ must roll at every ford, even if unladen.
Example 1:
Ana crosses two fords.
She rolls twice.
Example 2:
Bo crosses none.`;
  const { pairs, rulings } = await imported('post.txt', text);
  expect(pairs).toEqual([
    ['Deep keel', 'Barges with a ‘deep keel’ must roll at every ford, even if unladen.'],
  ]);
  expect(rulings[0].body).toMatch(/‘A deep keel[^]*"Example 1">[^<]*rolls twice\.\s<\/Example>/);
  expect(rulings[0].frontmatter.review).toHaveLength(2);
});

it('reads a tab-separated table, and sends definitions to the glossary', async () => {
  const text =
    'Floods\n\nRoll when it rains.\n\nRoll\tEffect\n5\tHigh water\n6\tBurst bank\n\nTerms\n\nBurst Bank: Every mill closes.\n\nWake: The space behind a barge.\n';
  const { rulings, game } = await imported('post.txt', text);
  expect(rulings).toHaveLength(1);
  expect(rulings[0].body).toMatch(/\| 6 +\| Burst bank \|/);
  expect(rulings[0].frontmatter.keyword).toEqual(['Floods', 'Burst Bank']);
  expect(game.glossary.map(({ term, definition }) => [term, definition])).toEqual([
    ['Burst Bank', 'Every mill closes.'],
    ['Wake', 'The space behind a barge.'],
  ]);
});

it('separates headings that are glued to their text or to an address', async () => {
  const text = `Barges Rulebookhttps://example.com/rules.pdfBRG FAQMooring and ropes:Two barges may share one post in calm water.
Captain MacAlister may moor anywhere on the river.
Frozen LocksLocks stay shut for the whole of the winter round.`;
  const { pairs, rulings, game } = await imported('page.txt', text);
  expect(pairs).toEqual([
    ['BRG: Mooring and ropes', expect.stringMatching(/^Two barges may share one post/)],
    ['BRG: Frozen Locks', 'Locks stay shut for the whole of the winter round.'],
  ]);
  expect(rulings[0].body).toContain('Captain MacAlister may');
  expect(game.sources[0].note).toBe('Barges Rulebook\n\nhttps://example.com/rules.pdf');
});

it("makes a ruling of each bullet under a card's rulings, but not of the bullets of one rule", async () => {
  const text =
    '## Heron\n\nCard rulings:\n\n- It may fish twice.\n- It ignores fog.\n\n## Setting out\n\n- Deal five cards.\n- Take a barge.\n';
  expect((await imported('cards.md', text)).pairs).toEqual([
    ['Heron: It may fish twice', 'It may fish twice.'],
    ['Heron: It ignores fog', 'It ignores fog.'],
    ['Setting out', 'Deal five cards. Take a barge.'],
  ]);
});

it('makes a ruling of each "Topic: text" line', async () => {
  expect(
    (await imported('club.txt', 'Club house rules\n\nRedraws: One each.\nCocked dice: Roll them again.\n'))
      .pairs,
  ).toEqual([
    ['Redraws: One each', 'One each.'],
    ['Cocked dice: Roll them again', 'Roll them again.'],
  ]);
});

const CODE = ["import fs from 'node:fs'", 'export const a = {b: 1}', 'Roll {6*7}.'];
const TAGS = '<Widget use="x" /> <img src=x onerror=go()> <script>go()</script> [a](javascript:go) [b](../c)';

it.each([
  ['code.txt', TAGS],
  ['code.md', '[Widget] [image] a b'],
])('runs no code and follows no path from %s', async (name, tags) => {
  const { rulings } = await imported(name, `Q: ../../{up} <i?\n\nA: See.\n\n${CODE.join('\n\n')} ${TAGS}`);
  expect(rulings.map(({ slug, widgets }) => [slug, widgets])).toEqual([['up-i', []]]);
  for (const line of [...CODE, tags]) expect(rulings[0].text.replace(/ +/g, ' ')).toContain(line);
});

it('turns dead links into text and remote images into links, and brings references along', async () => {
  const text =
    '## Fords\n\nSee [locks](#locks), ![the map](https://example.com/m.png) and [the book][b].[^1]\n\n## Locks\n\nWait.\n\n[b]: https://example.com/b\n\n[^1]: Second printing.\n';
  const [{ body }] = (await imported('faq.md', text)).rulings;
  expect(body).toContain(
    'See locks, [\\[the map\\]](https://example.com/m.png) and [the book](https://example.com/b).',
  );
  expect(body).toContain('Second printing.');
});
