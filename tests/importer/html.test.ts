import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { hasHidden } from '../../src/core/import/hidden.ts';
import { read } from './documents.ts';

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

test('furniture is reported, scripts are dropped, and each ruling has its line', async () => {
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

test.each(['koi8-r', 'utf8', 'utf16'])(
  'a page that declares KOI8-R reads the same saved as %s',
  async (encoding) => {
    const bytes = iconv.encode('<meta charset="koi8-r"><h3>Можно?</h3><p>Да.</p>', encoding);
    expect((await read('faq.html', bytes)).rulings).toEqual(['Можно? | Да.']);
  },
);
