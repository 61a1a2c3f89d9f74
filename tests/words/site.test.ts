import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { previewImages } from '../../src/node/preview-images/index.ts';
import { loadFolder } from '../../src/node/load-folder.ts';
import { english } from '../../src/core/words/english.ts';
import { defects, newPage } from '../support/browser.ts';
import { germanContent } from '../sites/german.ts';
import { sharedSite } from '../support/shared-site.ts';

test('a partial German file reaches the pages and their scripts, as text', async () => {
  const { url, out } = await sharedSite('german');
  const page = await newPage();
  await page.goto(url);
  await page.getByText('3 Regelfragen').waitFor();
  await page.getByText('<b>Quelle</b> & "Regeln" prüfen').waitFor();
  await page.getByRole('heading', { name: english.site.homeHeading }).waitFor();

  await page.goto(`${url}kites/`);
  await page.getByText('Verborgen.').first().waitFor();
  await page.getByRole('button', { name: 'Offline speichern' }).waitFor({ state: 'attached' });

  await page.goto(`${url}kites/dive/`);
  await page.getByText('Wie stehen die Chancen?').waitFor();
  await page.getByLabel('Zurück zu 1').waitFor();
  await page.getByText('5. März 2024').waitFor();
  expect(await page.getByLabel('Link zu „Wurf“').count()).toBe(1);
  await page.getByText('Mit einem Würfel: 50.0% für einen Erfolg.').first().waitFor();
  await page.getByRole('button', { name: 'Würfel erhöhen' }).click();
  await page.getByText('Mit 2 Würfeln: 75.0% für einen Erfolg.').first().waitFor();
  expect(await defects(page)).toEqual([]);
  await page.getByRole('button', { name: 'Zitieren' }).click();
  await page.getByRole('heading', { name: 'Regelfrage zitieren' }).waitFor();

  await page.goto(`${url}search/?q=dive`);
  await page.getByText('Eine Regelfrage').waitFor();
  await page.goto(`${url}search/?q=zeppelinhalle`);
  await page.getByText('<i>Nichts</i> verzeichnet').first().waitFor();

  const marks = ['verzeichnet', 'erhöhen', 'Würfeln', 'Regelfrage zitieren', 'Offline speichern'];
  // The form is left out: it previews every no-code widget, so it needs their words.
  const carried = globSync('**/*.js', { cwd: out, exclude: ['assets/edit-form.*'] }).map((file) => {
    const script = readFileSync(path.join(out, file), 'utf8');
    return marks.filter((mark) => script.includes(mark)).join(' + ');
  });
  expect(new Set(carried), 'no script carries two sections').toEqual(new Set(['', ...marks]));
});

test('cards are drawn with the translated words', async () => {
  const { casebook } = loadFolder(germanContent());
  const [ours, plain] = [await previewImages(casebook), await previewImages({ ...casebook, words: english })];
  const differing = [...ours].filter(([name, picture]) => !plain.get(name)?.equals(picture));
  expect(differing.map(([name]) => name).sort()).toEqual([
    expect.stringContaining('dive'),
    expect.stringContaining('secret'),
    expect.stringContaining('wind'),
  ]);
});
