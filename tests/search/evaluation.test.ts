import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { fourGramSearch } from '../../scripts/bench/search/baseline.ts';
import { baselineSearcher } from '../../scripts/bench/search/peers.ts';
import { probeFinder } from '../../scripts/bench/search/probes.ts';
import { ask, rates, type Reply } from '../../scripts/bench/search/score.ts';
import { readTrials, type Trial } from '../../scripts/bench/search/trials.ts';
import type { Ruling } from '../../src/core/content/types.ts';

const FAQ = `# Kite Race FAQ

**Q: Can a kite fly in the rain?**

A: No. Wet paper doesn't lift, so it stays grounded.

**Q: Who untangles crossed strings?**

A: The younger flyer does, and loses one turn.

**Q: May I swap my spool?**

A: Yes. Whoever swaps loses one turn.
`;
const HEAD = 'file\tstyle\tquestion\tprobe\tlanguage';

const folder = mkdtempSync(path.join(tmpdir(), 'casebook-evaluation-'));
const file = path.join(folder, 'questions.tsv');
for (const name of ['kites.md', 'kites_de.md', 'kites_qa.md']) writeFileSync(path.join(folder, name), FAQ);
writeFileSync(path.join(folder, 'empty.md'), '');
afterAll(() => rmSync(folder, { recursive: true }));

function trialsOf(...lines: string[]): Promise<Trial[]> {
  writeFileSync(file, lines.join('\r\n'));
  return readTrials(file, path.join(import.meta.dirname, '../../content'));
}

describe('questions on a document', () => {
  it('are answered by the rulings that hold the probe, whatever its case and punctuation', async () => {
    const [trial] = await trialsOf(
      HEAD,
      'kites.md\tk\train\tWETPAPER doesn’t lift',
      'kites.md\tq\twhen is a turn lost?\tloses one turn',
      'kites.md\ts\tthunder\tstruck by lightning',
      'kites.md\tnone\tzeppelin',
    );
    const { casebook, questions, warnings } = trial!;
    const [rain, strings, spool] = casebook.rulings.map(({ id }) => id);
    expect(questions.map(({ answers, answerable }) => [answers, answerable])).toEqual([
      [[rain], true],
      [[strings, spool], true],
      [[], true],
      [[], false],
    ]);
    expect(warnings).toMatchObject([{ file, line: 4 }]);
    expect(rates(await ask(baselineSearcher(casebook), questions))).toMatchObject({
      first: { count: 2, of: 3 },
      invented: { count: 0, of: 1 },
    });
  });

  it('are answered by hidden text too', () => {
    const frontmatter = { title: 'Is the box empty?', verdict: 'No.' };
    const spoiler = { id: 'a', title: 'Box 1', frontmatter, text: '', unquotable: 'It holds a tail.' };
    const holding = probeFinder([spoiler as Ruling]);
    expect(['the box empty', 'holds a tail', 'a spool'].map(holding)).toEqual([['a'], ['a'], []]);
  });

  it('take the language from its column, or else the name, or else English', async () => {
    const named = await trialsOf(HEAD, 'kites_de.md\tk\train', 'kites_qa.md\tk\train');
    const stated = await trialsOf(HEAD, 'kites_de.md\tk\train\t\tfr');
    expect([...named, ...stated].map(({ casebook }) => casebook.site.language)).toEqual(['de', 'en', 'fr']);
  });

  it.each([
    ['1: There are no questions', [HEAD]],
    ['1: There is no "probe" column', ['file\tstyle\tquestion', 'kites.md\tk\train']],
    ['2: There is no document "boats.md"', [HEAD, 'boats.md\tk\train']],
    ['2: The document was not imported', [HEAD, 'empty.md\tk\train']],
    ['2: The question is empty', [HEAD, 'kites.md k rain']],
    ['2: There are more cells', [HEAD, 'kites.md\tk\train\twet\ten\tpaper']],
    ['2: The probe has no words', [HEAD, 'kites.md\tk\train\t-']],
    ['2: "German" is not a language code', [HEAD, 'kites.md\tk\train\t\tGerman']],
    ['3: The language is de here', [HEAD, 'kites.md\tk\train', 'kites.md\tk\tspool\t\tde']],
    ['2: There is no ruling "no-such-slug"', ['question\tanswers', 'rain\tno-such-slug']],
  ])('are refused at line %s', async (message, lines) => {
    await expect(trialsOf(...lines)).rejects.toThrow(`${file}:${message}`);
  });
});

it('scores ranking apart from what is offered', async () => {
  const replies: Record<string, Reply> = {
    'rightly offered': { found: ['right'], offered: true },
    'only related': { found: ['right'], offered: false },
    'wrongly offered': { found: ['a', 'b', 'right'], offered: true },
    fourth: { found: ['a', 'b', 'c', 'right'], offered: false },
    'none, invented': { found: ['a'], offered: true },
    'none, related': { found: ['a'], offered: false },
  };
  const questions = Object.keys(replies).map((text) => {
    const answerable = !text.startsWith('none');
    return { text, answerable, answers: answerable ? ['right'] : [] };
  });
  expect(rates(await ask((text) => Promise.resolve(replies[text]!), questions))).toEqual({
    first: { count: 2, of: 4 },
    topThree: { count: 3, of: 4 },
    answered: { count: 2, of: 4 },
    answeredRightly: { count: 1, of: 4 },
    offerRight: { count: 1, of: 3 },
    invented: { count: 1, of: 2 },
  });
});

it('has a baseline that matches parts of words, and prefers the shorter text', () => {
  const texts = { long: 'A kite with a very long tail', short: 'Kites', other: 'Spool' };
  const search = fourGramSearch(new Map(Object.entries(texts)));
  expect(['BOXKITES', 'kit', 'a', 'zeppelin'].map(search)).toEqual([
    ['short', 'long'],
    ['short', 'long'],
    ['long'],
    [],
  ]);
});
