import path from 'node:path';
import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { loadFolder } from '../../src/node/load-folder.ts';
import { readQuery } from '../../src/core/widgets/address.ts';
import { figureText } from '../../src/core/widgets/index.ts';
import { defects, reusedPage } from '../support/browser.ts';
import { bundledWidgets } from '../widgets/harness.ts';
import { sharedSite } from '../support/shared-site.ts';

const { url } = await sharedSite('bundled /club/wiki/');
const widgets = new Map((await bundledWidgets()).map(({ widget }) => [widget.id, widget]));
const { rulings } = loadFolder('content').casebook;

/** Works the form's and the diagrams' own controls until one of them changes the inputs. */
async function changeAnInput(root: Locator) {
  const page = root.page();
  const before = page.url();
  const controls = root
    .locator('[data-input], [data-diagram]')
    .locator('select, button, [type=checkbox], [type=radio], [role=button], [data-cell]');
  for (const control of await controls.all()) {
    if (!(await control.isVisible()) || !(await control.isEnabled())) continue;
    const options = await control.locator('option:not(:checked)').all();
    if (options[0]) await control.selectOption(await options[0].getAttribute('value'));
    else await control.click({ force: true });
    if (page.url() !== before) return;
  }
  throw new Error('No control changed the inputs.');
}

test.each(rulings)('$id has a widget that works, keeps its state and passes axe', async ({ id, slug }) => {
  const widget = widgets.get(slug)!;
  const page = await reusedPage();
  const loaded = new Set<string>();
  page.context().on('request', (request) => loaded.add(path.basename(request.url()).split('.')[0]!));
  await page.goto(`${url}${id}/`);
  const root = page.locator(`[data-widget="${slug}"][data-ready]`);
  const expectTheAddressToBeShown = async () => {
    const { answer, figures } = widget.solve(readQuery(widget, new URL(page.url()).search).values);
    await expect.poll(() => root.locator('[data-answer]').textContent()).toContain(answer);
    const shown = await root
      .locator('output')
      .evaluateAll((outputs) => outputs.map((output) => [output.getAttribute('name'), output.textContent]));
    for (const { name, value } of figures) expect(shown).toContainEqual([name, figureText(value)]);
  };
  await expectTheAddressToBeShown();

  await root.locator('[data-example]').last().click();
  await changeAnInput(root);
  await expectTheAddressToBeShown();
  expect(await defects(page)).toEqual([]);

  await page.reload();
  await expectTheAddressToBeShown();
  expect(await root.locator('[data-notice]').count()).toBe(0);
  expect([...loaded].filter((name) => widgets.has(name))).toEqual([slug]);

  await page.getByRole('button', { name: 'Show across the table' }).click();
  const isCut = await page
    .locator('.cite-table')
    .evaluate((dialog) =>
      [dialog, dialog.querySelector('.cite-ruling')!].some((box) => box.scrollHeight > box.clientHeight),
    );
  expect(isCut, 'shown across the table at 360 × 640').toBe(false);
});

test.each([
  ['pirates-csg/broadsides-hit-roll/?ranks=2,3,4', { needed: '5', hits: '4' }],
  ['oak-and-iron/targeted-attack-dice/?dice=7', { rolled: '3' }],
  ['ww1-battleships/heavy-guns/?firepower=2&protection=2&roll=1,5,5,4,2,2,6,3', { hull: '4', cards: '1' }],
  ['war-at-sea/separate-attacks/?attacks=13,5&armor=14', { chance: '4.0%' }],
])('the published link %s keeps its figures', async (link, figures) => {
  const page = await reusedPage();
  await page.goto(url + link);
  for (const [name, text] of Object.entries(figures)) {
    expect(await page.locator(`[data-ready] output[name="${name}"]`).textContent()).toBe(text);
  }
});

test('a parameter out of range gets a visible notice, and an answer only once the reader takes a sane value', async () => {
  const page = await reusedPage();
  await page.goto(`${url}oak-and-iron/targeted-attack-dice/?dice=9999`);
  expect(await page.locator('[data-notice]').innerText()).toContain('9999');
  expect(await page.locator('output').count()).toBe(0);
  await page.getByRole('button', { name: 'Use 200' }).click();
  expect(await page.locator('output[name="rolled"]').textContent()).toBe('100');
});
