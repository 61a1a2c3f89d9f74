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
