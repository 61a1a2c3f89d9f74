import { expect, test } from 'vitest';
import { entry, KITES, loadWith, type Files } from '../support/content.ts';

const DIVE = 'kites/rulings/dive.mdx';

function problemsWith(files: Files) {
  return loadWith(files).problems.map(({ file, line, cause, hint }) => `${file}:${line} ${cause} ${hint}`);
}

const withVerdict = (verdict: string) => ({ [DIVE]: entry().replace('Yes, once a turn.', verdict) });

test.each([
  ['Roll on table #3 twice.', '#3 twice.'],
  ['Roll the # of dice shown.', '# of dice shown.'],
  ['!Never in a gust.', '!Never'],
  ['&c. applies too.', '&c.'],
])('the verdict %j is refused rather than cut short', (verdict, lost) => {
  expect(problemsWith(withVerdict(verdict))).toEqual([
    expect.stringContaining(`${DIVE}:3 YAML would drop "${lost}"`),
  ]);
});

test('quoted text, comments and anchors that are used all pass', () => {
  const game = `${KITES}publisher: &us Us # optional\n#summary: later\naliases: [*us]\n`;
  expect(problemsWith({ ...withVerdict('"Table #3." # checked'), 'kites/game.yaml': game })).toEqual([]);
});

test.each<[string, Files, RegExp]>([
  ['an unclosed quote', withVerdict('"Yes'), /dive.mdx:3 Bad YAML: Missing closing/],
  ['a malformed language', { 'site.yaml': 'name: A\nlanguage: en-gb-gb' }, /:2 .*language code/],
  ['a game named 500', { '500/game.yaml': KITES }, /the site itself uses/],
  ['a picture with # in its name', { [DIVE]: entry({}, '![a](a%231.png)') }, /Rename the file/],
  ['an HTML line break', { [DIVE]: entry({}, 'a<br>b') }, /as <br \/>/],
  ['an HTML comment', { [DIVE]: entry({}, '<!-- a -->') }, /cannot hold <!--/],
  ['a link in angle brackets', { [DIVE]: entry({}, '<https://example.org>') }, /without < and >/],
  ['an entry beside site.yaml', { 'a.mdx': entry() }, /^a.mdx:1 This is not read/],
  ['an entry in a folder that is no game', { 'go/a.mdx': entry() }, /a.mdx:1 This is not read/],
])('%s is explained', (_name, files, message) => {
  expect(problemsWith(files)).toEqual([expect.stringMatching(message)]);
});

test('a slip in game.yaml neither hides a slip in a ruling nor condemns a good link', () => {
  expect(
    problemsWith({
      'kites/game.yaml': `${KITES}publishr: Us\n`,
      [DIVE]: entry({ phase: 'fligt' }, '[a](/kites/) [b](/phases/kites/flight/) [c](/kites/gone/)'),
    }),
  ).toEqual([
    expect.stringContaining('Unknown key "publishr"'),
    expect.stringContaining('Unknown phase "fligt"'),
    expect.stringContaining('"/kites/gone/" leads to no page'),
  ]);
});

test('a bonus and a penalty are different keywords', () => {
  const files = { [DIVE]: entry({ keyword: ['+1 lift', '-1 lift', 'Mk-1'] }) };
  expect(loadWith(files).casebook.rulings[0]?.keywords).toEqual(['plus-1-lift', 'minus-1-lift', 'mk-1']);
});

test("a link may lead to the site's own pages, and to a pack that has a ruling to print", () => {
  const links = '[a](/edit/?game=kites) [b](/offline/) [c](/changes/feed.xml) [d](/print/kites/)';
  expect(problemsWith({ [DIVE]: entry({}, links) })).toEqual([]);
  expect(problemsWith({ [DIVE]: entry({ spoiler: 'Finale' }, links) })).toEqual([
    expect.stringContaining('"/print/kites/" leads to no page'),
  ]);
});

test('a ruling that is listed as removed but is still there is reported on its line', () => {
  expect(problemsWith({ 'site.yaml': 'name: A\nremoved:\n  - id: kites/dive\n    reason: Old.\n' })).toEqual([
    expect.stringMatching(/^site.yaml:3 "kites.dive" is listed as removed/),
  ]);
});
