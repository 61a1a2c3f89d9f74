import { expect, test } from 'vitest';
import type { Difference } from '../../src/core/content/history/difference.ts';
import { versionReader } from '../../src/core/content/history/versions.ts';
import { differenceFiles } from '../../src/core/content/publish/differences.ts';
import { ELEMENTS } from '../../src/core/markdown/allow-list.ts';
import { english } from '../../src/core/words/english.ts';
import { entry } from '../support/content.ts';

/** Each part that differs, as text with {-removed-} and {+added+} words. */
function changed(before: string, after: string, words = english) {
  const [then, now] = [before, after].map((source) => versionReader([])(source)!.wording);
  const [[, json] = []] = differenceFiles(
    [{ id: 'kites/dive', revision: '0', then: then!, now: now! }],
    words,
  );
  const marks = { same: ['', ''], del: ['{-', '-}'], ins: ['{+', '+}'] };
  return (JSON.parse(json!) as Difference).map(({ part, runs, spoiler }) => {
    const text = runs
      .map(([kind, run]) => run.replace(/\S(.*\S)?/s, (all) => marks[kind].join(all)))
      .join('');
    return `${spoiler ? 'covered ' : ''}${part}: ${text}`;
  });
}
const body = (text: string) => entry({}, text);
const spoiler = (text: string) => `<Spoiler title="Box 2">\n\n${text}\n\n</Spoiler>`;

test('components, their settings, ticks and the answer are in the site’s words', () => {
  const words = structuredClone(english);
  Object.assign(words.site, {
    assumed: 'Angenommen',
    answer: { yes: 'Ja', no: 'Nein', depends: 'Je nachdem' },
  });
  Object.assign(words.dicePool, { dice: 'Würfel', hitOn: 'Treffer', rerolls: 'Neu', rival: 'Gegenlesart' });
  words.edit.insert.dicePool = 'Chancen';
  words.history.settings.all = 'alle';
  const version = (answer: string, dice: number, tick: string) =>
    entry(
      { answer },
      `<DicePool hit="5" dice="${dice}" rivalRerolls="all" />\n\n<Assumed>Calm.</Assumed>\n\n- [${tick}] Windy`,
    );
  expect(changed(version('no', 3, ' '), version('yes', 4, 'x'), words)).toEqual([
    'answer: {-Nein-}{+Ja+}',
    'body: Chancen\nWürfel: {-3-}{+4+}\nTreffer: 5\nGegenlesart, Neu: alle\nAngenommen: Calm.\n{-☐-} {+☑+} Windy',
  ]);
});

test('a change to any attribute that counts towards the revision shows', () => {
  const uses = [...ELEMENTS].flatMap(([name, { required = [], optional = [] }]) =>
    name === 'Widget' ? [] : [...required, ...optional].map((attribute) => [name, attribute]),
  );
  const unseen = uses.filter(([name, attribute]) => {
    const [before, after] = ['any', 'other'].map((value) => body(`<${name} ${attribute}="${value}" />`));
    return changed(before!, after!).length === 0;
  });
  expect(unseen).toEqual([]);
});

test('a sentence that leaves a callout shows as a change, and a keeper’s brackets stay as typed', () => {
  expect(
    changed(body('<Open>\n\n[/Open] x\n\nTwo.\n\n</Open>'), body('<Open>[/Open] x</Open>\n\nTwo.')),
  ).toEqual(['body: Open: [/Open] x\n{-Open:-} Two.']);
  expect(changed(body('Roll 2.'), body('Roll ~~2~~ 3<sup>2</sup>'))).toEqual([
    'body: Roll {-2.-}{+(Struck out: 2) 3^2+}',
  ]);
});

test('a spoiler’s text is left out if it is unchanged, and covered if it changed', () => {
  const version = (open: string, hidden: string) =>
    body(`${open}\n\n${spoiler(`${hidden}[^1]`)}\n\n[^1]: Teeth.`);
  expect(changed(version('Once.', 'A griffin.'), version('Twice.', 'A griffin.'))).toEqual([
    'body: {-Once.-}{+Twice.+}\nSpoiler (Box 2)\nSpoiler',
  ]);
  expect(changed(version('Once.', 'A griffin.'), version('Twice.', 'A dragon.'))).toEqual([
    'body: {-Once.-}{+Twice.+}\nSpoiler (Box 2)\nSpoiler',
    'covered body: Spoiler (Box 2): A {-griffin.-}{+dragon.+}\nSpoiler: Teeth.',
  ]);
});

test('words that a keeper has since put under a spoiler are covered where they were removed', () => {
  const before = entry({ verdict: 'Only the griffin.', answer: 'no' }, 'A griffin dives.');
  const after = entry({ verdict: 'Only one beast.', answer: 'yes' }, spoiler('A griffin dives.'));
  expect(changed(before, after).filter((part) => !part.startsWith('covered'))).toEqual([
    'answer: {-No-}{+Yes+}',
  ]);
});

test('what an earlier label hid stays covered once the label is gone', () => {
  const before = entry({ verdict: 'Only the griffin.', spoiler: 'Box 2' });
  expect(changed(before, entry())).toEqual([expect.stringMatching(/^covered verdict/)]);
  expect(changed(before, entry({ spoiler: 'Box 2' }))).toEqual([expect.stringMatching(/^verdict/)]);
});
