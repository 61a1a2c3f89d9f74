import { gzipSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { isImportable } from '../../src/core/import/read/index.ts';
import { outline } from './outline.ts';

describe('Markdown', () => {
  test.each([
    ['a soft and a hard break', 'Row.\nSail.  \nMoor.', ['Row.\nSail.⏎Moor.']],
    [
      'anchors',
      '## Locks {#locks}\n\n## Tolls [#tolls]\n\nPay {2}.\n{: .note }',
      ['## Locks', '## Tolls', 'Pay {2}.'],
    ],
    ['a divider under a sentence', 'It sinks.\n---\nLocks\n---', ['It sinks.', '---', '## Locks']],
    [
      'chat spoilers',
      'It ||sinks, **twice**||. It >!burns!<.',
      ['It ||sinks, ||**||twice||**. It ||burns||.'],
    ],
    ['empty cells', '| a | b | c | d |\n|-|-|-|-|\n| 1 || 3 ||', ['a | b | c | d // 1 |  | 3 | ']],
    ['a tag left open', '<b>Why?<b>\n\nSo.', ['**Why?**', 'So.']],
    ['a hidden span', 'Lock 4 <span class="hidden">leaks.</span>', ['Lock 4 ||leaks.||']],
    ['code', 'Type `<hit> {{x}}`.\n\n```\n::: <b>\n```', ['Type `<hit> {{x}}`.', '```::: <b>```']],
    ['indented text', 'Tolls:\n\n    Coal is **free**.', ['Tolls:', 'Coal is **free**.']],
    [
      'Markdown inside HTML',
      '<details>\n<summary>Why?</summary>\nIt is **late**.\n- Row\n</details>\n\nEnd',
      ['▸ Why?', 'It is **late**.', '{- Row}', '◂', 'End'],
    ],
    [
      'a footnote',
      'Pay two.[^a] Go.\n\n[^a]: One in *winter*.\n\nEnd',
      ['Pay two. (One in _winter_.) Go.', 'End'],
    ],
    ['wiki links', 'See [[Weir]] and [[Old Lock|the lock]].', ['See Weir and the lock.']],
    [
      'components',
      'Play <Card name="Grey Heron" /> for <Coin/>.<Rule number="4.1" />',
      ['Play Grey Heron for [Coin]. [Rule 4.1]'],
    ],
    ['words in angle brackets', 'Name <any card> or <title> now.', ['Name [any card] or [title] now.']],
    [
      'Liquid',
      '{% raw %}Pay {% include icon.html name="coin" %}.{% endraw %}\n\n{% assign a = 1 %}',
      ['Pay coin.'],
    ],
    [
      'Hugo',
      '{{< hint >}}\nPay {{< icon "coin" >}} to {{ banker }}.\n{{< /hint >}}',
      ['Pay [coin] to [banker].'],
    ],
    [
      'pseudo-links',
      'Yes <post:12/34> <:oar:99> <https://example.org>',
      ['Yes [post] [oar] <https://example.org → https://example.org>'],
    ],
  ])('%s', async (_, text, blocks) => {
    expect((await outline('faq.md', text)).blocks).toEqual(blocks);
  });

  test.each([
    ['tip', '::: tip May I wait?\nYes.\n\n- Once\n:::\nEnd'],
    ['tip', ':::tip[May I wait?]\nYes.\n\n- Once\n:::\nEnd'],
    ['question', '??? question "May I wait?"\n    Yes.\n\n    - Once\n\nEnd'],
    ['faq', '> [!FAQ]- May I wait?\n> Yes.\n>\n> - Once\n\nEnd'],
    ['Callout', '<Callout title="May I wait?">\n\tYes.\n\n\t- Once\n</Callout>\nEnd'],
  ])('a %s box gives its title and its blocks', async (style, text) => {
    const { blocks, looks, lines } = await outline('faq.md', text);
    expect(blocks).toEqual(['May I wait?', 'Yes.', '{- Once}', 'End']);
    expect(looks[0]).toEqual({ style });
    expect(lines).toEqual([1, 2, 4, 6]);
  });

  test('a spoiler box hides its text, and an alert loses its marker', async () => {
    const { blocks } = await outline('faq.md', '::: spoiler Voyage 3\nIt sinks.\n:::\n\n> [!NOTE]\n> Row.');
    expect(blocks).toEqual(['Voyage 3', '||It sinks.||', 'Row.']);
  });

  test('cells beyond the last column are reported', async () => {
    expect((await outline('faq.md', '| a | b |\n|-|-|\n| 1 | 2 | 3 |')).leftOut).toEqual(['3']);
  });

  test('what only the site needs is reported', async () => {
    const text = `--- \ntitle: Barges\n--- \nimport X from './x'\n\n{/* draft */}\n<script>\n\ngo()</script>\n\n[Weir](../weir.md) [it](javascript:go) [Lock]({{ site.url }}/lock)\n\n[^9]: Unused`;
    const { blocks, leftOut, title, lines } = await outline('faq.mdx', text);
    expect([title, ...blocks, ...lines]).toEqual(['Barges', 'Weir it Lock', 11]);
    expect(leftOut).toEqual([
      'title: Barges',
      "import X from './x'",
      '{/* draft */}',
      '<script> go()</script>',
      '../weir.md',
      'javascript:go',
      expect.stringContaining('/lock'),
      'Unused',
    ]);
  });
});

describe('BBCode', () => {
  test.each([
    [
      '[B]Row[/B] [s]twice[/s] [-]thrice[/-] once.\nGo [Crew].',
      ['**Row** ~~twice~~ ~~thrice~~ once.⏎Go [Crew].'],
    ],
    [
      '[spoiler]It sinks.\n\n[quote]Glug[/quote][/spoiler] [o]Twice.[/o] End',
      ['||It sinks.||', '> ||Glug||', '||Twice.|| End'],
    ],
    ['[list=1]\n[*]Row\n[*]Sail\n[/list]\n[list][*]Moor[/list]', ['{1. Row 2. Sail}', '{- Moor}']],
    ['[url=https://example.org/?a=1]Rules[/url] <b> 2 < 3', ['<Rules → https://example.org/?a=1> <b> 2 < 3']],
    ['[table]\n[tr][td]a[/td][td]b[/td][/tr]\n[tr][td]1[/td][td]2[/td][/tr]\n[/table]', ['a | b // 1 | 2']],
  ])('%s', async (text, blocks) => {
    expect((await outline('post.txt', text)).blocks).toEqual(blocks);
  });

  test('sizes and centring are looks, and pictures are reported', async () => {
    const { looks, leftOut, lines } = await outline(
      'post.txt',
      '[center][size=150]Locks[/size][/center]\nWait.[imageid=7]',
    );
    expect(looks).toEqual([{ size: 18, centred: true }, { size: 12 }]);
    expect([...lines, ...leftOut]).toEqual([1, 2, '[imageid=7]']);
  });
});

describe('wiki markup', () => {
  test.each([
    [
      "== Locks ==\n'''No''', ''never'' at a [[Deep Lock|lock]]s.<ref name=a>Page 2</ref>",
      ['## Locks', '**No**, _never_ at a locks. (Page 2)'],
    ],
    ['# Row\n#* slowly\n#: or not\n# Sail\n\nEnd', ['{1. Row {- slowly} or not 2. Sail}', 'End']],
    ['; Why? : Because.\nEnd', ['Why?', 'Because.', 'End']],
    [
      '{| class="x"\n! Cargo !! Toll\n|-\n| rowspan="2" | Coal || 2\n|-\n| 3\n|}',
      ['Cargo | Toll // Coal | 2 // Coal | 3'],
    ],
    ['Pay {{icon|oar}} [[File:Coin.png|20px]] to {{card|[[Heron]]|size=2}}.', ['Pay [oar] [Coin] to Heron.']],
    ['{{Ruling\n|q=Why?\n|a=It is {{spoiler|late}}.\n}}', ['Why?', 'It is ||late||.']],
    [
      "<nowiki>''a''</nowiki> <s>b</s> [https://example.org c] __TOC__",
      ["''a'' ~~b~~ <c → https://example.org>"],
    ],
  ])('%s', async (text, blocks) => {
    expect((await outline('faq.wiki', text)).blocks).toEqual(blocks);
  });

  test('it is known in a text file', async () => {
    const { blocks, lines } = await outline('faq.txt', '{{Banner}} \n== Locks ==\nWait.\n== Tolls ==\nPay.');
    expect(blocks).toEqual(['## Locks', 'Wait.', '## Tolls', 'Pay.']);
    expect(lines).toEqual([2, 3, 4, 5]);
  });
});

describe.each([
  ['faq.html', '<p>Roll <oar> or <gm>two</gm> dice.'],
  ['faq.md', 'Roll <oar> or <gm>two</gm> dice.'],
  ['faq.bbcode', 'Roll [oar] or [gm]two[/gm] dice.'],
  ['faq.wiki', 'Roll {{oar}} or {{gm|two}} dice.'],
])('unknown tags in %s', (name, text) => {
  test('give their text or a symbol, and a notice', async () => {
    const { blocks, notices } = await outline(name, text);
    expect(blocks).toEqual(['Roll [oar] or two dice.']);
    expect(notices).toEqual([expect.stringMatching(/gm\. .*--tag NAME=text\|symbol\|spoiler\|old\|skip/)]);
  });

  test.each([
    [{ oar: 'text', GM: 'spoiler' }, 'Roll oar or ||two|| dice.', 0],
    [{ oar: 'symbol', gm: 'old' }, 'Roll [oar] or ~~two~~ dice.', 0],
    [{ oar: 'skip', gm: 'skip' }, 'Roll or dice.', 2],
  ])('follow %o', async (tags, expected, reported) => {
    const { blocks, notices, leftOut } = await outline(name, text, { tags });
    expect([...blocks, ...notices, leftOut.length]).toEqual([expected, reported]);
  });
});

test('a .gz file is read as what it holds', async () => {
  expect((await outline('faq.md.gz', gzipSync(strToU8('*Row.*')))).blocks).toEqual(['_Row._']);
  const records = gzipSync(strToU8('{"q": "May I row?", "a": "No."}\n{"q": "May I sail?", "a": "Yes."}\n'));
  expect((await outline('faq.jsonl.gz', records)).drafts).toHaveLength(2);
});

test('a folder gives up its documents, packed or not', () => {
  const names = ['a.wiki', 'a.b.RST', 'a.jsonl.gz', 'a.tar.gz', 'a.gz', 'a.png', 'a.md/b'];
  expect(names.filter(isImportable)).toEqual(['a.wiki', 'a.b.RST', 'a.jsonl.gz']);
});
