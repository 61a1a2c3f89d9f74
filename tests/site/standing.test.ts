import { expect, test } from 'vitest';
import { defects, newPage } from '../support/browser.ts';
import { BASES } from '../sites/index.ts';
import { sharedSite } from '../support/shared-site.ts';

test.each(BASES)(
  'under %s, whether a ruling stands or awaits review shows on pages, in lists and in search',
  async (base) => {
    const { url } = await sharedSite(`published ${base}`);
    const page = await newPage();
    const tops = {
      dive: /a house rule overrides[^]*Never indoors[^]*Yes, once a turn/,
      'our-dive': /overrides another ruling[^]*Never indoors[^]*Yes, once a turn/,
      loop: /has been superseded[^]*Two points[^]*One point/,
      'new-loop': /supersedes an earlier[^]*Two points[^]*One point/,
      tail: /Not yet reviewed for 2\.0/,
      knot: /withdrawn\. It misread the card/,
      reel: /Only in rain[^]*Not yet checked/,
    };
    for (const [slug, top] of Object.entries(tops)) {
      await page.goto(`${url}standing/${slug}/`);
      expect(await page.locator('.verdicts').innerText()).toMatch(top);
      if (base === '/') expect(await defects(page)).toEqual([]);
    }
    await page.goto(`${url}standing/loop/`);
    await page.locator('[data-counterpart] a').click();
    await page.waitForURL(`${url}standing/new-loop/`);

    const results = async (question: string) => {
      await page.goto(`${url}search/?q=${question}&game=standing`);
      const rulings = page.locator('a[data-result], a[data-near]');
      await rulings.first().waitFor();
      return (await rulings.allInnerTexts()).slice(0, 2);
    };
    expect(await results('does a loop score')).toEqual([
      expect.stringMatching(/Two points[^]*Current/),
      expect.stringMatching(/One point[^]*Superseded/),
    ]);
    expect(await results('can a kite dive')).toEqual([
      expect.stringMatching(/Never indoors[^]*House rule/),
      expect.stringContaining('House rule applies'),
    ]);
    expect(await results('can a spool jam')).toContainEqual(expect.stringContaining('Not yet checked'));

    const struck = () =>
      page
        .locator('.ruling-list p')
        .evaluateAll((all) =>
          all
            .filter((p) => getComputedStyle(p).textDecorationLine === 'line-through')
            .map((p) => p.textContent.trim()),
        );
    expect(await results('do knots count')).toEqual([expect.stringContaining('Withdrawn')]);
    expect(await page.locator('a[data-result]').count(), 'a withdrawn ruling is no answer').toBe(0);
    await results('does a loop score');
    expect(await struck()).toEqual(['One point.']);
    await page.goto(`${url}standing/`);
    expect(await struck()).toEqual(['Yes, once a turn.', 'One point.']);
    expect(await page.locator('li:has(.unchecked) a').allInnerTexts()).toEqual([
      'Can a spool jam?',
      'How fast does a spool wind?',
    ]);
    if (base === '/') expect(await defects(page)).toEqual([]);

    // Where every row awaits review, the list says so once.
    for (const list of ['keywords/standing/spools/', 'search/?q=spool']) {
      await page.goto(url + list);
      await page.getByText('None of these rulings has been checked yet.').waitFor();
      expect(await page.locator('.unchecked').count()).toBe(0);
    }

    // A plain body and a compiled one both leave out the verdict, on the page and in the pack.
    const bodies = { reel: /^Dry it first\.$/, wind: /One square\.$/ };
    for (const [slug, body] of Object.entries(bodies)) {
      await page.goto(`${url}standing/${slug}/`);
      expect(await page.locator('.prose').innerText()).toMatch(body);
    }
    await page.goto(`${url}print/standing/`);
    for (const [slug, body] of Object.entries(bodies)) {
      expect(await page.locator(`#ruling-${slug} .prose`).innerText()).toMatch(body);
      expect(await page.locator(`#ruling-${slug} .unchecked`).innerText()).toBe('Not yet checked');
    }
    expect((await page.locator('.quick-reference').innerText()).match(/Not yet checked/g)).toHaveLength(2);
  },
);

test('pages, lists, search, calculators, the pack and previews lead to the end of a chain, each verdict under its question', async () => {
  const { url } = await sharedSite('features');
  const page = await newPage();
  const textAt = async (route: string, selector: string) => {
    await page.goto(url + route);
    return (await page.locator(selector).allInnerTexts()).join('\n').replace(/\s+/g, ' ');
  };
  const attribute = (selector: string, name: string) => page.locator(selector).getAttribute(name);

  const ends = /Do we count barrel rolls\? Not on Fridays\..*How are stunts scored\? Three points\./;
  expect(await textAt('chains/first/', '.counterpart.verdict')).toMatch(ends);
  expect(await page.locator('.standing-note').innerText()).toContain('calculator follows the verdict');
  expect(await attribute('[data-cite]', 'data-warning')).toMatch(ends);
  expect(await attribute('[property="og:description"]', 'content')).toMatch(ends);
  expect(await defects(page)).toEqual([]);

  expect(await textAt('chains/third/', '.verdicts')).toMatch(
    /^A house rule was made against an earlier ruling.*Three points.*Also in force Do we count/i,
  );
  expect(await attribute('[data-cite]', 'data-cite')).toContain('A house rule was made against');
  expect(await defects(page)).toEqual([]);
  expect(await textAt('chains/ours/', '.verdicts')).toMatch(
    /^This house rule was made against.*Three points/,
  );
  expect(await textAt('chains/', 'li:has-text("Another ruling may apply") > a')).toBe(
    'Do we count barrel rolls? How are stunts scored?',
  );

  const reference = await textAt('print/chains/', '.quick-reference');
  expect(reference).toMatch(/barred from firing\? Overrides the ruling on “[^”]*” Yes, all turn\./);
  expect(reference).toMatch(/Three points\.[^?]*A house rule was made against[^?]*Do we count/);
  expect(reference).not.toMatch(/after moving\? Yes|One point|Two points/);

  await page.goto(`${url}search/?q=does a barrel roll score&game=chains`);
  const results = page.locator('a[data-result], a[data-near]');
  await results.first().waitFor();
  expect((await results.allInnerTexts()).slice(0, 2).sort()).toEqual([
    expect.stringMatching(/^Do we count[^]*Another ruling may apply/),
    expect.stringMatching(/^How are stunts[^]*Another ruling may apply/),
  ]);

  expect(await textAt('calculators/chains/', '[data-calculator=dive] > summary')).toContain(
    'House rule applies',
  );
  await page.locator('[data-calculator=dive] > summary').click();
  expect((await page.locator('[data-calculator=dive]').innerText()).replace(/\s+/g, ' ')).toMatch(
    /calculator follows the verdict that was set aside.*barred from firing\? Yes, all turn\./,
  );
  expect(await defects(page)).toEqual([]);
});

test('the list of changes and the feed say what was superseded or overridden, and by what', async () => {
  const { url } = await sharedSite('published /');
  const page = await newPage();
  await page.goto(`${url}changes/`);
  expect(await page.locator('.changes li:has(.changed-by)').allInnerTexts()).toEqual([
    expect.stringMatching(/^Overridden[^]*Can a kite dive[^]*The house rule: Is swooping allowed/i),
    expect.stringMatching(/^Superseded[^]*Does a loop score[^]*Superseded by: What is a full loop/i),
  ]);
  expect(await (await fetch(`${url}changes/feed.xml`)).text()).toMatch(
    /<title>Superseded: Does a loop score\?.*Verdict set aside: One point\. .*What is a full loop worth\? Two points\./,
  );
});
