import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serveSite } from '../../src/node/serve.ts';
import { defects, newPage } from '../support/browser.ts';
import { build } from '../support/cli.ts';
import { runCommand } from '../support/command.ts';
import { contentWith, entry, folderWith, writeFiles } from '../support/content.ts';
import { sharedSite } from '../support/shared-site.ts';

const REPOSITORY = 'https://github.com/club/rules';
const GAME = `name: Kites
phases: [Launch, Flight]
keywords:
  - { name: Tailwind, synonyms: [breeze] }
${Array.from({ length: 1000 }, (_, at) => `  - Card ${at}\n`).join('')}sources:
  - { id: faq, title: Kites FAQ, authority: official }
  - { id: club, title: Club rules, authority: house }
`;
const DICE = `\uFEFF---
# Agreed in spring.
game: kites
title: 'How many dice?'   # as asked
verdict: "Half of them."
asked: [ how many ]
keyword:
  - Card 7
phase: Flight
source: faq
---

<Widget   use='targeted-attack-dice'/>

* Round __down__, as in [[dive]].

<Open>Whether wind counts.</Open>

| Dice | Half |
|-|-:|
| 7 | 3 |
`.replaceAll('\n', '\r\n');
const FILES = {
  'site.yaml': `name: Test club\nrepository: ${REPOSITORY}\n`,
  'kites/game.yaml': GAME,
  'kites/rulings/dice.mdx': DICE,
  'kites/rulings/dive.mdx': entry({ supersedes: 'dice', formerly: 'swoop' }),
  'kites/rulings/gust.mdx': entry({ title: 'Gusts?', related: 'swoop', review: 'Ask Sam' }),
  'kites/rulings/finale.mdx': entry({ title: 'Does the dragon win?', spoiler: 'Scenario 9' }),
  'empty/game.yaml': 'name: Empty\n',
};

const out = folderWith();
let site: Awaited<ReturnType<typeof serveSite>>;
beforeAll(async () => {
  await build(contentWith(FILES), out, '--base', '/club/');
  site = await serveSite(out, { host: '127.0.0.1', port: 0 });
});
afterAll(() => site?.server.close().closeAllConnections());

const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const read = (name: string) => readFileSync(path.join(out, name), 'utf8');

async function opened(address: string) {
  const page = await newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.goto(site.url + address);
  return page;
}

async function download(page: Page) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the file').click(),
  ]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

async function expectToPassCheck({ name, text }: { name: string; text: string }) {
  const content = contentWith(FILES);
  writeFiles(content, { [`kites/rulings/${name}`]: text });
  const { status, stdout, stderr } = await runCommand(['check', '--content', content]);
  expect(stdout + stderr).not.toMatch(/(error|warning):/);
  expect(status).toBe(0);
}

test('a ruling with a widget is edited through the form, and passes check with nothing else changed', async () => {
  const page = await opened('kites/dice/');
  await link(page, 'Edit').click();
  expect(await download(page)).toEqual({ name: 'dice.mdx', text: DICE });

  await field(page, 'Verdict').fill('Half: never none.');
  await field(page, 'Keywords').fill('breez');
  await button(page, 'Tailwind').click();
  const body = field(page, 'Explanation');
  await body.fill((await body.inputValue()).replace('wind', 'rain'));
  await expect
    .poll(() => page.locator('.edit-preview').innerText())
    .toMatch(/never none[^]*Halve your dice[^]*as in dive[^]*Whether rain counts/);
  expect(await defects(page)).toEqual([]);
  await page.setViewportSize({ width: 1280, height: 800 });
  expect(await defects(page)).toEqual([]);
  const saved = await download(page);
  expect(saved.text).toBe(
    DICE.replace('Half of them.', 'Half: never none.')
      .replace('Card 7\r\n', 'Card 7\r\n  - Tailwind\r\n')
      .replace('wind counts', 'rain counts'),
  );
  await expectToPassCheck(saved);

  const propose = link(page, 'Propose on GitHub');
  expect(await propose.getAttribute('href')).toBe(`${REPOSITORY}/edit/main/content/kites/rulings/dice.mdx`);
  // The link is never followed.
  await page.evaluate(() => addEventListener('click', (event) => event.preventDefault()));
  await propose.click();
  await page.getByText('Copied.').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('Whether rain counts');
});

test('a house rule is added through the form, with every component, and passes check', async () => {
  const page = await opened('kites/');
  await link(page, 'Add a ruling').click();
  await button(page, 'Download the file').click();
  expect(await page.getByRole('alert').innerText()).toMatch(/“Question” is missing[^]*“Source” is missing/);
  expect(await defects(page)).toEqual([]);

  await field(page, 'Question').fill('Dive?');
  await field(page, 'Verdict').fill('No: see table #3.');
  await field(page, 'Yes or no').selectOption('no');
  await field(page, 'Source').selectOption('club');
  await field(page, 'Keywords').fill('card');
  expect(await page.locator('[data-suggestions] button').count()).toBe(9);
  await field(page, 'Keywords').fill('card 999');
  await field(page, 'Keywords').press('Enter');
  await field(page, 'Launch').check();
  await field(page, 'Overrides').fill('kite dive');
  await button(page, 'Can a kite dive?').waitFor();
  await button(page, 'Can a kite dive?').click();
  for (const insert of await page.locator('.edit-inserts button').all()) {
    await insert.click();
    await page.keyboard.press('Control+End');
  }
  const saved = await download(page);
  expect(saved.name).toBe('dive-2.mdx');
  expect(saved.text).toContain(
    '---\ntitle: Dive?\nverdict: "No: see table #3."\nanswer: no\ngame: kites\nkeyword: [Card 999]\nphase: [launch]\nsource: club\noverrides: [dive]\n---\n\n## Heading\n\n<Rule>\n',
  );
  expect(saved.text).toMatch(/<DicePool[^]*<Lookup[^]*<\/Checklist>\n\n<Widget .*\n$/);
  await expectToPassCheck(saved);
  const address = new URL((await link(page, 'Propose on GitHub').getAttribute('href'))!);
  expect(Object.fromEntries(address.searchParams)).toEqual({
    filename: 'content/kites/rulings/dive-2.mdx',
    value: saved.text,
  });
});

test('what check would refuse is explained, and unsaved work is not left without a warning', async () => {
  const page = await opened('edit/?ruling=kites/dice');
  const problems = () => page.locator('.edit-fields .edit-problem').allInnerTexts();
  await field(page, 'Status').selectOption('withdrawn');
  await field(page, 'Supersedes').fill('dive');
  await field(page, 'Supersedes').press('Enter');
  await field(page, 'Explanation').fill('Fine.\n\n[Go](javascript:go) {6*7}');
  expect(await problems()).toEqual([
    expect.stringMatching(/^Line 3: The link "javascript:go" is not allowed/),
    expect.stringMatching(/^Line 3: Entries cannot hold an expression/),
    'A withdrawn ruling needs a reason.',
    expect.stringMatching(/^“Supersedes” goes round in a circle/),
  ]);
  expect(await page.locator('.edit-preview a').count()).toBe(0);
  await field(page, 'Explanation').fill('<Widget use="nothing" />\n\n[Gone](/kites/gone/)');
  expect((await problems()).join()).toMatch(/no calculator “nothing”.*leads to no ruling/);

  const warned = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await warned).type()).toBe('beforeunload');
  await (await warned).accept();
});

test('review notes stay private, the ruling stays marked, and a former slug may be referred to', async () => {
  const page = await opened('edit/?ruling=kites/gust');
  await page.getByText('has notes for the keeper').waitFor();
  const saved = await download(page);
  expect(saved.text).toMatch(/related: swoop\nreview: "The edit form left out/);
  await expectToPassCheck(saved);
});

test('the questions of other rulings are fetched only when one is looked for', async () => {
  const page = await newPage();
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(`${site.url}edit/?game=kites`);
  await field(page, 'Question').fill('Why?');
  expect(fetched.join() + read('edit/data/kites.json')).not.toMatch(/questions\.json|How many/);
  await field(page, 'Supersedes').fill('how many');
  await button(page, 'How many dice?').waitFor();
});

test('a calculator is inserted by its button, not by moving through the menu', async () => {
  const page = await opened('edit/?game=kites');
  await field(page, 'This game’s calculators').press('ArrowDown');
  expect(await field(page, 'Explanation').inputValue()).toBe('');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  expect(await field(page, 'Explanation').inputValue()).toBe('<Widget use="targeted-attack-dice" />');
});

test('without the clipboard API a message is still copied', async () => {
  const page = await opened('edit/?ask=zeppelin');
  const clipboard = await page.evaluateHandle(() => {
    const real = navigator.clipboard;
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    return real;
  });
  await button(page, 'Copy the message').click();
  await page.getByText('Copied.').waitFor();
  expect(await clipboard.evaluate((real) => real.readText())).toContain('Ruling wanted: zeppelin');
});

test('a spoiler stays covered, and an unknown ruling is reported', async () => {
  const page = await opened('edit/?ruling=kites/finale');
  const cover = button(page, 'Show the spoiler: Scenario 9');
  await cover.waitFor();
  expect((await page.content()) + read('edit/data/kites.questions.json')).not.toContain('dragon');
  await cover.click();
  expect(await page.locator(':focus').inputValue()).toBe('Does the dragon win?');
  await page.goto(`${site.url}edit/?ruling=kites/nothing`);
  await page.getByText('This site has no “kites/nothing”').waitFor();
});

test('reports and requests go to a filled-in issue, and a game with no rulings can be added to', async () => {
  const page = await opened('kites/dice/');
  const issue = async (name: string) => decodeURIComponent((await link(page, name).getAttribute('href'))!);
  expect(await issue('Report a problem')).toContain(
    `${REPOSITORY}/issues/new?title=Problem+with+kites/dice&body=/club/kites/dice/?rev=`,
  );
  await page.goto(`${site.url}search/?q=zeppelin&game=kites`);
  expect(await issue('Ask for a ruling')).toContain(
    '/issues/new?title=Ruling+wanted:+zeppelin&body=Game:+Kites',
  );
  await page.goto(`${site.url}empty/`);
  await link(page, 'Add a ruling').click();
  await page.getByText('This game has no source yet').waitFor();
});

test('readers, the offline save and search engines get nothing of the form', async () => {
  const lists = globSync('offline/**/*.json', { cwd: out }).map(read).join();
  expect(lists).toContain('kites/dice/');
  expect(lists).not.toContain('"edit/');
  const ofForm = globSync('assets/*.js', { cwd: out }).filter((name) =>
    /Hand it over|mdxJsxFlowElement|ZodError|YAMLParseError/.test(read(name)),
  );
  expect(ofForm.length).toBeGreaterThan(0);
  expect(ofForm.filter((name) => lists.includes(name))).toEqual([]);
  expect(read('edit/index.html')).toContain('content="noindex"');
  expect(read('robots.txt')).toContain('Disallow: /club/edit/data/');

  const page = await newPage();
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url().slice(site.url.length)));
  await page.goto(`${site.url}kites/dice/`);
  await page.locator('[data-widget][data-ready]').waitFor();
  await page.goto(`${site.url}search/?q=zeppelin`);
  await link(page, 'Ask for a ruling').waitFor();
  expect(fetched.filter((name) => ofForm.includes(name) || name.startsWith('edit/'))).toEqual([]);
});

test('without a repository there is a download, and a message to send to the keeper', async () => {
  const { url } = await sharedSite('plain');
  const page = await newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.goto(`${url}search/?q=zeppelin`);
  await link(page, 'Ask for a ruling').click();
  await button(page, 'Copy the message').click();
  await page.getByText('Copied.').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('Ruling wanted: zeppelin');
  expect(await defects(page)).toEqual([]);
  await page.goto(`${url}kites/dive/`);
  await link(page, 'Report a problem').click();
  expect(await field(page, 'Message').inputValue()).toContain(`${url}kites/dive/`);
  await page.goto(`${url}edit/?ruling=kites/dive`);
  expect((await download(page)).text).toBe(entry());
  expect(await page.getByText('Propose on').count()).toBe(0);
});
