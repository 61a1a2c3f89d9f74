import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { seeded } from '../../scripts/bench/corpus/random.ts';
import { newPage, violations } from '../support/browser.ts';
import { sharedSite } from '../support/shared-site.ts';

const { url } = await sharedSite('club');
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

async function visit(page: Page, query = '', widget = 'sampler') {
  await page.goto(`${url}kites/${widget}/${query}`);
  await page.waitForSelector('[data-ready]');
  return page;
}
const open = async (query?: string, widget?: string) => visit(await newPage(PHONE), query, widget);

const parameter = (page: Page, name: string) => expect.poll(() => new URL(page.url()).searchParams.get(name));
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const total = (page: Page) => page.locator('output[name="total"]').textContent();

test('the first example reads without JavaScript, and its controls are disabled', async () => {
  const page = await newPage({ ...PHONE, javaScriptEnabled: false });
  await page.goto(`${url}kites/sampler/?size=5`);
  expect(await total(page)).toBe('3');
  expect(await page.locator('.w-answer').innerText()).toContain('Example only');
  expect(await page.getByLabel('Card').inputValue()).toBe('ace');
  expect(await page.getByRole('button', { name: 'Increase Size' }).isDisabled()).toBe(true);
});

test('a change survives a reload, and the revision and hash are kept', async () => {
  const page = await open('?rev=abc#working');
  await press(page, 'Increase Size');
  await page.getByRole('checkbox', { name: 'Boosted' }).check();
  await page.reload();
  await page.waitForSelector('[data-ready]');
  expect(await total(page)).toBe('6');
  expect(page.url()).toMatch(/\?rev=abc&size=4&.*#working$/);
});

test('a value that does not fit withholds the answer, from the address or the keyboard', async () => {
  const page = await open('?size=99&card=<b>');
  const worked = page.locator('output, .w-steps, .w-odds, [data-diagram]');
  expect(await page.locator('[data-notice]').allTextContents()).toEqual([
    'Size: “99” does not fit (1 to 6).',
    'Card: “<b>” does not fit.',
  ]);
  expect(await worked.count()).toBe(0);
  await press(page, 'Use Ace');
  await parameter(page, 'size').toBe('99');
  await press(page, 'Show across the table');
  expect(await page.locator('.cite-result').innerText()).toMatch(/^No answer.*\s+Size: “99”/);
  await page.keyboard.press('Escape');

  const size = page.getByRole('spinbutton', { name: 'Size' });
  await size.fill('5');
  expect(await total(page)).toBe('5');
  await size.fill('0');
  expect(await worked.count()).toBe(0);
  await size.blur();
  expect(await size.inputValue()).toBe('0');
  await press(page, 'Increase Size');
  await page.getByLabel('Dice, typed').fill('56471');
  expect(await page.locator('[data-notice]').last().textContent()).toContain('Die 4: “7”');
  expect(await page.getByLabel('Dice, typed').inputValue()).toBe('56471');
  expect(await worked.count()).toBe(0);
});

test('Back and Forward bring the inputs of their addresses', async () => {
  const page = await open();
  await press(page, 'Increase Size');
  await page.evaluate(() => (location.hash = 'source'));
  await press(page, 'Increase Size');
  await page.goBack();
  await expect.poll(() => total(page)).toBe('4');
  await page.goForward();
  await expect.poll(() => total(page)).toBe('5');
});

test.each(['hydrate', 'sampler', 'odds'])(
  'a link shows no answer while the script %s loads or after it fails, and can be retried',
  async (script) => {
    const page = await newPage(PHONE);
    const pattern = `**/assets/${script}.*.js`;
    const held = Promise.withResolvers<undefined>();
    await page.route(pattern, (route) => held.promise.then(() => route.abort()));
    await page.goto(`${url}kites/sampler/?Size=5`, { waitUntil: 'commit' });
    await page.getByText('Loading the calculator').waitFor();
    expect(await page.locator('[data-widget]').innerText()).not.toMatch(/ship|Total/);

    held.resolve(undefined);
    await page.getByText('The calculator did not load').waitFor();
    expect(await page.locator('[data-widget]').innerText()).not.toMatch(/ship|Total/);
    await press(page, 'Show across the table');
    expect(await page.locator('.cite-result').innerText()).toMatch(/^The calculator did not load[^\n]*$/);
    await page.keyboard.press('Escape');
    await press(page, 'Cite…');
    expect(await page.getByLabel('Citation').inputValue()).toMatch(/\?Size=5&rev=\w+$/);
    await page.keyboard.press('Escape');

    await page.unroute(pattern);
    await press(page, 'Try again');
    expect(await page.locator('[data-ready] output[name="total"]').innerText()).toBe('5');
  },
);

test('a link with no inputs shows the example while the script loads', async () => {
  const page = await newPage(PHONE);
  await page.route('**/assets/hydrate.*.js', () => undefined);
  await page.goto(`${url}kites/sampler/?rev=abc&utm_source=chat&fbclid=1`, { waitUntil: 'commit' });
  expect(await page.locator('[data-answer]').filter({ visible: true }).innerText()).toBe(
    'The ship is clear.',
  );
});

test('dice can be tapped, typed and rolled', async () => {
  const page = await open();
  await press(page, 'Die 2: 6');
  await parameter(page, 'roll').toBe('1,1');
  await page.getByLabel('Dice, typed').clear();
  await page.getByLabel('Dice, typed').pressSequentially('253');
  await parameter(page, 'roll').toBe('2,5,3');
  await page.getByRole('combobox', { name: 'Die 1' }).selectOption('sail');
  await parameter(page, 'symbols').toMatch(/^sail,sword/);
  await page.evaluate(() => (Math.random = () => 0.99));
  await page.locator('[data-input="roll"]').getByText('Roll', { exact: true }).click();
  await parameter(page, 'roll').toBe('6,6,6');
});

test('lists grow and shrink, and choices and flags are set', async () => {
  const page = await open();
  await press(page, 'Remove mast 1');
  await press(page, 'Add gun');
  await page.getByLabel('Gun 2: Clear line').check();
  await page.getByRole('checkbox', { name: 'Lost' }).check();
  await page.getByRole('radio', { name: 'After' }).check();
  await expect.poll(() => page.url()).toMatch(/stage=after.*states=wet,lost.*masts=down&guns=1:0,1:1&/);
});

test('a grid is operated by touch and by keyboard', async () => {
  const page = await open();
  await page.getByRole('gridcell', { name: 'Goal' }).tap();
  await parameter(page, 'unit').toBe('2:0');
  for (const key of ['ArrowDown', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await parameter(page, 'unit').toBe('1:1');
});

test('a piece on a scene is moved by keys, by a tap and by a dragging finger', async () => {
  const page = await open();
  const ship = page.locator('[data-piece="ship"]');
  await ship.press('ArrowRight');
  await ship.press('Shift+ArrowUp');
  await parameter(page, 'ship').toBe('7:25');
  await page.locator('.w-scene').tap();
  await parameter(page, 'ship').toBe('24:18');

  const table = (await page.locator('.w-scene').boundingBox())!;
  const at = (down: number) => [{ x: table.x + table.width / 2, y: table.y + (table.height * down) / 36 }];
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(18) });
  for (const down of [15, 12, 9, 6])
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(down) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await parameter(page, 'ship').toBe('24:6');
});

test('a timeline, turns, a tray and a table each set their input', async () => {
  const page = await open();
  await page.locator('[data-diagram="timeline"] button').first().click();
  await press(page, 'Increase Turn 1');
  await page.locator('[data-diagram="tray"]').getByRole('button', { name: '6' }).click();
  await press(page, 'Pick 2');
  await expect.poll(() => page.url()).toMatch(/size=2.*stage=before.*scores=1,1,3.*roll=1,1&/);
});

test('the odds are read off the chart, and given exactly on request', async () => {
  const page = await open();
  await press(page, 'At least');
  await page.getByRole('slider').press('ArrowRight');
  await expect
    .poll(() => page.getByRole('slider').getAttribute('aria-valuetext'))
    .toBe('At least 2: Plain 7.4%');
  await page.getByText('Table and exact fractions').click();
  await page.getByRole('checkbox', { name: 'Exact fractions' }).check();
  await expect.poll(() => page.locator('.w-odds-table td').allTextContents()).toContain('91/216');
});

/** What a reader can see or operate in the widget: each element with its attributes, state and own text. */
const drawn = (page: Page) =>
  page.locator('.w-body :not(.w-notices *)').evaluateAll((elements) =>
    elements.map((element) => {
      const { value, checked } = element as HTMLInputElement;
      // The grid's tab stop follows the focus, and is no input.
      const attributes = [...element.attributes]
        .filter(({ name, value }) => value && name !== 'tabindex')
        .map(({ name, value }) => `${name}=${value}`);
      const texts = [...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : []));
      return [element.tagName, ...attributes.sort(), value, checked, texts.join('')].join(' ');
    }),
  );

test('after any run of taps, the widget shows what a fresh visit to its address shows', async () => {
  const page = await open();
  const fresh = await newPage(PHONE);
  const random = seeded(7);
  const controls = page.locator(
    ':is(.w-examples, .w-bench, .w-diagram) :is(button, .w-check input, [data-cell])',
  );
  for (let round = 0; round < 8; round++) {
    for (let tap = 0; tap < 15; tap++) {
      const control = controls.nth(random.below(await controls.count()));
      await control.dispatchEvent('click');
    }
    await visit(fresh, (await page.locator('[data-widget]').getAttribute('data-query'))!);
    expect(await drawn(page)).toEqual(await drawn(fresh));
  }
});

test('a control keeps the focus while others come and go around it', async () => {
  const page = await open();
  const boosted = page.getByRole('checkbox', { name: 'Boosted' });
  await boosted.press('Space');
  await page.getByRole('spinbutton', { name: 'Boost' }).waitFor();
  await page.keyboard.press('Space');
  await parameter(page, 'boosted').toBe('0');
  await page.getByRole('button', { name: 'Add mast' }).press('Enter');
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Add mast');
});

test('an element may change its tag as a neighbour comes in', async () => {
  const page = await open('', 'swapping');
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  expect(await page.locator('.w-timeline').innerText()).toMatch(/^Held\s+Shut\s*$/i);
});

test('a tray that starts empty has its styles', async () => {
  const page = await open('', 'empty-tray');
  const styles = await page.evaluate(() =>
    [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)),
  );
  expect(styles.join()).toContain('.w-tray');
});

test('a part that a change brings in comes with its styles', async () => {
  const page = await open('', 'late-odds');
  expect(await page.locator('.w-odds').count()).toBe(0);
  await press(page, 'Increase Size');
  const chart = page.locator('.w-chart');
  expect(await chart.evaluate((svg) => getComputedStyle(svg).height)).toBe('160px');
});

test('axe finds nothing, no style is inline, and controls fit a finger', async () => {
  const page = await open('?boosted=1&size=0');
  expect(await violations(page)).toEqual([]);
  await press(page, 'Use 1');
  expect(await violations(page)).toEqual([]);
  expect(await page.locator('[style]').count()).toBe(0);
  const small = await page
    .locator('.w-body')
    .locator('button, select, summary, label, [data-cell], [data-piece]')
    .evaluateAll((controls) =>
      controls
        .filter(
          (control) =>
            Math.min(control.getBoundingClientRect().width, control.getBoundingClientRect().height) < 44,
        )
        .map((control) => control.outerHTML),
    );
  expect(small).toEqual([]);
});
