// A site with an address and a git history, built at the root and under a sub-path.
// Each ruling here costs two preview images, so most games belong in features.ts.
import { commit, git } from '../history/repository.ts';
import { entry, folderWith, writeFiles } from '../support/content.ts';
import { game, WITH_HOUSE_RULES } from './game.ts';

const CITED =
  '<Widget use="targeted-attack-dice" />\n\nGusts help.[^1]\n\n- One item\n\n<Inferred>\nRain does not.\n</Inferred>\n\n[^1]: Mostly.';

const cite = game('cite', {
  'rulings/dive.mdx': entry({}, CITED),
  'rulings/old.mdx': entry({
    title: 'Old </script> "one"?',
    status: 'withdrawn',
    reason: 'A slip.',
  }),
});

const standing = game('standing', {
  'game.yaml': WITH_HOUSE_RULES,
  'rulings/our-dive.mdx': entry({
    title: 'Is swooping allowed here?',
    verdict: 'Never indoors.',
    source: 'club',
    overrides: 'dive',
  }),
  'rulings/loop.mdx': entry({ title: 'Does a loop score?', verdict: 'One point.', edition: '1.0' }),
  'rulings/new-loop.mdx': entry({
    title: 'What is a full loop worth?',
    verdict: 'Two points.',
    supersedes: 'loop',
  }),
  'rulings/tail.mdx': entry({ title: 'Is a tail needed?', edition: '1.0' }),
  'rulings/knot.mdx': entry({
    title: 'Do knots count?',
    status: 'withdrawn',
    reason: 'It misread the card.',
  }),
  'rulings/reel.mdx': entry(
    { title: 'Can a spool jam?', verdict: 'Only in rain.', keyword: 'Spools', review: 'Ask Sam' },
    'Only in rain. Dry it first.',
  ),
  'rulings/wind.mdx': entry(
    {
      title: 'How fast does a spool wind?',
      verdict: 'Two squares.',
      keyword: 'Spools',
      review: 'Ask Sam',
    },
    '<Old>One square.</Old>\n\nNew text: Two squares.',
  ),
});

const PIXEL = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');

export const MARKUP = '<img src=x onerror=alert(1)> & "{6*7}"';
const MIXED = [
  '---',
  '# Big heading',
  'Text \\<script>alert(1)\\</script> \\{6*7} near a gust, then a gust. [Dive](dive.mdx) ![A kite](kite.gif)',
  '<Note title="<b>&quot;">\\<i>inside</Note>',
  '#### Deep heading',
  `| Wind | Squares |\n| :-: | --: |\n| ${'long'.repeat(40)} | 2<br />3 |`,
  '- [x] done\n\nA footnote.[^1]\n\n[^1]: Its text.',
  '<Widget use="heavy-guns" />\n\n<Widget use="targeted-attack-dice" />',
].join('\n\n');
const text = game('text', {
  'rulings/ветер.mdx': entry({ title: MARKUP, verdict: MARKUP, keyword: [MARKUP, '風', '+'] }, MIXED),
  'rulings/kite.gif': PIXEL,
  'glossary.yaml': `- term: Gust\n  definition: '${MARKUP}'\n`,
});

const rolling = (bonus: string) =>
  `<Widget use="heavy-guns" />\n\n## Why\n\n${'The wind blows on. '.repeat(10)}Roll at ${bonus} to dive.`;

/** One ruling of the game "history", before and after an edit. It is then renamed. */
export const WORDINGS = [entry({}, rolling('-1')), entry({ verdict: 'Yes, twice a turn.' }, rolling('+1'))];

export function publishedContent() {
  const content = folderWith({
    'site.yaml': 'name: Club & co\nremoved: [{ id: marbles, reason: Nobody plays it. }]',
    'pages/about.mdx': '---\ntitle: About us\nformerly: who-we-are\n---\nA club.\n',
    ...cite,
    ...standing,
    ...text,
  });
  for (const wording of WORDINGS) {
    writeFiles(content, game('history', { 'rulings/dive.mdx': wording }));
    commit(content);
  }
  git(content, 'mv', 'history/rulings/dive.mdx', 'history/rulings/swoop.mdx');
  commit(content);
  return content;
}
