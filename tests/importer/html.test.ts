import { expect, test } from 'vitest';
import { hasHidden } from '../../src/core/import/hidden.ts';
import { read } from './documents.ts';
import { outline } from './outline.ts';

const PAIRS = [
  ['May a barge turn round?', 'Only in a basin.'],
  ['Who pays the toll?', 'The owner of the cargo.'],
];
const EXPECTED = PAIRS.map((pair) => pair.join(' | '));
const each = (shape) => PAIRS.map(([question, answer]) => shape(question, answer)).join('\n');

test.each([
  ['headings', each((q, a) => `<h3>${q}</h3><p><a name="x"></a></p><p>${a}`)],
  ['a description list', `<dl>${each((q, a) => `<div><dt>${q}<dd>${a}</div>`)}</dl>`],
  ['details', each((q, a) => `<details><summary><h4>${q}</h4></summary>${a}</details>`)],
  [
    'an accordion',
    each((q, a) => `<h2><button aria-expanded="false">${q}</button></h2><div hidden>${a}</div>`),
  ],
  ['classes', each((q, a) => `<div class="faq-question">${q}</div><div>${a}</div>`)],
  ['a table', `<table><tr><th>Question<th>Answer${each((q, a) => `<tr><td>${q}<td>${a}`)}</table>`],
  ['a table with no header', `<table>${each((q, a) => `<tr><td>${q}<td>${a}`)}</table>`],
  ['a table of markers', `<table>${each((q, a) => `<tr><td>Q:<td>${q}<tr><td>A:<td>${a}`)}</table>`],
  ['a layout table', `<table><tr><td>${each((q, a) => `<b>${q}</b><br>${a}<br><br>`)}</table>`],
  [
    'styled spans',
    `<style>.c1{font-weight:700}</style>${each((q, a) => `<p><span class="c1">${q}</span> ${a}</p>`)}`,
  ],
  ['lists beside their items', `<ul>${each((q, a) => `<li>${q}</li><ul><li>${a}</li></ul>`)}</ul>`],
])('questions in %s keep their answers', async (_, html) => {
  expect((await read('faq.html', html)).rulings).toEqual(EXPECTED);
});

test('the names in an outline and bold paragraphs are headings', async () => {
  const list = '<ul><li>Locks</li><ul><li>May I wait?</li><ul><li>Yes, once.</li></ul></ul></ul>';
  const { rulings } = await read(
    'faq.html',
    `<h1>FAQ</h1>${list}<h2>Tolls</h2><p><b>Coal</b></p><p>It is free.</p>`,
  );
  expect(rulings).toEqual(['Locks | May I wait? | Yes, once.', 'Tolls | Coal | It is free.']);
});

test('boilerplate is reported, scripts are dropped, and each ruling has its line', async () => {
  const page = `<!doctype html><nav><a href="/">Home</a></nav><script>alert('Why?')</script>
    ${each((q, a) => `<h3>${q}</h3><p>${a}</p>`)}<div class="sidebar">News</div><footer>Our club</footer>`;
  const { rulings, leftOut, drafts } = await read('saved.txt', page);
  expect(rulings).toEqual(EXPECTED);
  expect(leftOut).toEqual(['Home', 'News', 'Our club']);
  expect(drafts.map(({ line }) => line)).toEqual([2, 3]);
});

test('a spoiler is hidden, and what follows it is not', async () => {
  const { drafts } = await read(
    'faq.html',
    '<h1>FAQ</h1><details><summary>Voyage 3 spoilers</summary><p>Q: Does it sink?<p>A: Yes.</details><p>Q: May I row?<p>A: No.',
  );
  expect(drafts.map(({ blocks }) => blocks.some(hasHidden))).toEqual([true, false]);
});

test.each([
  [
    'raised and lowered text',
    '<p>10<sup>2</sup>, 2<sup>-n</sup>, 1<sup>st</sup>, H<sub>2</sub>O',
    ['10², 2^-n, 1st, H₂O'],
  ],
  [
    'a formula',
    '<p><math><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mn>2</mn></mfrac></math>',
    ['(a+1)/2'],
  ],
  [
    'icons',
    '<p>Pay <i class="icon icon-oar"></i> <span title="coin"></span> <img src="i/rope.png" width="16"> <svg><title>sail</title></svg> <i class="fa fa-chevron-down"></i>',
    ['Pay [oar] [coin] [rope] [sail]'],
  ],
  ['cut-up runs', '<p><b>May </b><b><u>I</u> row? </b>No.', ['**May _I_ row?** No.']],
  ['a strike over blocks', '<del><p>Row.</p><ul><li>Sail.</ul></del>', ['~~Row.~~', '{- ~~Sail.~~}']],
  ['a quotation', '<p>Say <q> <i>row</i> </q>.', ['Say “_row_”.']],
  ['Roman numerals', '<ol type="I" start="9"><li>Row<li>Sail</ol>', ['IX. Row', 'X. Sail']],
  ['line breaks', '<p>Row.<br>Sail.<br> <br>Moor.<br>', ['Row.⏎Sail.', 'Moor.']],
  [
    'list numbers',
    '<ol start="4"><li>Row<ol type="a"><li>fast<li>slow</ol><li>Sail<li value="9">Moor</ol>',
    ['{4. Row a. fast b. slow 5. Sail}', '{9. Moor}'],
  ],
  [
    'the list levels of Google Docs',
    '<ul class="lst-kix_a-0"><li>Row</ul><ul class="lst-kix_a-1"><li>fast</ul>',
    ['{- Row {- fast}}'],
  ],
  [
    'spans in a table',
    '<table><tr><td colspan="2">Tolls<tr><td rowspan="2">Coal<td><p>1<p>2<tr><td>3</table>',
    ['Tolls |  // Coal | 1⏎2 // Coal | 3'],
  ],
  [
    'a redirect',
    '<p><a href="https://www.google.com/url?q=https://example.org/a&sa=D">Rules</a>',
    ['<Rules → https://example.org/a>'],
  ],
  [
    'notes',
    '<p>Row.<sup><a href="#ftnt1" id="ftnt_ref1">[1]</a></sup><p>Sail.<div><p><a href="#ftnt_ref1" id="ftnt1">[1]</a> Page 2</div>',
    ['Row. (Page 2)', 'Sail.'],
  ],
  ["the tags of Word's export", '<p>Row<o:p></o:p> to <st1:place>York</st1:place>.', ['Row to York.']],
])('%s read as a browser shows them', async (_, html, blocks) => {
  expect(await outline('faq.html', html)).toMatchObject({ blocks, notices: [] });
});

test('looks come from rules, inline styles and old attributes', async () => {
  const { blocks, looks } = await outline(
    'faq.html',
    `<style>.ft1, .ft2 { font: italic bold 24px/30px Arial } p.c1 { margin: 0 0 0 36pt; color: red }
      @media print { p { display: none } }</style>
    <p class="ft2">Locks<p class="c1">Row.<center><font size="+2">Tolls</font></center>
    <div class="rule"><p align="center" style="font-size: 50%">Pay.</div><dl><dt>Why?<dd><p>So.</dl><button>How?</button>`,
  );
  expect(blocks[0]).toBe('**_Locks_**');
  expect(looks).toEqual([
    { size: 18 },
    { size: 12, indent: 3, colour: 'red' },
    { size: 18, centred: true },
    { size: 6, centred: true, style: 'rule' },
    ...['dt', 'dd', 'button'].map((style) => ({ size: 12, style })),
  ]);
});

test('hidden text and comments are reported, but a closed panel is read', async () => {
  const { blocks, leftOut } = await outline(
    'faq.html',
    `<style>.x { display: none }</style><p>Row<span class="x"> (ask Ann)</span>.<!-- check --><a href="#cmnt1">[a]</a></p>
    <p hidden>Draft</p><p onclick="show()">Why?</p><div class="x">So.</div>
    <div><p><a href="#cmnt_ref1" id="cmnt1">[a]</a>Wrong?<p>Quite.</div>`,
  );
  expect(blocks).toEqual(['Row.', 'Why?', 'So.']);
  expect(leftOut).toEqual(['(ask Ann)', 'check', 'Draft', '[a]Wrong? Quite.']);
});

test.each([
  [
    'a table',
    '<table><tr><td>Row<td>1<tr hidden><td>Draft<tr style="text-decoration:line-through"><td>Sail<td>2</table>',
    ['Row | 1 // ~~Sail~~ | ~~2~~'],
  ],
  [
    'a list',
    '<ul><li>Row</li><div hidden><li>Draft</li></div><del><li>Sail</li></del></ul>',
    ['{- Row - ~~Sail~~}'],
  ],
  ['<pre>', '<pre>Row. <b style="display:none">Draft</b></pre>', ['Row.']],
])('what is hidden or struck out in %s stays so', async (_, html, blocks) => {
  expect(await outline('faq.html', html)).toMatchObject({ blocks, leftOut: ['Draft'] });
});

test("a wiki's page loses its menus and edit links", async () => {
  const { blocks } = await outline(
    'faq.html',
    `<div id="mw-navigation"><h2>Menu</h2></div><div id="siteSub">From us</div>
    <h2>Locks<span class="mw-editsection">[edit]</span></h2><p>Wait for the keeper to open the gate.`,
  );
  expect(blocks).toEqual(['## Locks', 'Wait for the keeper to open the gate.']);
});
